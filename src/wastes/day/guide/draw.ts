import { byWeight } from '../../rules/world/lots.ts';

/** One of the Guide's secret dice. */
export type Draw = (purpose: string, sides: number) => number;

/** A certainty rolls no die. */
export function comesUp(percent: number, purpose: string, draw: Draw): boolean {
  if (percent <= 0 || percent >= 100) return percent > 0;
  return draw(purpose, 100) <= percent;
}

const PICK_SIDES = 1000;

export function drawByWeight<Option>(
  options: readonly Option[],
  weightOf: (option: Option) => number,
  purpose: string,
  draw: Draw,
): Option | undefined {
  if (options.length <= 1) return options[0];
  return byWeight(options, weightOf, (draw(purpose, PICK_SIDES) - 1) / PICK_SIDES);
}
