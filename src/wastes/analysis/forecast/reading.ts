import type { Ruleset, StateId } from '../../ruleset/index.ts';
import { tidy } from './outcomes.ts';
import type { Forecast, Warning } from './types.ts';

/** A State that may end the day with a penalty that it does not have now (W4.2). */
export interface Hindrance {
  readonly state: StateId;
  /** The lowest stage that has it. */
  readonly stage: number;
  readonly probability: number;
}

/** Those that no graver warning already tells of. */
export function hindrancesOf({ states, warnings }: Forecast, ruleset: Ruleset): Hindrance[] {
  return ruleset.states.all.flatMap(({ id: state, effects }) => {
    const { now = 0, odds = [] } = states[state] ?? {};
    const stage = Math.min(...effects.flatMap(({ from, penalty = 0 }) => (penalty > 0 && from > now ? from : [])));
    const probability = tidy(odds.slice(stage).reduce((sum, each) => sum + each, 0));
    const told = warnings.some(
      (warning) => 'state' in warning && warning.state === state && warning.probability >= probability,
    );
    return probability > 0 && !told ? { state, stage, probability } : [];
  });
}

/** A warning, and the lesser ones that have the very same odds. */
export interface Trouble {
  readonly gravest: Warning;
  readonly rest: readonly Warning[];
}

/** One die that falls badly brings several warnings, and so gives them equal odds. A certain warning stands alone. */
export function troublesOf({ warnings }: Forecast): Trouble[] {
  const groups = new Map<number | Warning, Warning[]>();
  for (const warning of warnings) {
    const key = warning.probability < 1 ? warning.probability : warning;
    groups.set(key, [...(groups.get(key) ?? []), warning]);
  }
  return [...groups.values()].flatMap((group) => {
    // The grave ones come first as it is.
    const gravest = group.find(({ kind }) => kind === 'death-die') ?? group[0];
    return gravest ? { gravest, rest: group.filter((warning) => warning !== gravest) } : [];
  });
}
