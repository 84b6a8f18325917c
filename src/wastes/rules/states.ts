import type { Audience } from '../../game/game.ts';
import type { Decision } from '../engine/decision.ts';
import type { Deed, Stages, Strain, WandererId } from '../model/campaign.ts';
import { type Bar, bar } from '../model/refusals.ts';
import type {
  ActionId,
  Effort,
  LEGS,
  Role,
  Ruleset,
  Shifts,
  StageEffect,
  StateId,
  StateRule,
} from '../ruleset/index.ts';
import { EFFORTS } from '../ruleset/index.ts';

/** What a State may bar. */
export type Undertaking = Deed | (typeof LEGS)[number];

export function stageOf(states: Stages, state: StateId | null): number {
  return state === null ? 0 : (states[state] ?? 0);
}

/** The stage of whichever State the original's rules mean by this name. */
export function stageOfRole({ roles }: Ruleset, states: Stages, role: Role): number {
  return stageOf(states, roles[role]);
}

export function stateOfRole({ roles, states }: Ruleset, role: Role): StateRule | undefined {
  return states.get(roles[role] ?? '');
}

/** The States in play that are above stage 0. */
export function raisedStates({ states }: Ruleset, stages: Stages): { state: StateRule; stage: number }[] {
  return states.all.map((state) => ({ state, stage: stageOf(stages, state.id) })).filter(({ stage }) => stage > 0);
}

export function isHidden({ states }: Ruleset, state: StateId | null): boolean {
  return states.known(state ?? '')?.shown === 'hidden';
}

/** Who hears what becomes of one of a wanderer's States. */
export function toldOfState(d: Decision, wanderer: WandererId, state: StateId | null): Audience {
  return isHidden(d.ruleset, state) ? 'gm' : d.toldOf(wanderer);
}

export function heldToStages({ top }: StateRule, stage: number): number {
  return Math.max(0, Math.min(top, stage));
}

/** W4.8, W8.4 */
export function isDeadly(state: StateRule | undefined, stage: number): boolean {
  return stage >= (state?.deadlyFrom ?? Number.POSITIVE_INFINITY);
}

/** Why a stage that a person named cannot be set. One of a State that is left out is passed over. */
export function stageBar({ states }: Ruleset, id: StateId, stage: number): Bar {
  const state = states.known(id);
  if (!state) return bar('unknown', 'W4.1', { what: 'state', id });
  return stage > state.top ? bar('no-such-stage', 'W4.1', { state: id, top: state.top }) : null;
}

/** The deeds that are known by their effort alone. */
const BARE_EFFORTS: ReadonlyMap<Deed, Effort> = new Map(
  EFFORTS.flatMap((effort) => [
    [`story-${effort}`, effort],
    [`own-${effort}`, effort],
  ]),
);

export function effortOf({ actions }: Ruleset, deed: Deed): Effort {
  return actions.known(deed)?.effort ?? BARE_EFFORTS.get(deed) ?? 'calm';
}

/** W4.2: what comes off the rolls of an Action, with `fight` for a Battle's. With none named, what comes off them all. */
export function penaltyOf(ruleset: Ruleset, states: Stages, action?: ActionId): number {
  let sum = 0;
  for (const { id, effects } of ruleset.states.all) {
    const stage = stageOf(states, id);
    if (stage === 0) continue;
    for (const { from, penalty = 0, only } of effects) {
      if (stage >= from && (!only || (action !== undefined && only.includes(action)))) sum += penalty;
    }
  }
  return Math.min(ruleset.pack.rules.maxPenalty, sum);
}

/** Nothing bars Sleep, since it is what a barred Action becomes (W3.7). */
export function forbids(ruleset: Ruleset, { bars, except }: StageEffect, undertaking: Undertaking): boolean {
  if (!bars || undertaking === 'sleep' || except?.includes(undertaking)) return false;
  if (undertaking === 'leg' || undertaking === 'double-leg') return bars.includes('leg') || bars.includes(undertaking);
  return bars.includes(undertaking) || bars.includes(effortOf(ruleset, undertaking));
}

