import type { Wanderer, WastesState } from '../../model/campaign.ts';
import { distanceBetween, keyOf, stepFrom } from '../../model/grid.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import { actionIn, idleAction, type OrderSheet, readAction, SLOTS, writeAction } from '../../model/orders.ts';
import { orderDayOf } from '../../model/roster.ts';
import { sameMoves, withLeg, withWood } from '../../model/sheet-edits.ts';
import { stateBar } from '../states.ts';
import { followRoad, type RoadDay } from '../travel/following.ts';
import { endsTheRoad, type Mileposts, milepostsOf, seesRoadAhead } from '../travel/mileposts.ts';
import { roadsFrom, stepHere, travelBar } from '../travel/road.ts';

/** What became of yesterday's walk: it is over, it never began, or the road has something to say. */
export type WalkNote = 'moved' | 'unmoved' | 'off-road' | 'bend' | NonNullable<RoadDay['note']>;

/** W7.11: only one who is bound for the road's end lets the posts choose for them. */
function postsFollowed(state: WastesState, body: Wanderer): Mileposts | undefined {
  const pack = packOf(state);
  const bound = Object.values(pack.aims).some(
    (aim) => body.flags[aim.flag ?? ''] !== undefined && endsTheRoad(aim, pack),
  );
  return bound ? milepostsOf(state, body) : undefined;
}

/** Each `travel` takes the next of `ways` and, when they run out, becomes Rest. */
function steered(sheet: OrderSheet, ways: RoadDay['ways']): OrderSheet {
  const left = [...ways];
  const actions = SLOTS.slice(0, sheet.actions?.length ?? 0).map((slot) => {
    const action = actionIn(sheet, slot);
    if (action.id !== 'travel') return writeAction(action);
    const direction = left.shift();
    return writeAction(direction ? { ...action, direction } : { id: idleAction(slot) });
  });
  return { ...sheet, actions };
}

/** The camp's fire stays behind. */
function staying(sheet: OrderSheet): OrderSheet {
  return withWood(sheet.leg ? withLeg(sheet, undefined) : steered(sheet, []), 'night', 0);
}

/**
 * Yesterday's orders, as they would go on from here. A day on the road goes on along it (W7.6). Whoever took a Leg has
 * got where they were going, unless that is the long road and they are bound for its end.
 */
export function walkingOn(
  state: WastesState,
  body: Wanderer,
  yesterday: OrderSheet,
): { readonly sheet: OrderSheet; readonly note?: WalkNote } {
  if (sameMoves(yesterday, {})) return { sheet: yesterday };
  const step = stepHere(state, body);
  const moved = state.world.annals[body.id]?.lastStep?.day === orderDayOf(state.world) - 1;
  const stopped = { sheet: staying(yesterday), note: moved ? 'moved' : 'unmoved' } as const;
  if (travelBar(state, body, undefined) || stateBar(rulesetIn(state), body.states, 'travel')) return stopped;

  const { ways: posts = {}, rejoin } = postsFollowed(state, body) ?? {};
  const posted = posts[keyOf(body.at)];
  const sheet: OrderSheet =
    yesterday.leg && posted
      ? { ...withLeg(yesterday, undefined), actions: [{ travel: posted }, { travel: posted }] }
      : yesterday;
  const meant = (sheet.actions ?? []).map(readAction).filter(({ id }) => id === 'travel');
  // One whom a Story or a Battle held up still means to go the way that they ordered.
  const kept = (yesterday.leg || !moved) && roadsFrom(state, body.at).find((way) => way === meant[0]?.direction);
  const heading = kept || step?.direction;
  if (meant.length === 0 || !heading) return stopped;

  const chart = { places: state.world.maps[body.id] ?? {}, whole: seesRoadAhead(state, body) };
  const { ways, note, leg } = followRoad(chart, {
    from: body.at,
    heading,
    fixed: !!kept,
    travels: meant.length,
    posts,
  });
  if (leg) return { sheet: withLeg(sheet, leg), note };
  const [first] = ways;
  if (!first) return { sheet: staying(sheet), note };
  if (rejoin && distanceBetween(stepFrom(body.at, first), rejoin) > distanceBetween(body.at, rejoin))
    return { sheet: staying(sheet), note: 'off-road' };
  const turns = ways.some((way, at) => way !== meant[at]?.direction);
  return { sheet: steered(sheet, ways), note: note ?? (turns ? 'bend' : undefined) };
}
