/** Unlike the rest of `crypto`, this works over plain http. The remainder's bias is below `sides` in 2^32. */
export function randomFace(sides: number): number {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return (bits % sides) + 1;
}
