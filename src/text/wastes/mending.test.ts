import { expect, test } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { forecastDay } from '../../wastes/analysis/forecast/index.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../wastes/testing/table.ts';
import { wordMending } from './mending.ts';
import { Names } from './names.ts';

function foresee(wounds: number, actions: string[], tricks = 'on') {
  const table = new Table({ options: { tricks }, places: [OASIS], wanderers: [{ states: { wounds } }] });
  return forecastDay(table.view(player(1)), TEST_PACK, 'w1', { actions }).value;
}

test('W4.7 the sure cures are told to the wounded, until the orders hold one', () => {
  const told = (wounds: number, ...actions: string[]) =>
    wordMending(foresee(wounds, actions), new Names('en', standardPack()));
  expect(told(3, 'treat')).toBe(
    'Rest is a sure cure: Wounds drop by 1 at the day’s end if all three Actions were Calm, Thirst is 0, Hunger is 0. ' +
      'Calm Actions: Sleep, Rest, and Guard. Treat never fails with a bandage, which is made from 2 hanks of fibre.',
  );
  expect([told(3, 'rest', 'rest'), told(0, 'gather')]).toEqual([undefined, undefined]);
});

test.each([
  ['on', (4 / 6) ** 2],
  ['off', (5 / 6) ** 2],
])('W6.3, W8.8 with tricks %s, two treatments fail as often as Wounds 3 stay', (tricks, odds) => {
  const { risks, states } = foresee(3, ['treat', 'treat'], tricks);
  expect(risks.find(({ kind }) => kind === 'treat-fails')?.probability).toBeCloseTo(odds, 5);
  expect(states.wounds.odds[3]).toBeCloseTo(odds, 5);
});
