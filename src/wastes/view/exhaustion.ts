import type { Dice } from '../../dice/dice.ts';
import { THE_APP } from '../../game/people.ts';
import { reckonDay } from '../day/dusk.ts';
import { Decision } from '../engine/decision.ts';
import type { Deed, Turn, WandererId, WastesState } from '../model/campaign.ts';
import { actionIn, SLOTS } from '../model/orders.ts';
import { turnOf } from '../model/roster.ts';
import { type ActionPrice, tireOnLeg } from '../rules/action-cost.ts';
import { changeState, isDeadly, stageOfRole, stateOfRole, strain, strainOfRole } from '../rules/states.ts';
import { withoutHiddenStages } from './hidden-states.ts';

/** No Chance comes up, so that the warning is given only for what is sure. */
const LOW_DICE: Dice = { face: () => 1 };

/** What an answer in the middle of a day would add to the orders. */
export interface Exertion {
  readonly deed?: Deed | undefined;
  readonly price?: ActionPrice | undefined;
  /** Stages of Fatigue that come at once, and those that wait for the day's sums. */
  readonly atOnce?: number | undefined;
  readonly atDusk?: number;
}

/** The day as if the rest of its orders were carried out. Their work is not played, since only its effort counts here. */
function withDayDone(state: WastesState, id: WandererId, turn: Turn, { deed, price }: Exertion): WastesState {
  const did = SLOTS.map((slot) => {
    const taken = price?.kind === 'slot' && price.slot === slot ? deed : undefined;
    return [slot, taken ?? turn.did[slot] ?? actionIn(turn.sheet, slot).id];
  });
  const done = turn.journey ? turn : { ...turn, did: Object.fromEntries(did) };
  return { ...state, world: { ...state.world, today: { step: 0, order: [id], turns: { [id]: done } } } };
}

/** W4.8: whether the day would then end with the Death Die for Fatigue. The forecast cannot say, for it knew of no Story or Battle. */
export function wouldExhaust(state: WastesState, id: WandererId, exertion: Exertion): boolean {
  const turn = turnOf(state.world, id);
  if (!turn || state.world.hour === 'dusk') return false;
  const { deed, price, atOnce = 0, atDusk = 0 } = exertion;
  const context = { actor: THE_APP, now: 0, dice: LOW_DICE, members: [] };
  const d = new Decision(withDayDone(withoutHiddenStages(state), id, turn, exertion), context);
  const term = { cause: 'story', rule: 'W9.2' } as const;
  if (deed && price?.kind === 'leg') tireOnLeg(d, id, deed);
  changeState(d, id, ...strainOfRole(d.ruleset, 'fatigue', { ...term, by: atOnce }));
  strain(d, id, ...strainOfRole(d.ruleset, 'fatigue', { ...term, by: atDusk }));
  reckonDay(d);
  return isDeadly(stateOfRole(d.ruleset, 'fatigue'), stageOfRole(d.ruleset, d.body(id).states, 'fatigue'));
}
