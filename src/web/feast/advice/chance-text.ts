import { formatPercent } from '../../../text/phrases.ts';

/** Marks a figure that comes from a sample. */
export function roughly(figure: string, exact: boolean): string {
  return exact || /^[<>]/.test(figure) ? figure : `≈\u00a0${figure}`;
}

/** A sample cannot show that something is certain or impossible, so it is never said to be 100% or 0%. */
export function chanceText(chance: number, exact: boolean): string {
  return roughly(formatPercent(exact ? chance : Math.min(0.999, Math.max(0.001, chance))), exact);
}
