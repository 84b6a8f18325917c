import { circleAudience, type DiceAudience, type Roll } from '../../../dice/dice.ts';
import type { Audience } from '../../../game/game.ts';
import { memo } from '../../../game/memo.ts';
import type { WandererId, WastesState } from '../../model/campaign.ts';
import { settledDayOf } from '../../model/roster.ts';

// Whoever is given a secret can work out every die made from it. So each die comes from the secret of exactly those
// who see it: everyone, the Guide, one wanderer, or a circle of several. A day's hashes are shown before anyone knows
// which circles it will bring, so its secrets are numbered, and each new circle takes the next.

const CIRCLES_PER_WANDERER = 2;

const nameOf = (witnesses: readonly WandererId[]): string => witnesses.toSorted().join(' ');

function circlesEachDay({ length }: WastesState['roster']): number {
  return Math.min(2 ** length - length - 1, CIRCLES_PER_WANDERER * length);
}

const audiencesOf = memo((roster: WastesState['roster']): readonly DiceAudience[] =>
  Array.from({ length: circlesEachDay(roster) }, (_, index) => circleAudience(index + 1)),
);

export function circleAudiences(state: WastesState): readonly DiceAudience[] {
  return audiencesOf(state.roster);
}

/** Once the day's circles are used up, a die falls back on one witness's own secret, which the others are not given. */
export function diceAudienceOf(state: WastesState, seenBy: Audience, actor: string): DiceAudience {
  if (typeof seenBy === 'string') return seenBy;
  const [first = 'gm', second] = seenBy;
  if (second === undefined) return first;
  const circles = state.circles[state.world.day] ?? [];
  const number = circles.indexOf(nameOf(seenBy)) + 1 || circles.length + 1;
  if (number <= circlesEachDay(state.roster)) return circleAudience(number);
  return seenBy.includes(actor) ? actor : first;
}

/** Notes a circle at its first die. Only the days that can still be taken back are kept. */
export function circlesAfter(state: WastesState, seenBy: Audience, roll: Roll | undefined): WastesState['circles'] {
  const { circles } = state;
  if (typeof seenBy === 'string' || !roll) return circles;
  const known = circles[roll.round] ?? [];
  if (roll.audience !== circleAudience(known.length + 1)) return circles;
  const unsettled = Object.entries(circles).filter(([day]) => Number(day) > settledDayOf(state));
  return { ...Object.fromEntries(unsettled), [roll.round]: [...known, nameOf(seenBy)] };
}
