import { memo } from '../../game/memo.ts';
import type { SeenPlace, Stock, WandererId, WastesState } from '../model/campaign.ts';
import { distanceBetween, type Point } from '../model/grid.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { bodyOf } from '../model/roster.ts';
import { isOn } from '../model/settings.ts';
import { siteOf } from '../model/sites.ts';
import { type Conditions, type Situation, unmet } from '../ruleset/index.ts';
import { phaseOf } from './fire.ts';
import { atHand } from './items.ts';
import { hasSafeWater, placeOf } from './land.ts';
import { isHidden } from './states.ts';

/** With no prototype, V8 makes it a hash table at once, and not a new shape for each order of the items. */
function tallyOf(stock: Stock): Situation['items'] {
  const counts: Record<string, number> = Object.create(null);
  for (const { item, count } of stock) counts[item] = (counts[item] ?? 0) + count;
  return counts;
}

/** What a pack's conditions may ask about a wanderer. A settler's is their master's, but for the Place and the things. */
export function situationOf(state: WastesState, id: WandererId, settler?: { at: Point; stock: Stock }): Situation {
  const body = bodyOf(state, id);
  const { day } = state.world;
  const at = settler?.at ?? body.at;
  const { terrain, landmark } = placeOf(state, at);
  const site = siteOf(state.world, at);
  const settlers = state.world.settlers.filter(({ master }) => master === id);
  return {
    day,
    items: tallyOf(settler?.stock ?? atHand(state, id)),
    states: body.states,
    tops: rulesetIn(state).tops,
    flags: body.flags,
    terrain,
    landmark,
    structures: site.structures,
    water: hasSafeWater(state, at),
    shelter: site.shelter !== null,
    fire: phaseOf(site.fire) !== 'out',
    settlers: settlers.length,
    household: settlers.flatMap(({ entry }) => entry ?? []),
    reputation: isOn(state, 'reputation') ? (body.reputation ?? 0) : 0,
    hardships: state.world.annals[id]?.omens?.flatMap(({ hardship, from, to }) =>
      from <= day && day <= to ? hardship : [],
    ),
    distance: distanceBetween(body.began.at, at),
  };
}

const visitedOf = memo((map: Readonly<Record<string, SeenPlace>>) =>
  Object.values(map).filter(({ visited }) => visited),
);

/** W9.6: what a wanderer has built at home, and how far they have been, is theirs wherever they are. */
export function attainmentOf(state: WastesState, id: WandererId): Situation {
  const now = situationOf(state, id);
  const { home, began } = bodyOf(state, id);
  const map = state.world.maps[id];
  return {
    ...now,
    structures: home ? [...now.structures, ...siteOf(state.world, home).structures] : now.structures,
    distance: (map ? visitedOf(map) : []).reduce(
      (farthest, { at }) => Math.max(farthest, distanceBetween(began.at, at)),
      now.distance,
    ),
  };
}

function detailOf(needs: Conditions, need: keyof Conditions, now: Situation): string | undefined {
  if (need === 'items')
    return Object.entries(needs.items ?? {}).find(([id, count]) => (now.items[id] ?? 0) < count)?.[0];
  if (need === 'structures') return needs.structures?.find((id) => !now.structures.includes(id));
  if (need === 'atLeast' || need === 'atMost') return Object.keys(needs[need] ?? {})[0];
  if (need === 'food' || need === 'minReputation' || need === 'maxReputation') return String(needs[need]);
  return need === 'property' ? needs.property : undefined;
}

export function needsBar(
  state: WastesState,
  needs: Conditions | undefined,
  now: Situation,
  rule: string,
): WastesRefusal | null {
  const need = unmet(needs, now, packOf(state).items);
  if (!needs || !need) return null;
  const detail = detailOf(needs, need, now);
  if ((need === 'atLeast' || need === 'atMost') && isHidden(rulesetIn(state), detail ?? null))
    return bar('unable', rule);
  const count = (need === 'items' && detail && needs.items?.[detail]) || 1;
  const amounts = count > 1 && { count, has: now.items[detail ?? ''] ?? 0 };
  return bar('needs-unmet', rule, { need, ...(detail && { detail }), ...amounts });
}