/** W4.2. A hidden State bars as any other does, but the refusal does not name it. */
export function stateBar(ruleset: Ruleset, states: Stages, undertaking: Undertaking): Bar {
  let unexplained: Bar = null;
  for (const { id: state, effects, shown } of ruleset.states.all) {
    const stage = stageOf(states, state);
    if (stage === 0 || !effects.some((effect) => stage >= effect.from && forbids(ruleset, effect, undertaking)))
      continue;
    if (shown !== 'hidden') return bar('state-bars', 'W4.2', { state, stage });
    unexplained = bar('unable', 'W4.2');
  }
  return unexplained;
}

/** How much a stage is to be feared: it bars something or may kill, it only hinders, or it does nothing yet. */
export function gravityOf({ effects }: StateRule, stage: number): 'grave' | 'hindering' | 'harmless' {
  const reached = effects.filter(({ from }) => stage >= from);
  if (reached.some(({ bars, deathDie, tellGuide }) => bars || deathDie || tellGuide)) return 'grave';
  return reached.some(({ penalty = 0 }) => penalty > 0) ? 'hindering' : 'harmless';
}

/** A Chance of W6 or W8, which States make harder, and which a natural 6 always passes (W4.2). */
export function hindered(chance: number, penalty: number): number {
  return Math.min(6, chance + penalty);
}

export function sumOf(strains: readonly Strain[], state: StateId | null): number {
  return strains.reduce((sum, strain) => (strain.state === state ? sum + strain.by : sum), 0);
}

/** A term for whichever State has this role. With none, the rule has nothing to change. */
export function strainOfRole({ roles }: Ruleset, role: Role, term: Omit<Strain, 'state'>): Strain[] {
  const state = roles[role];
  return state === null || term.by === 0 ? [] : [{ state, ...term }];
}

export function setStage(
  d: Decision,
  wanderer: WandererId,
  { id: state, effects }: StateRule,
  to: number,
  causes: readonly Strain[],
  rule: string,
): void {
  const from = stageOf(d.body(wanderer).states, state);
  d.emit('state-changed', toldOfState(d, wanderer, state), rule, { wanderer, state, from, to, causes });
  if (effects.some((effect) => effect.tellGuide && from < effect.from && effect.from <= to))
    d.emit('stage-reached', 'gm', 'W4.2', { wanderer, state, stage: to });
}

/** W4.1: a Wound, a Story or the Guide changes a State at once. One that is not in play does not change. */
export function changeState(d: Decision, wanderer: WandererId, ...changes: readonly Strain[]): void {
  for (const change of changes) {
    const state = d.ruleset.states.get(change.state);
    const from = stageOf(d.body(wanderer).states, change.state);
    const to = state ? heldToStages(state, from + change.by) : from;
    if (state && from !== to) setStage(d, wanderer, state, to, [change], change.rule);
  }
}

/** W4.1: any other change waits for the day's end. */
export function strain(d: Decision, wanderer: WandererId, ...terms: readonly Strain[]): void {
  for (const term of terms) {
    if (term.by === 0 || !d.ruleset.states.get(term.state)) continue;
    d.emit('strained', isHidden(d.ruleset, term.state) ? 'gm' : [wanderer], term.rule, {
      wanderer,
      strain: d.circle ? { ...term, private: true } : term,
    });
  }
}

/** A term for each State that `shifts` names, in the Ruleset's order. */
export function strainsOf(
  { states }: Ruleset,
  shifts: Shifts | undefined,
  term: Omit<Strain, 'state' | 'by'>,
  times: number = 1,
): Strain[] {
  if (!shifts) return [];
  return states.all.flatMap(({ id: state }) => (shifts[state] ? [{ state, by: shifts[state] * times, ...term }] : []));
}
