import { describe, expect, it } from 'vitest';
import { ANNA, TestTable } from '../testing/table.ts';
import { cookbookOf } from './cookbook.ts';

const honey = { name: 'Мёд', flavors: { sweet: 2 } };

describe('an import', () => {
  it('is all or nothing', () => {
    const table = new TestTable();
    const before = table.state;
    const good = { type: 'import' as const, pantry: [honey], creatures: [{ name: 'Boar', hp: 5 }] };
    expect(table.try({ ...good, recipes: [{ profile: [1, 0, 0, 0, 0, 0] }] })?.code).toBe('pot-too-few-dice');
    expect(table.try({ ...good, characters: [{ name: 'A', hp: { max: 2, marked: 3 } }] })?.code).toBe(
      'track-out-of-range',
    );
    expect(table.state).toBe(before);
  });

  it('replaces entries and updates characters of the same name', () => {
    const table = new TestTable().do({
      type: 'import',
      pantry: [honey, { name: 'constructor', flavors: { weird: 1 } }],
    });
    table.do({
      type: 'import',
      pantry: [{ name: 'мед', flavors: { sweet: 3 } }],
      characters: [{ name: 'Ива', level: 5 }, { name: 'Лис' }],
    });
    expect(table.state.shelf.pantry.map(({ flavors }) => flavors)).toEqual([{ sweet: 3 }, { weird: 1 }]);
    expect(table.view().characters.map(({ level, player }) => [level, player])).toEqual([
      [5, 'm2'],
      [1, 'm3'],
      [1, null],
      [1, null],
    ]);
  });

  it('keeps what the file lacks', () => {
    const noted = { note: 'Only at night', tags: ['bog'] };
    const properties = [{ kind: 'last-die' as const }];
    const table = new TestTable()
      .do({
        type: 'import',
        pantry: [{ ...honey, ...noted, properties }],
        creatures: [{ name: 'Boar', hp: 5, tier: 2, ...noted, harvest: [honey] }],
      })
      .do({ type: 'import', pantry: [{ name: 'Мёд', flavors: { sour: 1 } }], creatures: [{ name: 'Boar', hp: 6 }] });
    expect(table.state.shelf.pantry).toEqual([{ name: 'Мёд', flavors: { sour: 1 }, ...noted, properties }]);
    expect(table.state.shelf.bestiary).toEqual([{ name: 'Boar', hp: 6, tier: 2, ...noted, harvest: [honey] }]);
  });

  it('keeps a recipe’s name, method and cookings, and adds only the cookings that are new', () => {
    const profile = [2, 0, 0, 0, 0, 0] as const;
    const bare = (rating: number) => ({ rating, tokens: 0, cooks: [], ingredients: [] });
    const first = { ...bare(3), cooks: ['Ива'], ingredients: [honey] };
    const table = new TestTable()
      .do({ type: 'import', recipes: [{ profile, name: 'Stew', method: 'Boil', cookings: [first] }] })
      .do({ type: 'import', recipes: [{ profile, name: '', method: '', cookings: [] }] });
    expect(cookbookOf(table.state)).toEqual([{ profile, name: 'Stew', method: 'Boil', cookings: [first] }]);
    const again = {
      type: 'import' as const,
      recipes: [{ profile, name: 'Soup', cookings: [bare(3), bare(3), bare(1)] }],
    };
    expect(cookbookOf(table.do(again).do(again).state)).toEqual([
      { profile, name: 'Soup', method: 'Boil', cookings: [first, bare(3), bare(1)] },
    ]);
  });

  it('leaves the Cookbook as it was when given its own export, fresh dishes and all', () => {
    const table = new TestTable({ cooking: true });
    table.rest('short').fill(['c1'], { sweet: 2 }).roll(2, 2).end().rest('short').fill(['c1'], { sweet: 2 }).roll(3, 3);
    const exported = cookbookOf(table.state);
    table.do({ type: 'import', recipes: JSON.parse(JSON.stringify(exported)) });
    expect(cookbookOf(table.state)).toEqual(exported);
  });
});

describe('the pantry and the bestiary', () => {
  it('rename an entry, but not over another', () => {
    const table = new TestTable().do({ type: 'import', pantry: [honey, { ...honey, name: 'Соты' }] });
    expect(table.try({ type: 'save-pantry-entry', entry: honey, replaces: 'Соты' })?.code).toBe('entry-exists');
    table
      .do({ type: 'save-pantry-entry', entry: { ...honey, name: 'Воск' }, replaces: 'Соты' })
      .do({ type: 'remove-entries', book: 'pantry', names: ['мёд'] });
    expect(table.state.shelf.pantry.map(({ name }) => name)).toEqual(['Воск']);
  });

  it('tell players nothing, not even that they changed', () => {
    const table = new TestTable();
    const seen = () => [table.view(ANNA), table.journal(ANNA)];
    const [before, revisions] = [seen(), table.view().revisions];
    table.do({ type: 'save-creature', creature: { name: 'Dragon', hp: 12 } });
    expect(seen()).toEqual(before);
    expect(table.view().revisions.bestiary).toBeGreaterThan(revisions.bestiary);
  });
});
