import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { harvestSize } from '../../feast/model/hunting.ts';
import { readBestiary } from './bestiary-file.ts';
import { questionsOf } from './foundry-character.ts';
import { readPantry } from './pantry-file.ts';

const FOLDER = new URL('./fixtures/cases/', import.meta.url);
const bytesOf = (name: string) => readFileSync(new URL(name, FOLDER));
const RIGHT = JSON.parse(bytesOf('files.json').toString());

it.each(readdirSync(FOLDER).filter((name) => name !== 'files.json'))('reads %s', (file) => {
  const { ingredients, creatures, characters = [] } = RIGHT[file];
  if (ingredients) {
    const { entries, doubts } = readPantry(bytesOf(file)).value;
    expect([entries.map(({ name, flavors }) => ({ name, flavors })), doubts]).toEqual([ingredients, []]);
    return;
  }
  const read = readBestiary(bytesOf(file)).value;
  expect(read.creatures.map(({ name, hp }) => ({ name, hp, ingredients: harvestSize(hp) }))).toEqual(creatures);
  const sheets = read.characters.map((draft) => ({ name: draft.name, ...draft.numbers, unknown: questionsOf(draft) }));
  expect(sheets).toMatchObject(characters);
  expect(read.leftOut).toEqual(file.includes('companion') ? ['Burr'] : []);
});
