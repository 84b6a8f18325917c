import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makePatch } from '../game/patch.ts';
import { THE_APP, THE_PUBLIC } from '../game/people.ts';
import { Recall } from '../game/recall.ts';
import { fold } from '../game/table.ts';
import { feast } from './game.ts';
import { hopeLimit, TRACKS } from './model/character.ts';
import type { FeastEvent } from './model/events.ts';
import { FLAVORS } from './model/flavors.ts';
import { poolSize } from './model/pool.ts';
import { choicesOf } from './model/pot.ts';
import type { Table } from './model/state.ts';
import { randomCommand, seededPicker } from './testing/random-play.ts';
import { ANNA, TestTable } from './testing/table.ts';

type Check = (table: TestTable, before: Table, events: FeastEvent[]) => void;

function playAtRandom(seed: number, commands: number, afterEach?: Check): TestTable {
  const [table, pick] = [new TestTable({ cooking: seed % 3 !== 0 }, `${seed}`), seededPicker(seed)];
  for (let count = 0; count < commands; count++) {
    const [before, told] = [table.state.table, table.events.length];
    if (!table.try(...randomCommand(table.view(), pick))) afterEach?.(table, before, table.events.slice(told));
  }
  return table;
}

const forAnyGame = (check: (seed: number) => unknown) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => void check(seed)),
    { seed: 1, numRuns: 12 },
  );
const stored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

describe('in any game', () => {
  it('replaying the stored log, whole or from a snapshot, gives the live state', () =>
    forAnyGame((seed) => {
      const { state, events } = playAtRandom(seed, 300);
      const middle = seed % events.length;
      const snapshot = stored(fold(feast, undefined, stored(events.slice(0, middle))));
      expect(fold(feast, undefined, stored(events)).state).toEqual(state);
      expect(fold(feast, snapshot, stored(events.slice(middle))).state).toEqual(state);
    }));

  it('a view built on the parts of earlier ones is the view built afresh', () =>
    forAnyGame((seed) => {
      const recall = new Recall();
      playAtRandom(seed, 300, ({ state }) => {
        for (const viewer of [THE_APP, ANNA, { ...ANNA, role: 'gm' as const }, THE_PUBLIC]) {
          expect(makePatch(feast.view(state, viewer, recall), feast.view(state, viewer))).toEqual([]);
          expect(feast.waitingFor(state, viewer, recall)).toEqual(feast.waitingFor(state, viewer));
        }
      });
    }));

  it('the events that the journal does not mark as undone give the same table', () =>
    forAnyGame((seed) => {
      const table = playAtRandom(seed, 300);
      const standing = table
        .journal()
        .flatMap(({ event, undone }) => (undone || event.type === 'undone' ? [] : [event]));
      expect(fold(feast, undefined, standing).state.table).toEqual(table.state.table);
    }));

  it('no ingredient appears or vanishes without an event that everyone sees', () =>
    forAnyGame((seed) =>
      playAtRandom(seed, 300, ({ state }, before, events) => {
        if (events.some(({ type }) => type === 'undone')) return;
        let expected = before.portions.map(({ id }) => id);
        for (const event of events.filter(({ audience }) => audience === 'all')) {
          const named = ('portions' in event ? event.portions : 'portion' in event ? [event.portion] : []).map(
            ({ id }) => id,
          );
          if (['ingredients-found', 'foraged'].includes(event.type)) expected.push(...named);
          if (['pot-started', 'forage-taken-back', 'moved-on', 'ingredient-discarded'].includes(event.type))
            expected = expected.filter((id) => !named.includes(id));
        }
        expect(state.table.portions.map(({ id }) => id)).toEqual(expected);
        expect(new Set(expected).size).toBe(expected.length);
      }),
    ));

  it('sheets stay within their limits, and no bag grows past its own', () =>
    forAnyGame((seed) =>
      playAtRandom(seed, 300, (table, before, events) => {
        const undid = events.some(({ type }) => type === 'undone');
        for (const character of table.view().characters) {
          const carriedBefore = before.portions.filter(({ holder }) => holder === character.id).length;
          const carriesWell = undid || table.held(character.id).length <= Math.max(character.carryLimit, carriedBefore);
          const marksWell = TRACKS.every(
            (track) => character[track].marked >= 0 && character[track].marked <= character[track].max,
          );
          expect([carriesWell, marksWell, character.hope >= 0 && character.hope <= hopeLimit(character)]).toEqual([
            true,
            true,
            true,
          ]);
        }
      }),
    ));

  it('no die that stands is rolled twice under one key', () =>
    forAnyGame((seed) => {
      const rolls = playAtRandom(seed, 300)
        .journal()
        .flatMap(({ event, undone }) => (undone ? [] : (event.rolls ?? [])));
      const keys = rolls.map(({ round, actor, purpose, counter }) => [round, actor, purpose, counter].join());
      expect(new Set(keys).size).toBe(keys.length);
    }));
});

it('F6.5: cooking always ends, within a roll for each die and token', () => {
  const flavors = fc.dictionary(fc.constantFrom(...FLAVORS), fc.integer({ min: 1, max: 3 }), {
    minKeys: 1,
    maxKeys: 3,
  });
  fc.assert(
    fc.property(
      fc.array(flavors, { minLength: 2, maxLength: 13 }),
      fc.integer({ min: 1, max: 4 }),
      fc.nat(),
      (ingredients, tier, seed) => {
        const table = new TestTable({ cooking: true }, `${seed}`)
          .rest('short')
          .do({ type: 'correct-table', tier })
          .fill(['c1'], ...ingredients);
        const { profile } = table.view().rest!.nextPot!;
        const pick = seededPicker(seed);
        table.do({ type: 'import', recipes: [{ profile }] }).roll();
        for (let rolls = 1; table.pot.next !== 'done'; rolls++) {
          expect(rolls).toBeLessThanOrEqual(poolSize(profile) + tier);
          if (table.pot.next === 'roll') table.roll();
          else table.do({ type: 'remove-from-pot', step: table.step, choice: pick(choicesOf(table.pot)), roll: true });
        }
        expect(poolSize(table.pot.pool)).toBeLessThan(2);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

it('keeps the view under 50 kB through 10,000 commands', () => {
  let largest = 0;
  const { state } = playAtRandom(7, 10_000, (table) => {
    largest = Math.max(largest, Buffer.byteLength(JSON.stringify(table.view())));
  });
  expect(state.latestRest).toBeGreaterThan(50);
  expect(largest).toBeLessThan(50_000);
});
