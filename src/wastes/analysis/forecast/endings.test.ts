import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPack } from '../../../formats/wastes-pack/read.ts';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { countsOf } from '../../model/inventory.ts';
import type { OrderSheet } from '../../model/orders.ts';
import type { Pack } from '../../ruleset/index.ts';
import { Table } from '../../testing/table.ts';
import { type DayRun, runDay } from './day-run.ts';
import { type Endings, endingsAmong, endingsOf } from './endings.ts';
import { listAll } from './outcomes.ts';

const KIT = { knife: 1, torch: 1, wood: 1, meat: 1 };

function ordered(pack: Pack, sheet: OrderSheet, outfit: object = {}, settlers = 0) {
  const places = [{ at: [0, 0] as const, terrain: 'plain', water: true, shelter: true }];
  const table = new Table({ pack, land: 'seeded', places, wanderers: [{ items: KIT, ...outfit }] });
  for (let count = 0; count < settlers; count++)
    table.do({ type: 'add-settler', wanderer: 'w1', name: `Ждан ${count}`, gender: 'masculine' });
  return table.do({ type: 'hand-in', wanderer: 'w1', sheet }).state;
}

const nameOf = ({ body, ended, own, did, fire }: DayRun) =>
  JSON.stringify([
    [body.states, body.at, body.death, body.out, did, fire],
    Object.entries(countsOf(body.items, ended.world.sites['0,0']?.store ?? [])).sort(),
    own.filter(({ type }) => type === 'meal' || type === 'state-changed').map((event) => ({ ...event, rolls: null })),
    own.some((event) => event.type === 'worked' && event.found),
  ]);

function spread({ runs, battle }: Endings) {
  const odds = new Map([['battle', battle]]);
  for (const { value, probability } of runs) odds.set(nameOf(value), (odds.get(nameOf(value)) ?? 0) + probability);
  return odds;
}

function example(name: string) {
  const source = readFileSync(new URL(`../../../../examples/${name}.yaml`, import.meta.url));
  const read = readPack([{ name: 'pack.yaml', source }], standardPack);
  if (!read.ok) throw new Error(JSON.stringify(read.problems));
  return read.value;
}

describe('the endings of a day, found step by step', () => {
  it.each<[string, () => ReturnType<typeof ordered>]>([
    ['two hunts and raw meat', () => ordered(standardPack(), { actions: ['hunt', 'hunt'], eat: ['meat'] })],
    ['a fire that may not light', () => ordered(standardPack(), { actions: ['extract', { kindle: 2 }, 'extract'] })],
    ['a Leg and a Death Die', () => ordered(standardPack(), { leg: 'east' }, { states: { hunger: 4 } })],
    ['a settler', () => ordered(standardPack(), { actions: ['gather'], settlers: [{ action: 'gather' }] }, {}, 1)],
    [
      'a Disease that may worsen',
      () => ordered(example('house-a'), { actions: ['gather', 'hunt'] }, { states: { disease: 1 } }),
    ],
    ["a pack's own Action", () => ordered(example('house-b'), { actions: ['fish', 'fish'] }, { items: { tackle: 1 } })],
  ])('are those of every whole day played through `decide`, with %s', (_, make) => {
    const state = make();
    const whole = spread(endingsAmong(listAll((dice) => runDay(state, 'w1', dice), 1000) ?? [], true));
    const stepped = spread(endingsOf(state, 'w1'));
    expect(whole.size).toBeGreaterThan(3);
    expect([...stepped.keys()].sort()).toEqual([...whole.keys()].sort());
    for (const [name, probability] of whole) expect(stepped.get(name)).toBeCloseTo(probability, 9);
  });

  it('W6.1: are exact and few for Hunt, Extract, Hunt', () => {
    const { exact, battle, runs } = endingsOf(ordered(standardPack(), { actions: ['hunt', 'extract', 'hunt'] }), 'w1');
    expect(exact).toBe(true);
    expect(battle).toBeCloseTo(11 / 36, 8);
    expect(runs.length).toBeLessThanOrEqual(10 * 5 * 3);
  });

  it('follow a Battle that is certain', () => {
    const pack = standardPack();
    const plain = pack.terrains.plain!;
    const work = { hunt: { ...plain.work.hunt!, battle: 1 } };
    const state = ordered(
      { ...pack, terrains: { ...pack.terrains, plain: { ...plain, work } } },
      { actions: ['hunt'] },
    );
    const { exact, battle, runs } = endingsOf(state, 'w1');
    expect([exact, battle]).toEqual([true, 1]);
    expect(runs.length).toBeGreaterThan(0);
  });
});
