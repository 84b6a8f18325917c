import type { Decision } from '../../engine/decision.ts';
import type { Omen, SeenPlace, WandererId, WastesState } from '../../model/campaign.ts';
import { distanceBetween, keyOf, type Point, squareAround } from '../../model/grid.ts';
import { packOf } from '../../model/house.ts';
import { entryOf, type Hardship, type Tidings } from '../../ruleset/index.ts';
import { placeOf } from '../land.ts';
import { lookAt, reveal } from '../travel/sight.ts';

export interface Looming extends Omen {
  readonly rule: Hardship;
}

/** W9.5: the hardships that are announced to a wanderer and not yet over, the nearest first. */
export function hardshipsAhead(state: WastesState, id: WandererId): Looming[] {
  const { annals, day } = state.world;
  return (annals[id]?.omens ?? [])
    .flatMap((omen) => {
      const rule = omen.to >= day && entryOf(packOf(state).hardships ?? {}, omen.hardship);
      return rule ? { ...omen, rule } : [];
    })
    .sort((one, other) => one.from - other.from);
}

/** One that is already on its way keeps its day. */
function announce(d: Decision, wanderer: WandererId, hardship: string): void {
  const rule = entryOf(d.pack.hardships ?? {}, hardship);
  if (!rule || hardshipsAhead(d.state, wanderer).some((omen) => omen.hardship === hardship)) return;
  const from = d.world.day + rule.warning;
  const omen = { hardship, from, to: from + rule.days - 1, at: d.body(wanderer).at };
  d.emit('hardship-announced', [wanderer], 'W9.5', { wanderer, omen });
}

/** W9.6: the Places that a wanderer has heard of and not yet stood in. */
export function rumouredPlaces({ world }: WastesState, id: WandererId): SeenPlace[] {
  return (world.annals[id]?.rumours ?? []).flatMap((at) => {
    const place = world.maps[id]?.[keyOf(at)];
    return place && !place.visited ? place : [];
  });
}

/** No rumour comes from farther than so many Legs. */
const EARSHOT = 16;

function nearest(state: WastesState, from: Point, wanted: (at: Point) => boolean, landmark: string): Point | undefined {
  return squareAround(from, EARSHOT)
    .filter((at) => distanceBetween(from, at) <= EARSHOT)
    .sort((one, other) => distanceBetween(from, one) - distanceBetween(from, other))
    .find((at) => placeOf(state, at).landmark === landmark && wanted(at));
}

function spreadRumour(d: Decision, wanderer: WandererId, landmark: string): void {
  const isNew = (at: Point): boolean => !d.world.maps[wanderer]?.[keyOf(at)]?.visited;
  if (rumouredPlaces(d.state, wanderer).some((place) => place.landmark === landmark)) return;
  const at = nearest(d.state, d.body(wanderer).at, isNew, landmark);
  if (!at) return;
  reveal(d, wanderer, [at], 'story');
  d.emit('rumour-heard', [wanderer], 'W9.6', { wanderer, place: lookAt(d.state, at) });
}

/** What a Story makes known as it begins, whatever is chosen in it. */
export function bringTidings(d: Decision, group: readonly WandererId[], { announces, rumour }: Tidings): void {
  for (const wanderer of group) {
    if (announces) announce(d, wanderer, announces);
    if (rumour) spreadRumour(d, wanderer, rumour);
  }
}
