import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { keyedDice } from '../../dice/keyed.ts';
import { kindOf, namedAfter, suggestHarvest } from '../../feast/harvest-generator.ts';
import { ingredientPackJsonSchema, readIngredientPack } from './ingredient-pack.ts';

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
