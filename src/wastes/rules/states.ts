import type { Decision } from '../engine/decision.ts';
import type { Deed, Stages, StateCause, Strain, WandererId } from '../model/campaign.ts';
import { type ActionId, EFFORTS, type Effort } from '../model/orders.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { type RuleNumbers, STATES, type StateName } from '../ruleset/index.ts';

export const TOP_STAGE = 4;

const NEVER_BARRED: readonly ActionId[] = ['gather', 'kindle', 'treat'];

export function heldToStages(stage: number): number {
  return Math.max(0, Math.min(TOP_STAGE, stage));
}

export function effortOf(deed: Deed): Effort {
  if (deed === 'story-calm') return 'calm';
  if (deed === 'story-simple') return 'simple';
  return deed === 'story-heavy' ? 'heavy' : EFFORTS[deed];
}

/** W4.2: what comes off the rolls of W6 and W8. */
export function penaltyOf(states: Stages, rules: RuleNumbers): number {
  return Math.min(rules.maxPenalty, STATES.filter((state) => states[state] >= rules.penaltyStage).length);
}

function barAt(states: Stages, stage: number): WastesRefusal | null {
  const state = STATES.find((state) => states[state] >= stage);
  return state ? bar('state-bars', 'W4.2', { state, stage: states[state] }) : null;
}

/** W4.2 */
export function stateBar(states: Stages, deed: Deed | 'double-leg', rules: RuleNumbers): WastesRefusal | null {
  if (deed === 'double-leg') return barAt(states, rules.noSimpleStage);
  const effort = effortOf(deed);
  if (effort === 'calm' || NEVER_BARRED.some((action) => action === deed)) return null;
  return barAt(states, effort === 'heavy' ? rules.noHeavyStage : rules.noSimpleStage);
}

/** A Chance of W6 or W8, which States make harder, and which a natural 6 always passes (W4.2). */
export function hindered(chance: number, penalty: number): number {
  return Math.min(6, chance + penalty);
}

export function sumOf(strains: readonly Strain[], state: StateName): number {
  return strains.reduce((sum, strain) => (strain.state === state ? sum + strain.by : sum), 0);
}

/** W4.1: a Wound, a Story or the Guide changes a State at once. */
export function changeState(d: Decision, wanderer: WandererId, change: Strain): void {
  const from = d.body(wanderer).states[change.state];
  const to = heldToStages(from + change.by);
  if (from === to) return;
  d.emit('state-changed', d.toldOf(wanderer), change.rule, {
    wanderer,
    state: change.state,
    from,
    to,
    causes: [change],
  });
}

/** W4.1: any other change waits for the day's end. */
export function strain(
  d: Decision,
  wanderer: WandererId,
  state: StateName,
  by: number,
  cause: StateCause,
  rule: string,
): void {
  const term: Strain = d.circle ? { state, by, cause, rule, private: true } : { state, by, cause, rule };
  if (by !== 0) d.emit('strained', [wanderer], rule, { wanderer, strain: term });
}
