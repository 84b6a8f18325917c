import type { Decision } from '../engine/decision.ts';
import type { Stages, Strain, WandererId } from '../model/campaign.ts';
import {
  type InfluenceRule,
  meets,
  type Role,
  RULE_OF_CAUSE,
  type Ruleset,
  type Situation,
  type Supply,
} from '../ruleset/index.ts';
import { tryChance } from './chance.ts';
import { isHidden, stageOfRole, toldOfState } from './states.ts';

/** The die has the State's id for its purpose. */
function comesUp(d: Decision, wanderer: WandererId, { state, owner }: InfluenceRule, chance: number): boolean {
  const audience = isHidden(d.ruleset, owner) ? 'gm' : toldOfState(d, wanderer, state);
  const struck = tryChance(d, audience, wanderer, state, [chance]);
  d.emit('influence-rolled', audience, 'W4.1', { wanderer, state, chance, struck });
  return struck;
}

/** W4.1: the terms that these influences add. `timesOf` says how often the occasion of each came. */
export function influenced(
  d: Decision,
  wanderer: WandererId,
  influences: readonly InfluenceRule[],
  now: Situation,
  timesOf: (influence: InfluenceRule) => number = () => 1,
): Strain[] {
  const strains: Strain[] = [];
  for (const influence of influences) {
    const { state, when, every = 1, chance, most = Number.POSITIVE_INFINITY, owner } = influence;
    const occasions = timesOf(influence);
    if (occasions === 0 || now.day % every !== 0 || !meets(when, now, d.pack.items)) continue;
    let times = 0;
    for (let tried = 0; tried < occasions; tried++) if (!chance || comesUp(d, wanderer, influence, chance)) times++;
    const by = Math.max(-most, Math.min(most, times * influence.by));
    if (by === 0) continue;
    // What a hidden State does to an open one is seen, but not explained.
    const unexplained = isHidden(d.ruleset, owner) && !isHidden(d.ruleset, state);
    const { cause, text } = unexplained ? ({ cause: 'house', text: undefined } as const) : influence;
    strains.push({ state, by, cause, rule: RULE_OF_CAUSE[cause], ...(text && { text }) });
  }
  return strains;
}

/** The State that each supply is for (W3.6). */
export const ROLE_OF_SUPPLY: Readonly<Record<Supply, Role>> = { water: 'thirst', food: 'hunger', medicine: 'disease' };

/** What these influences are sure to add to a State, whatever the day brings. */
function sureSum(influences: readonly InfluenceRule[], id: string | null, of?: Supply): number {
  return influences.reduce(
    (sum, one) =>
      one.state === id && one.of === of && !one.when && !one.chance ? sum + one.by / (one.every ?? 1) : sum,
    0,
  );
}

/** The stages that one unit of a supply takes off its State. */
export function reliefOf({ influences, roles }: Ruleset, supply: Supply): number {
  return Math.max(0, -sureSum(influences.consume, roles[ROLE_OF_SUPPLY[supply]], supply));
}

/** The units of a supply that take off so many stages. None does when it gives no relief. */
export function unitsAgainst(ruleset: Ruleset, supply: Supply, stages: number): number {
  const relief = reliefOf(ruleset, supply);
  return relief === 0 || stages <= 0 ? 0 : Math.ceil(stages / relief);
}

/** The units of a supply that an ordinary day calls for and, given a wanderer's stages, that clear its State too. */
export function unitsNeeded(ruleset: Ruleset, supply: Supply, states: Stages = {}): number {
  const role = ROLE_OF_SUPPLY[supply];
  const daily = sureSum(ruleset.influences.dusk, ruleset.roles[role]);
  return unitsAgainst(ruleset, supply, stageOfRole(ruleset, states, role) + daily);
}
