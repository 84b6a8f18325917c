import type { WandererId, WastesState } from '../model/campaign.ts';
import { rulesetIn } from '../model/house.ts';
import { bodyOf } from '../model/roster.ts';
import { openOpportunities } from '../rules/actions/opportunities.ts';
import { oddsOfResults } from '../rules/actions/pack-actions.ts';
import { penaltyOf } from '../rules/states.ts';
import { stakeOf } from '../rules/stories/stakes.ts';
import type { OpportunityView } from './types.ts';

/** W9.8. Once the day is under way, the orders that are being written are for a day on which these are gone. */
export function opportunitiesOf(state: WastesState, wanderer: WandererId): OpportunityView[] {
  const { states, death } = bodyOf(state, wanderer);
  if (state.world.today || death) return [];
  return openOpportunities(state, wanderer).map((rule) => ({
    id: rule.id,
    results: oddsOfResults(rule, penaltyOf(rulesetIn(state), states, rule.id)).map(({ odds, result }) => ({
      odds,
      stake: stakeOf(state, wanderer, result),
    })),
  }));
}
