import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  actionSchema,
  creatureSchema,
  dayConditionsSchema,
  influenceSchema,
  itemSchema,
  landmarkSchema,
  outcomeSchema,
  possibilitySchema,
  recipeSchema,
  stageEffectSchema,
  stateSchema,
  storySchema,
  structureSchema,
  TRAITS,
  TRIGGERS,
  terrainSchema,
} from '../../wastes/ruleset/index.ts';
import { readPack } from './read.ts';
import { standardPack } from './standard.ts';
import { messagesOf } from './testing/packs.ts';

describe.each([
  ['en', 'pack-authors.md', 'ferry.yaml'],
  ['ru', 'pack-authors.ru.md', 'ferry.ru.yaml'],
] as const)('the guide for authors, in %s', (language, page, name) => {
  const guide = readFileSync(`docs/${page}`, 'utf8');
  const example = readFileSync(`examples/${name}`, 'utf8');
  const blocks = [...guide.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block!);
  const problems = (source: string) => messagesOf(readPack([{ name, source }], standardPack()), language);

  it('shows the example file, and only packs that pass', () => {
    expect(blocks).toContain(example);
    expect(blocks.flatMap(problems)).toEqual([]);
  });

  it('quotes the message that a misspelt creature really gets', () => {
    expect(guide).toContain(`\n${problems(example.replace('leech', 'leach'))[0]}\n`);
  });

  it('explains every field', () => {
    const schemas = [
      itemSchema,
      terrainSchema,
      landmarkSchema,
      recipeSchema,
      structureSchema,
      creatureSchema,
      storySchema,
      possibilitySchema,
      outcomeSchema,
      dayConditionsSchema,
      stateSchema,
      influenceSchema,
      stageEffectSchema,
      actionSchema,
    ];
    const words = [...schemas.flatMap(({ shape }) => Object.keys(shape)), ...TRAITS, ...TRIGGERS];
    expect(words.filter((word) => !new RegExp(`\`${word}[\`:]`).test(guide))).toEqual([]);
  });
});
