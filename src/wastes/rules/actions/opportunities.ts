import type { WandererId, WastesState } from '../../model/campaign.ts';
import { rulesetIn } from '../../model/house.ts';
import { actionIn, idleAction, type OrderSheet, SLOTS, type Slot } from '../../model/orders.ts';
import { type Bar, bar } from '../../model/refusals.ts';
import { handlingOf, turnOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { withAction } from '../../model/sheet-edits.ts';
import type { OpportunityRule, Ruleset } from '../../ruleset/index.ts';

// W9.8

/** A person who leads the Stories makes their own, and a suggestion each dawn for each wanderer would only pester them. */
export function offersOpportunities(state: WastesState): boolean {
  return state.land === 'seeded' && isOn(state, 'opportunities') && handlingOf(state, 'stories') === 'auto';
}

/** Those that were shown to a wanderer this dawn, until one has been taken. */
export function openOpportunities(state: WastesState, wanderer: WandererId): OpportunityRule[] {
  const { opportunities } = rulesetIn(state);
  const { annals, day } = state.world;
  const shown = annals[wanderer]?.opportunities;
  if (!shown || Object.values(turnOf(state.world, wanderer)?.did ?? {}).some((deed) => opportunities.get(deed)))
    return [];
  return Object.keys(shown).flatMap((id) => (shown[id] === day && opportunities.get(id)) || []);
}

export function opportunityBar(state: WastesState, wanderer: WandererId, id: string): Bar {
  const gone =
    rulesetIn(state).opportunities.get(id) && !openOpportunities(state, wanderer).some((open) => open.id === id);
  return gone ? bar('opportunity-gone', 'W9.8') : null;
}

export function slotsOfOpportunities({ opportunities }: Ruleset, sheet: OrderSheet): Slot[] {
  return SLOTS.filter((slot) => opportunities.get(actionIn(sheet, slot).id));
}

/** Each slot that has one goes back to what `before` had in it. */
export function withoutOpportunities(ruleset: Ruleset, sheet: OrderSheet, before: OrderSheet = {}): OrderSheet {
  return slotsOfOpportunities(ruleset, sheet).reduce((left, slot) => {
    const former = actionIn(before, slot);
    return withAction(left, slot, ruleset.opportunities.get(former.id) ? { id: idleAction(slot) } : former);
  }, sheet);
}
