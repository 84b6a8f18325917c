import type { WandererId, WastesState } from '../model/campaign.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import { actionIn, type Slot } from '../model/orders.ts';
import { reject } from '../model/refusals.ts';
import { bodyOf, turnOf } from '../model/roster.ts';
import { isOn } from '../model/settings.ts';
import { attainmentOf } from '../rules/situation.ts';
import { isDeadly, stageOfRole, stateOfRole } from '../rules/states.ts';
import { imperilledBy } from '../rules/stories/hardships.ts';
import { isGuarded } from '../rules/work/guarding.ts';
import { aimProgress, type GuideMemory, memoryOf } from './guide/index.ts';

function isSpentBy(state: WastesState, wanderer: WandererId, stages: number): boolean {
  const ruleset = rulesetIn(state);
  const fatigue = stageOfRole(ruleset, bodyOf(state, wanderer).states, 'fatigue');
  return isDeadly(stateOfRole(ruleset, 'fatigue'), fatigue + stages);
}

/** All that the automatic Guide bears in mind about a wanderer at this moment. */
export function recall(state: WastesState, wanderer: WandererId): GuideMemory {
  const { day } = state.world;
  const annals = state.world.annals[wanderer] ?? reject('unknown-wanderer');
  const body = bodyOf(state, wanderer);
  return {
    ...memoryOf(body, annals, packOf(state)),
    familiar: state.settings.familiar,
    omens: isOn(state, 'omens'),
    fates: body.fate,
    alone: state.roster.length === 1,
    onSortie: body.sortie !== null,
    ...(isOn(state, 'tricks') && {
      spared: annals.lastBattle === day || isSpentBy(state, wanderer, 1),
      breather: annals.lastBattle === day - 1,
      guarded: isGuarded(state, body.at),
      lastFoe: annals.lastFoe,
    }),
  };
}

/** W8.8: one of them has given this slot to an opportunity, or to a hardship's answer. A Battle would undo their plan for the day. */
export function isPrized(state: WastesState, group: readonly WandererId[], slot: Slot): boolean {
  if (!isOn(state, 'tricks') || slot === 'night') return false;
  return group.some((id) => {
    const turn = turnOf(state.world, id);
    if (!turn || turn.journey || turn.did[slot]) return false;
    const { id: action } = actionIn(turn.sheet, slot);
    return (
      rulesetIn(state).opportunities.get(action) !== undefined || imperilledBy(state, id, slot, 'fight').length > 0
    );
  });
}

/** W8.8: a Battle at the end of a day's Travel takes the night's Sleep too, and so tires twice. */
export function needsSleep(state: WastesState, group: readonly WandererId[], slot: Slot): boolean {
  return slot === 'night' && isOn(state, 'tricks') && group.some((id) => isSpentBy(state, id, 2));
}

/** W9.6: from the moment that an aim is reached until the next day is played, so that nothing stands before its ending. */
export function isTriumphant(state: WastesState, wanderer: WandererId): boolean {
  if (!isOn(state, 'omens')) return false;
  const { milestones, day, today } = state.world;
  return aimProgress(attainmentOf(state, wanderer), packOf(state)).some(({ aim, reached }) => {
    const told = milestones.find((past) => past.kind === 'aim' && past.aim === aim);
    return told ? !today && told.wanderer === wanderer && told.day >= day - 1 : reached;
  });
}
