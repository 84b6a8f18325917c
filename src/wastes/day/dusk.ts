import { rollAddedChance } from '../../dice/chance.ts';
import type { Decision } from '../engine/decision.ts';
import type { Deed, Strain, Turn, WandererId } from '../model/campaign.ts';
import { holds } from '../model/inventory.ts';
import { actionIn, SLOTS } from '../model/orders.ts';
import { isActive, takingTurns, turnOf } from '../model/roster.ts';
import { rollForLife } from '../rules/battle/death.ts';
import { spentOn } from '../rules/day-spent.ts';
import { influenced } from '../rules/influences.ts';
import { atHand } from '../rules/items.ts';
import { hasStructure, isColdTonight } from '../rules/land.ts';
import { takeMeal } from '../rules/meals.ts';
import { situationOf } from '../rules/situation.ts';
import {
  changeState,
  effortOf,
  heldToStages,
  isDeadly,
  setStage,
  stageOf,
  strainOfRole,
  sumOf,
  toldOfState,
} from '../rules/states.ts';
import { meetHardships } from '../rules/stories/hardships.ts';
import type { DaySpent, Effort, Ruleset, Situation } from '../ruleset/index.ts';

/** W4.3 */
const WEIGHTS: Readonly<Record<Effort, number>> = { calm: 0, simple: 1, heavy: 2 };

export function toilOf(ruleset: Ruleset, deed: Deed): number {
  return WEIGHTS[effortOf(ruleset, deed)];
}

/** W4.4. A Sleep that was lost to a Battle gives no relief, but it does count here (W8.1). */
function isSleepless({ sheet, did, woken }: Turn): boolean {
  const layDown = SLOTS.some(
    (slot) => did[slot] === 'sleep' || (did[slot] === 'fight' && actionIn(sheet, slot).id === 'sleep'),
  );
  return !layDown && !woken;
}

/** W4.6 */
function isExposed(d: Decision, wanderer: WandererId, { byFire }: Turn): boolean {
  const { at } = d.body(wanderer);
  return (
    !byFire.includes('night') &&
    isColdTonight(d.state, at) &&
    !holds(atHand(d.state, wanderer), d.pack, (item) => item.warm) &&
    !hasStructure(d.state, at, (structure) => structure.warm)
  );
}

/** A Leg has no Actions, and its camp includes Sleep (W7.2). */
function daySpent(d: Decision, wanderer: WandererId, turn: Turn): DaySpent {
  const leg = turn.journey !== null;
  return spentOn(d.ruleset, leg ? [] : Object.values(turn.did), {
    slept: leg || !isSleepless(turn),
    leg,
    nightFire: turn.byFire.includes('night'),
    blaze: turn.blaze === true,
    exposed: isExposed(d, wanderer, turn),
  });
}

/** W4.3 */
function toil({ ruleset, state }: Decision, { did }: DaySpent): Strain[] {
  const scaled = Math.floor(did.reduce((sum, deed) => sum + toilOf(ruleset, deed), 0) / 2);
  const by = state.settings.options.fatigue === 'flat' ? Math.min(1, scaled) : scaled;
  return strainOfRole(ruleset, 'fatigue', { by, cause: 'work', rule: 'W4.3' });
}

/** W2.3, W4.7: the day's Chances +N, checked once. */
function sickness(d: Decision, wanderer: WandererId, fromFood: number): Strain[] {
  const total = fromFood + d.body(wanderer).risk;
  if (total === 0) return [];
  const strikes = (d6: () => number): boolean => rollAddedChance(total, d6).success;
  const audience = toldOfState(d, wanderer, d.ruleset.roles.disease);
  const struck = strikes(() => d.d6(audience, wanderer, 'disease', (face) => strikes(() => face)));
  d.emit('risk-checked', audience, 'W2.3', { wanderer, total, struck });
  const cause = fromFood > 0 ? 'bad-food' : 'infection';
  return struck ? strainOfRole(d.ruleset, 'disease', { by: d.rules.diseaseRise, cause, rule: 'W4.7' }) : [];
}

/** W4.1: each State is summed whole, and only then held to its stages. Every condition reads the stages from before. */
function sumStates(d: Decision, wanderer: WandererId, turn: Turn, now: Situation, spent: DaySpent): void {
  const { states, strains } = d.body(wanderer);
  const { action, dusk } = d.ruleset.influences;
  const rises: Strain[] = [
    ...toil(d, spent),
    ...influenced(d, wanderer, action, now, ({ actions }) => spent.did.filter((id) => actions?.includes(id)).length),
    ...influenced(d, wanderer, dusk, now),
    ...strains,
  ];
  const meal = takeMeal(d, wanderer, turn, now, rises);
  const all = [...rises, ...sickness(d, wanderer, meal.risk), ...meal.strains];
  for (const state of d.ruleset.states.all) {
    const from = stageOf(states, state.id);
    const to = heldToStages(state, from + sumOf(all, state.id));
    if (from === 0 && to === 0) continue;
    const causes = all.filter((strain) => strain.state === state.id);
    if (causes.length > 0) setStage(d, wanderer, state, to, causes, 'W4.1');
  }
  if (strains.length > 0) d.emit('marked', [wanderer], 'W4.1', { wanderer, marks: { strains: [] } });
}

/** W3.9: the sums, then recovery (W4.7). */
export function reckonDay(d: Decision): void {
  for (const wanderer of takingTurns(d.state)) {
    const turn = turnOf(d.world, wanderer);
    if (!turn) continue;
    const spent = daySpent(d, wanderer, turn);
    meetHardships(d, wanderer, spent);
    const now = { spent, ...situationOf(d.state, wanderer) };
    sumStates(d, wanderer, turn, now, spent);
    const summed = { ...now, states: d.body(wanderer).states };
    changeState(d, wanderer, ...influenced(d, wanderer, d.ruleset.influences.recovery, summed));
  }
}

/** W4.8 */
export function rollDeathDice(d: Decision): void {
  for (const wanderer of takingTurns(d.state)) {
    for (const state of d.ruleset.states.all) {
      const atWorst = isDeadly(state, stageOf(d.body(wanderer).states, state.id));
      if (atWorst && isActive(d.state, wanderer)) rollForLife(d, wanderer, state.id, 'W4.8');
    }
  }
}
