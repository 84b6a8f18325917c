import { expect, it } from 'vitest';
import { TestTable } from '../testing/table.ts';
import { cookbookOf } from './cookbook.ts';

const cooking = { rating: 7, tokens: 0, cooks: ['Ива'], ingredients: [{ name: 'Root', flavors: { sweet: 2 } }] };
const recipes = Array.from({ length: 2000 }, (_, index) => ({
  profile: [2 + (index % 50), Math.floor(index / 50), 0, 0, 0, 0] as const,
  name: 'Old',
  method: 'Stir. '.repeat(400),
  cookings: [cooking, cooking],
}));

it.each([
  ['with only their names', ({ profile }) => ({ profile, name: 'New' })],
  ['whole', (recipe) => ({ ...recipe, name: 'New' })],
])('F7.1 2,000 recipes imported again %s keep their methods and cookings, which are not stored again', (_, renamed) => {
  const table = new TestTable().do({ type: 'import', recipes }).do({ type: 'import', recipes: recipes.map(renamed) });
  expect(cookbookOf(table.state)).toEqual(recipes.map((recipe) => ({ ...recipe, name: 'New' })));
  const event = table.journal().at(-1)!.event;
  expect(JSON.stringify(event).length).toBeLessThan(200_000);
  expect(Object.keys(event.recipes[0])).toEqual(['profile', 'name', 'method', 'cookings', 'kept']);
});
