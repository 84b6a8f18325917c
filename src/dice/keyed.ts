import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dice, DiceAudience, RollKey } from './dice.ts';

// Exported campaigns are verified against these derivations, so none of them may ever change.

function mac(key: Uint8Array, parts: readonly (string | number)[]): Uint8Array {
  return hmac(sha256, key, utf8ToBytes(JSON.stringify(parts)));
}

/** One audience's secret for one round. Knowing it tells nothing of the campaign's secret, or of any other. */
export function roundSecret(campaignSecret: string, round: number, audience: DiceAudience): string {
  return bytesToHex(mac(utf8ToBytes(campaignSecret), ['round', round, audience]));
}

export function worldSeed(campaignSecret: string): string {
  return bytesToHex(mac(utf8ToBytes(campaignSecret), ['world']));
}

/** The hash that is shown before a round, to bind the server to its secret. */
export function commitment(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** Takes 48 bits of the hash, so the bias of the remainder is below `sides` in 2^48. */
export function faceFrom(secret: string, key: RollKey, sides: number): number {
  const digest = mac(hexToBytes(secret), [key.actor, key.purpose, key.counter, sides]);
  const number = digest.subarray(0, 6).reduce((sum, byte) => sum * 256 + byte, 0);
  return (number % sides) + 1;
}

export function keyedDice(campaignSecret: string): Dice {
  let cachedRound = Number.NaN;
  const secrets = new Map<DiceAudience, string>();
  return {
    face(key: RollKey, sides: number): number {
      if (key.round !== cachedRound) secrets.clear();
      cachedRound = key.round;
      const secret = secrets.get(key.audience) ?? roundSecret(campaignSecret, key.round, key.audience);
      secrets.set(key.audience, secret);
      return faceFrom(secret, key, sides);
    },
  };
}
