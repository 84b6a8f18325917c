import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { keyOf } from '../../model/grid.ts';

// Stored campaigns go on exploring their worlds, so these numbers and the hashing below may never change.
const TOPICS = { frame: 0, region: 1, sector: 2, place: 3, day: 4, spell: 5, name: 6 } as const;

export type Topic = keyof typeof TOPICS;

/** Up to sixteen numbers in [0, 1), always the same for one topic at one spot. */
export type Lot = (index: number) => number;

export type Lots = (topic: Topic, x?: number, y?: number) => Lot;

/**
 * All of a world's chance. Each lot is a hash of the seed and the spot, not a step of a generator or a noise table,
 * so no amount of explored map gives away the seed or what lies beyond the next region.
 */
export function lotsOf(seed: string): Lots {
  const message = new Uint8Array(41);
  message.set(sha256(utf8ToBytes(seed)));
  const fields = new DataView(message.buffer);
  return (topic, x = 0, y = 0) => {
    fields.setUint8(32, TOPICS[topic]);
    fields.setInt32(33, x);
    fields.setInt32(37, y);
    const digest = sha256(message);
    return (index) => ((digest[2 * index] ?? 0) * 256 + (digest[2 * index + 1] ?? 0)) / 65536;
  };
}

/** The option on which `share`, in [0, 1), falls when the options are laid end to end by weight. */
export function byWeight<Option>(
  options: readonly Option[],
  weightOf: (option: Option) => number,
  share: number,
): Option | undefined {
  const weights = options.map(weightOf);
  let rest = share * weights.reduce((sum, weight) => sum + weight, 0);
  return options.find((_, index) => {
    rest -= weights[index] ?? 0;
    return rest < 0;
  });
}

const MOST_REMEMBERED = 4096;

/** Remembers a function of a spot, within a bound: the world has no edge. */
export function remembered<Value>(make: (x: number, y: number) => Value): (x: number, y: number) => Value {
  const known = new Map<string, Value>();
  return (x, y) => {
    const key = keyOf([x, y]);
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      value = make(x, y);
      known.set(key, value);
    }
    return value;
  };
}
