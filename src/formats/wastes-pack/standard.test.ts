import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { effectsOf, possibilitiesOf, scenesOf } from '../../wastes/ruleset/check/parts.ts';
import { wordingsOf } from '../../wastes/ruleset/check/translations.ts';
import { englishNoun, nameIn, russianNoun, standingAnswer, TRAITS, WEIGHT_UNIT } from '../../wastes/ruleset/index.ts';
import { packFilesIn } from './folder.ts';
import { packFileJsonSchema } from './json-schema.ts';
import { compilePack, STANDARD_PACK_FOLDER, standardPack } from './standard.ts';

const pack = standardPack();
const stories = Object.entries(pack.stories);
const effects = scenesOf(pack)
  .flatMap(possibilitiesOf)
  .flatMap(effectsOf)
  .map(([effect]) => effect);

const PER_UNIT = {
  spear: 2,
  bola: 1,
  torch: 3,
  'dried-meat': 10,
  medicine: 10,
  bandage: 5,
  wood: 1,
  stone: 0.5,
  water: 2,
  meat: 3,
  roots: 5,
  knife: 5,
  spyglass: 5,
  compass: 10,
  furs: 1,
};

describe('the standard pack', () => {
  it.each(Object.entries({ stories: 60, creatures: 20, items: 40, recipes: 25, structures: 8, aims: 3 }))(
    'has enough %s',
    (section, least) => {
      expect(Object.keys(pack[section as 'stories']).length).toBeGreaterThanOrEqual(least);
    },
  );

  it.each(Object.entries(PER_UNIT))('W7.7 weighs %s at %d to the unit', (id, count) => {
    expect(pack.items[id]!.weight * count).toBe(WEIGHT_UNIT);
  });

  it('W6.2 lets anyone craft every item of W7.7 and a waterskin, and build the five structures', () => {
    const common = Object.values(pack.recipes).flatMap(({ makes, rare }) => (rare ? [] : [makes]));
    expect(common).toEqual(expect.arrayContaining([...Object.keys(PER_UNIT), 'waterskin']));
    expect(Object.keys(pack.structures)).toEqual(
      expect.arrayContaining(['hut', 'drying-rack', 'rain-catcher', 'palisade', 'woodshed']),
    );
  });

  it('W3.6 feeds a wanderer meat, then roots, then dried meat, and never what is spoiled', () => {
    const order = ['meat', 'roots', 'dried-meat', 'spoiled-meat'].map((id) => pack.items[id]!.food?.order);
    expect(order).toEqual([1, 2, 3, undefined]);
  });

  it('W8 has no two creatures that fight alike, and uses every trait', () => {
    const creatures = Object.values(pack.creatures);
    const styles = creatures.map((c) => JSON.stringify([c.weapon, c.deadly, c.count, c.traits.toSorted()]));
    expect(styles.filter((style, index) => styles.indexOf(style) !== index)).toEqual([]);
    expect(new Set(creatures.flatMap(({ traits }) => traits))).toEqual(new Set(TRAITS));
  });

  it('W10.3 gives each Story one possibility for a Fate, beside a choice of others', () => {
    for (const [id, { scenes }] of stories) {
      expect(
        scenes.start!.possibilities.filter(({ fate }) => fate),
        id,
      ).toHaveLength(1);
      expect(scenes.start!.possibilities.length, id).toBeGreaterThanOrEqual(3);
    }
  });

  it('W3.9 never sends a silent wanderer into a Battle', () => {
    for (const [scene, path] of scenesOf(pack)) {
      const { outcome, failure } = scene.possibilities[standingAnswer(scene)]!;
      expect(outcome.battle ?? failure?.battle, path.join('.')).toBeUndefined();
    }
  });

  it('marks as bold whatever leads straight to a Battle', () => {
    const choices = scenesOf(pack).flatMap(possibilitiesOf);
    const unmarked = choices.filter(([{ bold, outcome, failure }]) => !bold && (outcome.battle || failure?.battle));
    expect(unmarked.map(([, path]) => path.join('.'))).toEqual([]);
  });

  it('remembers: every flag that is set is asked about, by at least ten sequels', () => {
    const asked = JSON.stringify(pack, (key, value) => (key === 'set' || key === 'text' ? undefined : value));
    expect(effects.flatMap(({ set = [] }) => set).filter((flag) => !asked.includes(`"${flag}"`))).toEqual([]);
    expect(stories.filter(([, { when }]) => when?.flags).length).toBeGreaterThanOrEqual(10);
  });

  it('W6.5 brings every settler through some Story', () => {
    expect(new Set(effects.flatMap(({ settler }) => settler ?? []))).toEqual(new Set(Object.keys(pack.settlers)));
  });

  it('teaches on each of the first three days', () => {
    const lessons = stories.flatMap(([, { trigger, when }]) =>
      trigger === 'tutorial' ? [[when?.fromDay, when?.toDay]] : [],
    );
    expect(lessons).toEqual([1, 2, 3].map((day) => [day, day]));
  });

  it('keeps each language to its own letters and quotation marks', () => {
    for (const [wording, path] of wordingsOf(pack)) {
      expect(nameIn(wording, 'ru'), path.join('.')).not.toMatch(/[a-z"“”']/i);
      expect(nameIn(wording, 'en'), path.join('.')).not.toMatch(/[а-яё«»"']/i);
    }
  });

  it('can count every item and creature in Russian, and gives no two items one name', () => {
    const nouns = [...Object.values(pack.items), ...Object.values(pack.creatures)].map(({ name }) => russianNoun(name));
    expect(nouns.filter(({ counted }) => !counted)).toEqual([]);
    const names = Object.values(pack.items).flatMap(({ name }) => {
      const [ru, en] = [russianNoun(name), englishNoun(name)];
      return [ru.nom, ...ru.aliases, en.name, ...en.aliases];
    });
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it('is taken from the build only while its files are unchanged', () => {
    const folder = mkdtempSync(join(tmpdir(), 'prival-pack-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(STANDARD_PACK_FOLDER, folder, { recursive: true });
    const built = compilePack(folder);
    expect(compilePack(folder, built)).toBe(built);
    appendFileSync(join(folder, 'epithets.yaml'), '  new: { ru: Новый, en: New }\n');
    expect(compilePack(folder, built).pack.epithets).toHaveProperty('new');
  });
});

describe('the published JSON Schema', () => {
  const published = JSON.parse(readFileSync('packs/wastes.schema.json', 'utf8'));

  it('is current: `prival pack schema > packs/wastes.schema.json` writes it anew', () => {
    expect(published).toEqual(packFileJsonSchema());
  });

  it('accepts each file of the standard pack and an extension, and refuses a misspelt field', () => {
    const schema = z.fromJSONSchema(published);
    for (const file of [...packFilesIn(STANDARD_PACK_FOLDER), 'examples/ferry.yaml']) {
      expect(schema.safeParse(parse(readFileSync(file, 'utf8'))).error, file).toBeUndefined();
    }
    expect(schema.safeParse({ items: { rope: { weight: 1 }, lens: null } }).success).toBe(true);
    expect(schema.safeParse({ items: { rope: { wieght: 1 } } }).success).toBe(false);
  });
});
