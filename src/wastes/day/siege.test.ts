import { describe, expect, it } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const standard = standardPack();
const stories = Object.fromEntries(Object.entries(standard.stories).filter(([id]) => /^(owner|siege)/.test(id)));
const pacing = { ...standard.pacing, dayBattlePercent: 0, nightBattlePercent: 0, theftPercent: 0 };
const pack = { ...standard, stories, pacing, rules: { ...standard.rules, settlerFood: 0, settlerWater: 0 } };
const GUARDING = { actions: ['guard', 'rest', 'sleep'] };
const RESTING = { actions: ['rest', 'rest', 'sleep'] };

function village(items: Record<string, number>, more: string[] = [], options = {}, names = ['Ада', 'Ида']) {
  const places = [{ ...OASIS, shelter: true }];
  const duties = { stories: 'auto' };
  const table = new Table({ pack, land: 'seeded', tutorial: false, places, duties, options, wanderers: [{ items }] });
  for (const structure of ['hut', 'garden', 'hutch', 'well', ...more])
    table.set({ type: 'structure', at: [0, 0], structure, steps: pack.structures[structure]!.steps });
  for (const name of names) table.do({ type: 'add-settler', wanderer: 'w1', name, gender: 'feminine' });
  return table;
}

function live(table: Table, until: number, orders: object) {
  while (table.state.world.day < until) table.day(orders);
  return table;
}

const told = (table: Table) => table.state.world.annals.w1!.told;
const isHeld = (table: Table) => table.view(player(1)).wanderers[0]!.aims[0]!.steps.at(-1);

describe('W9.6 the siege of a village', () => {
  it('is announced, lasts three days with Stories of its own, and is won by walls, a Guard and stores', () => {
    const table = live(village({ 'dried-meat': 20, wood: 20 }, ['palisade']), 13, GUARDING);
    expect(table.events('hardship-met').map(({ day, answer }) => [day, answer])).toEqual(
      [10, 11, 12].map((day) => [day, 0]),
    );
    expect(isHeld(table)).toBe(false);
    expect(isHeld(table.day())).toBe(true);
    expect(table.events('aim-reached')).toMatchObject([{ aim: 'village', day: 13 }]);
    expect(told(live(table, 22, RESTING))).toEqual({
      owner: 4,
      'siege-fire': 10,
      'siege-boy': 11,
      'siege-breach': 12,
      'siege-lifted': 13,
    });
  });

  it('is lost by one day with no answer, and comes again until it is won', () => {
    const table = village({ 'dried-meat': 90, wood: 40 }, ['palisade']);
    const failing = (day: number) => {
      live(table, day, GUARDING).set({ type: 'place', wanderer: 'w1', at: [1, 0] });
      table.day(RESTING).set({ type: 'place', wanderer: 'w1', at: [0, 0] });
      return live(table, day + 3, RESTING);
    };
    expect(told(failing(12))['siege-lost']).toBe(14);
    expect(told(failing(26))).toMatchObject({ 'owner-again': 19, 'siege-lost': 28 });
    expect(isHeld(table)).toBe(false);
    expect(isHeld(live(table, 43, GUARDING))).toBe(true);
    expect(told(table)).toMatchObject({ 'owner-again': 33, 'siege-lifted': 42 });
  });

  it('is one scene where omens are off', () => {
    const table = live(village({}, [], { omens: 'off' }, ['Ада', 'Ида', 'Ода']), 6, RESTING);
    expect([told(table), isHeld(table)]).toEqual([{ 'owner-at-once': 4 }, true]);
  });
});
