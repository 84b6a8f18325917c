/** F4.1: how many ingredients a creature yields, by its maximum Hit Points. */
export function harvestSize(maxHitPoints: number): number {
  if (maxHitPoints <= 4) return 1;
  if (maxHitPoints <= 7) return 2;
  return maxHitPoints <= 11 ? 3 : 4;
}
