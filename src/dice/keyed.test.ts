import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitment, keyedDice, roundSecret, worldSeed } from './keyed.ts';

const key = { round: 3, audience: 'all', actor: 'w1', purpose: 'death', counter: 0 };

test('anyone can recompute a face and its commitment with a standard HMAC', () => {
  const secret = createHmac('sha256', 'campaign').update('["round",3,"all"]').digest();
  const digest = createHmac('sha256', secret).update('["w1","death",0,20]').digest();
  expect(roundSecret('campaign', 3, 'all')).toBe(secret.toString('hex'));
  expect(keyedDice('campaign').face(key, 20)).toBe((digest.readUIntBE(0, 6) % 20) + 1);
  expect(commitment(secret.toString('hex'))).toBe(createHash('sha256').update(secret).digest('hex'));
});

test('a face depends on its key, not on what was rolled before', () => {
  const keys = [0, 1, 2].flatMap((round) => ['all', 'gm'].map((audience) => ({ ...key, round, audience })));
  const dice = keyedDice('campaign');
  expect(keys.map((each) => dice.face(each, 1000))).toEqual(keys.map((each) => keyedDice('campaign').face(each, 1000)));
});

test('every round, every audience and the world have secrets of their own', () => {
  const secrets = [roundSecret('c', 1, 'all'), roundSecret('c', 2, 'all'), roundSecret('c', 1, 'gm'), worldSeed('c')];
  expect(new Set(secrets).size).toBe(4);
});

test('the faces of a d6 come up evenly', () => {
  const dice = keyedDice('campaign');
  const faces = Array.from({ length: 6000 }, (_, counter) => dice.face({ ...key, counter }, 6));
  const chiSquared = [1, 2, 3, 4, 5, 6].reduce(
    (sum, face) => sum + (faces.filter((f) => f === face).length - 1000) ** 2 / 1000,
    0,
  );
  // Fair dice pass this 999 times in 1,000 (five degrees of freedom).
  expect(chiSquared).toBeLessThan(20.5);
});
