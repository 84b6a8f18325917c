import type { SeenPlace } from '../../model/campaign.ts';
import { type Direction, keyOf, type Point, samePoint, stepFrom, turned } from '../../model/grid.ts';
import { actionIn, type OrderSheet, SLOTS, type Slot } from '../../model/orders.ts';
import { alongRoad, type Chart, passesTurn, waysFrom } from '../../rules/travel/following.ts';
import type { WandererView } from '../../view/types.ts';

const chartOf = ({ nearby, options }: WandererView): Chart => ({ places: nearby, whole: options.roadSeen === true });

/** Where a sheet has a wanderer spend a slot (W7.6, W7.9), by their own map, and the way that brought them there. */
export function whereIn(me: WandererView, sheet: OrderSheet, slot: Slot): { at: Point; heading?: Direction } {
  let base = me.body.sortie?.from ?? me.body.at;
  let at = base;
  let { heading } = me;
  // W9.1: the first slots pay for Stories and Battles, whatever is ordered in them.
  for (const earlier of SLOTS.slice(me.body.owes.length, SLOTS.indexOf(slot))) {
    const { id, direction } = actionIn(sheet, earlier);
    const away = at !== base;
    if (id === 'travel' && direction && !away && me.options.roads.length > 0) {
      const landing = alongRoad(chartOf(me), base, direction);
      if (landing !== base) heading = direction;
      base = landing;
    }
    at = id === 'sortie' && direction && !away ? stepFrom(base, direction) : base;
  }
  return { at, heading };
}

export interface RoadWay {
  readonly direction: Direction;
  /** Where it ends, if that has been seen. */
  readonly to: SeenPlace | undefined;
  /** The mileposts point this way (W7.11), or do so only as far as a fork that it would pass, or it is the way that one came. */
  readonly lead: 'posted' | 'overshoots' | 'back' | undefined;
}

/** W7.6: the ways that a `travel` may take in a slot, from wherever the earlier slots lead. The way back is last. */
export function roadWaysIn(me: WandererView, sheet: OrderSheet, slot: Slot): RoadWay[] {
  const { at, heading } = whereIn(me, sheet, slot);
  const { roads } = me.options;
  const chart = chartOf(me);
  return (roads.length === 0 || samePoint(at, me.body.at) ? roads : waysFrom(chart, at))
    .map((direction): RoadWay => {
      const back = heading && direction === turned(heading, 2) ? 'back' : undefined;
      const landing = alongRoad(chart, at, direction);
      const to = landing === at ? undefined : me.nearby[keyOf(landing)];
      const posts = me.mileposts?.ways ?? {};
      if (posts[keyOf(at)] !== direction) return { direction, to, lead: back };
      return { direction, to, lead: passesTurn(chart, at, direction, posts) ? 'overshoots' : 'posted' };
    })
    .sort((one, other) => Number(one.lead === 'back') - Number(other.lead === 'back'));
}
