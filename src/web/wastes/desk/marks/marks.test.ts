import { expect, test } from 'vitest';
import { standardPack } from '../../../../formats/wastes-pack/standard.ts';
import { Names } from '../../../../text/wastes/names.ts';
import { TEST_PACK } from '../../../../wastes/testing/pack.ts';
import { markLabels } from './marks.ts';

const told = (title, ...possibilities) => ({ title, scenes: { start: { text: 'A dog.', possibilities } } });

test('a mark reads as its name, or else as whatever leaves it, and the Guide’s own come first', () => {
  const dog = told(
    'Dog',
    { text: 'Feed it', outcome: { set: ['fed', 'met', 'saved'] }, failure: { set: ['bitten'] } },
    { text: 'Call it', outcome: { set: ['met', 'near', 'tame', 'sworn'] } },
  );
  const pack = {
    ...TEST_PACK,
    flags: { saved: { name: 'saved the dog' } },
    aims: { hearth: { ...TEST_PACK.aims.hearth, flag: 'sworn' } },
    stories: { dog },
    epilogues: {},
  };
  const planned = told('Well', { text: 'Drink', outcome: { set: ['own-2'] } });
  expect([...markLabels(new Names('en', pack, []), [planned], ['own-7', 'fed'])]).toEqual([
    ['saved', 'saved the dog'],
    ['own-7', 'My mark 7'],
    ['own-2', 'Well: Drink'],
    ['sworn', 'Aim: A hearth'],
    ['near', 'Dog: Call it [near]'],
    ['tame', 'Dog: Call it [tame]'],
    ['fed', 'Dog: Feed it'],
    ['bitten', 'Dog: Feed it (failed)'],
    ['met', 'Dog: Feed it (or another way)'],
  ]);
});

test('no mark of the standard pack reads as a bare id', () => {
  const labels = [...markLabels(new Names('ru', standardPack(), []), [], [])];
  expect(labels.length).toBeGreaterThan(20);
  expect(labels.filter(([flag, label]) => flag === label)).toEqual([]);
});
