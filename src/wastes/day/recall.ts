import type { WandererId, WastesState } from '../model/campaign.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import { actionIn, type Slot } from '../model/orders.ts';
import { reject } from '../model/refusals.ts';
import { bodyOf, turnOf } from '../model/roster.ts';
import { isOn } from '../model/settings.ts';
import { isDeadly, stageOfRole, stateOfRole } from '../rules/states.ts';
import { imperilledBy } from '../rules/stories/hardships.ts';
import { isGuarded } from '../rules/work/guarding.ts';
import { type GuideMemory, memoryOf } from './guide/index.ts';

/** All that the automatic Guide bears in mind about a wanderer at this moment. */
export function recall(state: WastesState, wanderer: WandererId): GuideMemory {
  const { day } = state.world;
  const annals = state.world.annals[wanderer] ?? reject('unknown-wanderer');
  const [body, ruleset] = [bodyOf(state, wanderer), rulesetIn(state)];
  const spent = isDeadly(stateOfRole(ruleset, 'fatigue'), stageOfRole(ruleset, body.states, 'fatigue') + 1);
  return {
    ...memoryOf(body, annals, packOf(state)),
    familiar: state.settings.familiar,
    omens: isOn(state, 'omens'),
    fates: body.fate,
    alone: state.roster.length === 1,
    onSortie: body.sortie !== null,
    ...(isOn(state, 'tricks') && {
      spared: annals.lastBattle === day || spent,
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
