import { blankState } from '../../engine/evolve/table.ts';
import { BLANK_ANNALS } from '../../engine/evolve/wanderers.ts';
import type { Person, Place, SeenPlace, Site, Wanderer, WandererId, WastesState } from '../../model/campaign.ts';
import { keyOf, neighboursOf, squareAround } from '../../model/grid.ts';
import { actionIn, FIRST_STANDING, type OrderSheet, SLOTS } from '../../model/orders.ts';
import { DEFAULT_SETTINGS } from '../../model/settings.ts';
import { siteOf } from '../../model/sites.ts';
import { ROAD_STRIDE } from '../../rules/travel/road.ts';
import type { Pack } from '../../ruleset/index.ts';
import type { WandererView, WastesView } from '../../view/types.ts';

/** Another wanderer as far as one can see them: where they stand, and how they look. They take nothing, and rest. */
function bystanders(view: WastesView, own: Wanderer, ids: readonly string[]): { person: Person; body: Wanderer }[] {
  return view.roster.flatMap(({ id, name, gender, shielded, alive, sight }) => {
    if (id === own.id || !ids.includes(id)) return [];
    const standing = { ...FIRST_STANDING, sheet: { drink: 0, eat: [] } };
    const person: Person = {
      id,
      name,
      gender,
      about: '',
      member: null,
      status: 'admitted',
      absent: false,
      shielded,
      standing,
      destination: null,
    };
    const body: Wanderer = {
      ...own,
      id,
      // One who is out of sight is somewhere else, and it does not matter where.
      at: sight?.at ?? [own.at[0], own.at[1] + 1000],
      states: sight?.states ?? own.states,
      death: alive ? null : { day: view.day, cause: 'guide', returnsOn: null },
      home: null,
      items: [],
      fate: 0,
      out: false,
      owes: [],
      strains: [],
      risk: 0,
      sortie: null,
      route: null,
    };
    return { person, body };
  });
}

function byId<Value>(bodies: readonly Wanderer[], make: (body: Wanderer) => Value): Record<WandererId, Value> {
  return Object.fromEntries(bodies.map((body) => [body.id, make(body)]));
}

/**
 * The game as one player could rebuild it from their view: the Places they know in a blank land, a Guide who does
 * nothing, and of the others only those in `named`. It is built up from the view, so no secret can be in it.
 */
export function imagine(
  view: WastesView,
  pack: Pack,
  own: WandererView,
  known: readonly SeenPlace[],
  named: readonly string[] = [],
): WastesState {
  const settings = { ...DEFAULT_SETTINGS, options: view.settings.options, resolveWhenReady: false, tutorial: false };
  const blank = blankState({ seed: '', land: 'blank', pack, settings, guided: true });
  const others = bystanders(view, own.body, named);
  const bodies = [own.body, ...others.map(({ body }) => body)];
  const here = view.places.filter(({ at }) => keyOf(at) === keyOf(own.body.at));
  const map = Object.fromEntries(known.map((place) => [keyOf(place.at), place]));
  // A Shelter out of sight is known to stand, but not what is in it.
  const shelters = [
    ...known.flatMap(({ at, shelter }) => (shelter ? [at] : [])),
    ...(own.body.home ? [own.body.home] : []),
  ];
  const sites = [
    ...shelters.map((at): Site => ({ ...siteOf(blank.world, at), shelter: { name: null } })),
    ...here.map(({ site }) => site),
  ];
  const opportunities = Object.fromEntries(own.opportunities.map(({ id }) => [id, view.day]));
  const annals = { ...BLANK_ANNALS, omens: own.hardships, opportunities };
  return {
    ...blank,
    roster: [{ ...own.person, shielded: false }, ...others.map(({ person }) => person)],
    painted: { ...map, ...Object.fromEntries(here.map(({ at, place }) => [keyOf(at), place])) },
    world: {
      ...blank.world,
      day: view.day,
      hour: view.hour,
      coldNight: view.coldNight,
      wanderers: byId(bodies, (body) => body),
      sites: Object.fromEntries(sites.map((site) => [keyOf(site.at), site])),
      maps: byId(bodies, () => map),
      settlers: own.settlers,
      annals: byId(bodies, (body) => (body === own.body ? annals : BLANK_ANNALS)),
    },
  };
}

const BARE_ROAD: Place = { terrain: 'road', water: false, food: false, barren: true };

/**
 * W7.6: for a sheet that travels, the road is taken to go on wherever nothing is known against it. It is seen from any
 * Place beside it, so it does not run unseen past one where the wanderer has stood.
 */
export function withRoadAhead(
  state: WastesState,
  { body, nearby, options }: WandererView,
  sheet: OrderSheet,
): WastesState {
  const travels = SLOTS.filter((slot) => actionIn(sheet, slot).id === 'travel').length;
  if (travels === 0 || options.roadSeen) return state;
  const trodden = [body.at, ...Object.values(nearby).flatMap(({ at, visited }) => (visited ? [at] : []))];
  const roadless = new Set(trodden.flatMap((at) => neighboursOf(at).map(keyOf)));
  const open = squareAround(body.at, travels * ROAD_STRIDE).filter((at) => !roadless.has(keyOf(at)));
  return { ...state, painted: { ...Object.fromEntries(open.map((at) => [keyOf(at), BARE_ROAD])), ...state.painted } };
}
