import { type Direction, keyOf, type Point, stepFrom } from '../../model/grid.ts';
import { actionIn, type OrderSheet, SLOTS, type Slot } from '../../model/orders.ts';
import { ROAD_STRIDE } from '../../rules/travel/road.ts';
import { findsIn } from '../../rules/work/finding.ts';
import { type Pack, rulesetOf, type Work } from '../../ruleset/index.ts';
import type { WandererView } from '../../view/types.ts';

/** W7.6. A road is seen from the Place beside it, so it is only past the first step that the map may not tell. */
function alongRoad(map: WandererView['nearby'], from: Point, direction: Direction): Point {
  let at = from;
  for (let step = 0; step < ROAD_STRIDE; step++) {
    const next = stepFrom(at, direction);
    const place = map[keyOf(next)];
    if (place ? place.terrain !== 'road' : step === 0) break;
    at = next;
  }
  return at;
}

/** Where a sheet has a wanderer spend a slot (W7.6, W7.9), by their own map. */
function whereIn({ body, nearby }: WandererView, sheet: OrderSheet, slot: Slot): Point {
  let base = body.sortie?.from ?? body.at;
  let at = base;
  for (const earlier of SLOTS.slice(0, SLOTS.indexOf(slot))) {
    const { id, direction } = actionIn(sheet, earlier);
    const away = at !== base;
    if (id === 'travel' && direction && !away) base = alongRoad(nearby, base, direction);
    at = id === 'sortie' && direction && !away ? stepFrom(base, direction) : base;
  }
  return at;
}

/**
 * What a kind of work may find where it will be done: in the Place of that slot or, with no slot, at the settlers'
 * home. In a Place that the wanderer has not seen, it is whatever any land may give.
 */
export function findsFor(me: WandererView, pack: Pack, work: Work, sheet: OrderSheet, slot?: Slot): readonly string[] {
  const place = me.nearby[keyOf(slot ? whereIn(me, sheet, slot) : (me.body.home ?? me.body.at))];
  if (place) return findsIn(pack, place, work);
  return [...new Set(rulesetOf(pack).terrains.all.flatMap(({ id }) => findsIn(pack, { terrain: id }, work)))];
}
