import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { keyedDice } from '../../dice/keyed.ts';
import { PROPERTY_KINDS } from '../../feast/model/property.ts';
import { pantryEntrySchema } from '../../feast/model/schemas.ts';
import { ingredientIn, kindOf, namedAfter, suggestHarvest, withPantry } from '../../feast/table/harvest-generator.ts';
import { ingredientPackJsonSchema, pantryEntryOf, readIngredientPack } from './ingredient-pack.ts';

const TEXT = readFileSync(new URL('../../../packs/feast/ingredients.yaml', import.meta.url), 'utf8');
const pack = readIngredientPack(TEXT).value;

describe('the starter pack', () => {
  it.each(['ru', 'en'])('has at least 60 different ingredients in %s', (language) => {
    expect(new Set(pack.ingredients.map(({ name }) => name[language])).size).toBe(pack.ingredients.length);
    expect(pack.ingredients.length).toBeGreaterThanOrEqual(60);
  });

  it('has something of every kind in every habitat', () => {
    const pairs = new Set(
      pack.ingredients.flatMap(({ kind, habitats }) => habitats.map((habitat) => `${kind} ${habitat}`)),
    );
    const wanted = pack.kinds.flatMap((kind) => pack.habitats.map((habitat) => `${kind.id} ${habitat.id}`));
    expect(wanted.filter((pair) => !pairs.has(pair))).toEqual([]);
  });

  it.each(['ru', 'en'])('F8.1 has a dozen special ingredients in %s, with every kind of property', (language) => {
    const entries = pack.ingredients.map((each) => pantryEntrySchema.parse(pantryEntryOf(pack, each, language)));
    const properties = entries.flatMap((entry) => entry.properties ?? []);
    expect(properties.length).toBeGreaterThanOrEqual(12);
    expect(new Set(properties.map(({ kind }) => kind))).toEqual(new Set(PROPERTY_KINDS));
  });

  it('publishes the schema that reads it', async () => {
    await expect(ingredientPackJsonSchema()).toMatchFileSnapshot('../../../packs/feast/schema.json');
  });

  it('is refused with an undeclared kind', () => {
    const { refusal } = readIngredientPack(TEXT.replace('kind: beast', 'kind: baest'));
    expect(TEXT.split('\n')[refusal.params.line - 1]).toContain('kind: beast');
  });
});

describe('F4.2 a suggested harvest', () => {
  const suggestions = (quarry) =>
    Array.from({ length: 100 }, (_, attempt) =>
      suggestHarvest(pack, { name: 'x', ...quarry }, keyedDice('test'), attempt),
    );
  const mean = (harvests, measure) =>
    harvests.flat().reduce((sum, part) => sum + measure(part), 0) / harvests.flat().length;

  it.each([
    [4, 1],
    [5, 2],
    [11, 3],
    [12, 4],
  ])('for %i Hit Points is %i different parts of one kind', (hp, count) => {
    for (const harvest of suggestions({ hp })) {
      expect([new Set(harvest).size, new Set(harvest.map(({ kind }) => kind)).size]).toEqual([count, 1]);
    }
  });

  it('keeps to the kind, leans to the habitat, and is richer for a tougher creature', () => {
    const inDesert = ({ habitats }) => Number(habitats.includes('desert'));
    const dice = ({ flavors }) => Object.values(flavors).reduce((a, b) => a + b);
    const local = suggestions({ hp: 5, kind: 'reptile', habitat: 'desert' });
    expect(mean(local, ({ kind }) => Number(kind === 'reptile'))).toBe(1);
    expect(mean(local, inDesert)).toBeGreaterThan(2 * mean(suggestions({ hp: 5, kind: 'reptile' }), inDesert));
    expect(mean(suggestions({ hp: 12 }), dice)).toBeGreaterThan(mean(suggestions({ hp: 1 }), dice) + 1);
  });

  it('draws on the pantry: a creature’s own parts first, and others where their kind fits', () => {
    const fang = { name: 'Клык', flavors: { bitter: 1 }, tags: ['Лютый волк'], properties: [{ kind: 'last-die' }] };
    const roe = { name: 'Икра глубин', flavors: { salty: 2 }, tags: ['Рыбы и раки'], note: 'Светится' };
    const stocked = withPantry(pack, [fang, roe]);
    const drawn = (quarry, attempt) =>
      namedAfter(stocked, quarry.name, suggestHarvest(stocked, quarry, keyedDice('test'), attempt)).map((part) =>
        ingredientIn(part, 'ru'),
      );
    const [first, second] = drawn({ name: 'лютый волк', hp: 5, kind: 'beast' }, 0);
    expect([first, second.name]).toEqual([{ ...fang, tags: undefined }, expect.stringContaining('(лютый волк)')]);
    const roes = (kind) =>
      Array.from({ length: 40 }, (_, attempt) => drawn({ name: 'x', hp: 1, kind }, attempt))
        .flat()
        .filter(({ note }) => note === 'Светится').length;
    expect([roes('aquatic') > 10, roes('bird')]).toEqual([true, 0]);
  });

  it('gives a starter ingredient as the game master has changed it', () => {
    const changed = withPantry(pack, [{ name: 'мед каменных ос', flavors: { weird: 3 } }]);
    const honey = changed.ingredients.filter(({ name }) => name.en === 'Stone wasp honey');
    expect([changed.ingredients.length, honey.map((part) => ingredientIn(part, 'en'))]).toEqual([
      pack.ingredients.length,
      [{ name: 'Stone wasp honey', flavors: { weird: 3 } }],
    ]);
  });

  it('is named after the creature, part by different part, with the same flavors', () => {
    for (const harvest of suggestions({ hp: 12 })) {
      const named = namedAfter(pack, 'Волк', harvest);
      expect(new Set(named.map(({ name }) => name.ru)).size).toBe(4);
      for (const { name } of named) expect(`${name.ru}|${name.en}`).toMatch(/^\p{L}+ \(Волк\)\|Волк [a-z]+$/u);
      expect(named.map(({ flavors }) => flavors)).toEqual(harvest.map(({ flavors }) => flavors));
      for (const unfit of ['', 'я'.repeat(120)]) expect(namedAfter(pack, unfit, harvest)).toEqual(harvest);
    }
  });

  it.each([
    ['Болотная жаба', 'reptile'],
    ['GIANT RATS', 'beast'],
    ['Spider Zombie', 'undead'],
    ['Battle Mage', undefined],
  ])('takes %s for %s', (name, kind) => {
    expect(kindOf(pack, name)).toBe(kind);
  });
});
