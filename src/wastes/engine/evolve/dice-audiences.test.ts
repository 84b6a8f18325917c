import { expect, test } from 'vitest';
import { Table } from '../../testing/table.ts';
import { diceAudienceOf } from './dice-audiences.ts';

const HERE = { at: [0, 0], items: { wood: 9 } };
const AWAY = { at: [9, 9] };
const kindle = { actions: [{ kindle: 1 }, 'rest', 'sleep'] };

const audiencesOf = (table) => table.events('kindled').flatMap(({ rolls }) => rolls.map(({ audience }) => audience));

test.each([
  ['everyone', [HERE, HERE, HERE], 'all'],
  ['the roller alone', [HERE, AWAY, AWAY], 'w1'],
  ['two of three', [HERE, HERE, AWAY], 'circle-1'],
])('a die seen by %s comes from their secret', (_, wanderers, audience) => {
  expect(audiencesOf(new Table({ wanderers }).day(kindle))).toEqual([audience]);
});

test('a circle keeps its secret after a take-back, and no other circle gets it', () => {
  const table = new Table({ wanderers: [HERE, HERE, AWAY] }).day(kindle).do({ type: 'take-back' });
  table.day(kindle).do({ type: 'take-back' });
  table.set({ type: 'place', wanderer: 'w2', at: AWAY.at }).set({ type: 'place', wanderer: 'w3', at: HERE.at });
  expect(audiencesOf(table.day(kindle))).toEqual(['circle-1', 'circle-1', 'circle-2']);
});

test('once the day’s circles are used up, a die comes from the secret of one who sees it', () => {
  const { state } = new Table({ wanderers: [HERE, HERE, HERE, HERE] });
  const crowded = { ...state, circles: { 1: [...'abcdefgh'] } };
  expect(['w3', 'a foe'].map((actor) => diceAudienceOf(crowded, ['w2', 'w3'], actor))).toEqual(['w3', 'w2']);
});
