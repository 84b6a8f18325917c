const RANGE = 2 ** 32;

/**
 * A die rolled outside any campaign, with no secret to check it by. Games never call this: their dice are passed in.
 * `getRandomValues` is in Node and in browsers, and unlike the rest of `crypto` it works over plain HTTP.
 */
export function randomFace(sides: number): number {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The last, incomplete run of faces would favour the low ones.
  return bits < RANGE - (RANGE % sides) ? (bits % sides) + 1 : randomFace(sides);
}
