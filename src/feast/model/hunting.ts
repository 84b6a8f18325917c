import { type TableNumbers, USUAL_NUMBERS } from './table-numbers.ts';

/** F4.1: how many ingredients a creature yields, by its maximum Hit Points. */
export function harvestSize(maxHitPoints: number, { harvestBands }: TableNumbers = USUAL_NUMBERS): number {
  return 1 + harvestBands.filter((from) => maxHitPoints >= from).length;
}
