import { expect, test } from 'vitest';
import { packSchema } from '../../ruleset/index.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { blindSpotsOf } from './blind-spots.ts';
import { sampleDay } from './sample-day.ts';

const pack = packSchema.parse({
  ...TEST_PACK,
  items: { ...TEST_PACK.items, tincture: { name: 'tincture', weight: 1, changes: { sanity: -1 } } },
  states: { sanity: { name: 'Sanity', stages: 4, influences: [{ on: 'dusk', when: { nightFire: false }, by: 1 }] } },
  actions: {
    fish: { name: 'Fish', effort: 'simple', needs: { water: true, items: { dart: 1 } }, outcome: { text: 'A bite.' } },
  },
  terrains: {
    ...TEST_PACK.terrains,
    glass: { ...TEST_PACK.terrains.plain, name: 'Glass', share: 0, leg: { sanity: 1 } },
  },
});

function played(sample: object) {
  const usual = { deed: 'fish', terrain: 'plain', states: { sanity: 1 }, water: true, nightFire: false, seed: 1 };
  const day = sampleDay(pack, {}, { ...usual, ...sample });
  if (!day.ok) throw new Error(day.refusal.code);
  return {
    fished: day.value.some(({ type }) => type === 'performed'),
    sanity: day.value.flatMap((event) => (event.type === 'state-changed' && event.state === 'sanity' ? event.to : [])),
  };
}

test('a sample day hands the wanderer what the Action needs, and plays by the new rules', () => {
  expect(played({})).toEqual({ fished: true, sanity: [2] });
  expect(played({ water: false, nightFire: true })).toEqual({ fished: false, sanity: [] });
  expect(played({ deed: 'leg', terrain: 'glass' }).sanity).toEqual([3]);
});

test('the bots are blind to all that is the Guide’s own', () => {
  expect(blindSpotsOf(pack)).toEqual({
    states: ['sanity'],
    actions: ['fish'],
    remedies: ['tincture'],
    terrains: ['glass'],
  });
  expect(Object.values(blindSpotsOf(TEST_PACK)).flat()).toEqual([]);
});
