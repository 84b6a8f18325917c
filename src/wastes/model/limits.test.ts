import { expect, test } from 'vitest';
import { LIMITS } from '../ruleset/schema/limits.ts';
import { commandSchema } from './commands.ts';

const record = (size, key, value) => Object.fromEntries(Array.from({ length: size }, (_, at) => [key + at, value]));
const problems = (command) => commandSchema.safeParse(command).error?.issues ?? [];
const move = (items) => ({ type: 'move-items', wanderer: 'w1', from: 'pack', to: 'ground', items });
const story = (scenes) => ({
  type: 'make',
  making: { part: 'stories', id: 'long', entry: { title: 'Long', trigger: 'day', scenes } },
});
const scene = (gain) => ({ text: 'A fork.', possibilities: [{ text: 'Left', outcome: { gain } }] });

test('a record past its limit is one problem, and is not read', () => {
  expect(problems(move(record(LIMITS.kinds, 'item-', 1)))).toEqual([]);
  expect(problems(move(record(LIMITS.kinds + 1, 'BAD', 0)))).toMatchObject([
    { code: 'too_big', maximum: LIMITS.kinds, path: ['items'] },
  ]);
});

test('of many bad keys, the first few are named', () => {
  const named = problems(move({ water: 1, ...record(LIMITS.kinds - 1, 'BAD', 1) })).map(({ path }) => path.at(-1));
  expect(named).toEqual(['BAD0', 'BAD1', 'BAD2', 'BAD3', 'BAD4']);
});

test('a Story is bounded in scenes and in all that they hold', () => {
  const path = ['making', 'entry', 'scenes'];
  expect(problems(story(record(LIMITS.scenes, 's', scene({ water: 1 }))))).toEqual([]);
  expect(problems(story(record(LIMITS.scenes + 1, 's', {})))).toMatchObject([{ maximum: LIMITS.scenes, path }]);
  expect(problems(story(record(100, 's', scene(record(LIMITS.kinds, 'item-', 0)))))).toMatchObject([
    { maximum: LIMITS.storyValues, path },
  ]);
});
