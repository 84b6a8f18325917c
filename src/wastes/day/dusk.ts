import { rollAddedChance } from '../../dice/chance.ts';
import type { Decision } from '../engine/decision.ts';
import type { Strain, Turn, WandererId } from '../model/campaign.ts';
import { holds } from '../model/inventory.ts';
import { actionIn, type Effort, SLOTS } from '../model/orders.ts';
import { isActive, takingTurns, turnOf } from '../model/roster.ts';
import { rollForLife } from '../rules/battle/death.ts';
import { atHand } from '../rules/items.ts';
import { hasStructure, isColdTonight } from '../rules/land.ts';
import { takeMeal } from '../rules/meals.ts';
import { changeState, effortOf, heldToStages, sumOf } from '../rules/states.ts';
import { STATES } from '../ruleset/index.ts';

/** W4.3 */
const WEIGHTS: Readonly<Record<Effort, number>> = { calm: 0, simple: 1, heavy: 2 };

/** W4.4. A Sleep that was lost to a Battle gives no relief, but it does count here (W8.1). */
function isSleepless({ sheet, did, woken }: Turn): boolean {
  const layDown = SLOTS.some(
    (slot) => did[slot] === 'sleep' || (did[slot] === 'fight' && actionIn(sheet, slot).id === 'sleep'),
  );
  return !layDown && !woken;
}

/** W4.3 and W4.4, which do not apply to a Leg (W7.2). */
function toil(d: Decision, turn: Turn): Strain[] {
  const { did, journey } = turn;
  if (journey) return [];
  const { restRelief, maxRestRelief, sleeplessFatigue } = d.rules;
  const deeds = Object.values(did);
  const scaled = Math.floor(deeds.reduce((sum, deed) => sum + WEIGHTS[effortOf(deed)], 0) / 2);
  const work = d.state.settings.options.fatigue === 'flat' ? Math.min(1, scaled) : scaled;
  const rests = deeds.filter((deed) => deed === 'sleep' || deed === 'rest').length;
  return [
    { state: 'fatigue', by: work, cause: 'work', rule: 'W4.3' },
    { state: 'fatigue', by: -Math.min(maxRestRelief, rests * restRelief), cause: 'rest', rule: 'W4.4' },
    { state: 'fatigue', by: isSleepless(turn) ? sleeplessFatigue : 0, cause: 'sleepless', rule: 'W4.4' },
  ];
}

/** W4.6 */
function night(d: Decision, wanderer: WandererId, { byFire }: Turn): Strain {
  const { at } = d.body(wanderer);
  const frozen =
    isColdTonight(d.state, at) &&
    !byFire.includes('night') &&
    !holds(atHand(d.state, wanderer), d.pack, (item) => item.warm) &&
    !hasStructure(d.state, at, (structure) => structure.warm);
  return frozen
    ? { state: 'cold', by: d.rules.coldRise, cause: 'cold-night', rule: 'W4.6' }
    : { state: 'cold', by: -d.rules.coldRelief, cause: 'warm-night', rule: 'W4.6' };
}

/** W2.3, W4.7: the day's Chances +N, checked once. */
function sickness(d: Decision, wanderer: WandererId, fromFood: number): Strain[] {
  const total = fromFood + d.body(wanderer).risk;
  if (total === 0) return [];
  const strikes = (d6: () => number): boolean => rollAddedChance(total, d6).success;
  const audience = d.toldOf(wanderer);
  const struck = strikes(() => d.d6(audience, wanderer, 'disease', (face) => strikes(() => face)));
  d.emit('risk-checked', audience, 'W2.3', { wanderer, total, struck });
  const cause = fromFood > 0 ? 'bad-food' : 'infection';
  return struck ? [{ state: 'disease', by: d.rules.diseaseRise, cause, rule: 'W4.7' }] : [];
}

/** W4.1: each State is summed whole, and only then held to its stages. */
function sumStates(d: Decision, wanderer: WandererId, turn: Turn): void {
  const { states, strains } = d.body(wanderer);
  const rises: Strain[] = [
    ...toil(d, turn),
    { state: 'thirst', by: d.rules.dailyThirst, cause: 'daily', rule: 'W4.5' },
    { state: 'hunger', by: d.rules.dailyHunger, cause: 'daily', rule: 'W4.5' },
    ...strains,
    night(d, wanderer, turn),
  ];
  const meal = takeMeal(d, wanderer, turn, rises);
  const all = [...rises, ...sickness(d, wanderer, meal.risk), ...meal.strains].filter(({ by }) => by !== 0);
  for (const state of STATES) {
    const from = states[state];
    const to = heldToStages(from + sumOf(all, state));
    if (from === 0 && to === 0) continue;
    const causes = all.filter((strain) => strain.state === state);
    if (causes.length > 0) d.emit('state-changed', d.toldOf(wanderer), 'W4.1', { wanderer, state, from, to, causes });
  }
  if (strains.length > 0) d.emit('marked', [wanderer], 'W4.1', { wanderer, marks: { strains: [] } });
}

/** W4.7 */
function recover(d: Decision, wanderer: WandererId, { did }: Turn): void {
  const { thirst, hunger, wounds } = d.body(wanderer).states;
  const calm = Object.values(did).filter((deed) => effortOf(deed) === 'calm').length;
  if (calm < d.rules.recoveryCalmActions || thirst > 0 || hunger > 0) return;
  const state = wounds > 0 ? 'wounds' : 'disease';
  changeState(d, wanderer, { state, by: -d.rules.recoveryRelief, cause: 'recovery', rule: 'W4.7' });
}

/** W3.9: the sums, then recovery. */
export function reckonDay(d: Decision): void {
  for (const wanderer of takingTurns(d.state)) {
    const turn = turnOf(d.world, wanderer);
    if (!turn) continue;
    sumStates(d, wanderer, turn);
    recover(d, wanderer, turn);
  }
}

/** W4.8 */
export function rollDeathDice(d: Decision): void {
  for (const wanderer of takingTurns(d.state)) {
    for (const state of STATES) {
      const atWorst = d.body(wanderer).states[state] >= d.rules.deathStage;
      if (atWorst && isActive(d.state, wanderer)) rollForLife(d, wanderer, state, 'W4.8');
    }
  }
}
