import { capitalised } from '../../game/letters.ts';
import { memo } from '../../game/memo.ts';
import type { Place, WastesState } from '../model/campaign.ts';
import { keyOf, type Point } from '../model/grid.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import { siteOf } from '../model/sites.ts';
import { nameIn, type Pack, PLAIN, type Structure, terrainOf, textIn } from '../ruleset/index.ts';
import { coldNight, placeAt, type WorldPlace } from './world/world.ts';

const BARREN_PLAIN: Place = { terrain: 'plain', water: false, food: false, barren: true };

const named = memo((pack: Pack) =>
  memo(({ epithet, ...place }: WorldPlace): Place => {
    const landmark = place.landmark && pack.landmarks[place.landmark];
    if (!landmark) return place;
    const ending = epithet && pack.epithets[epithet];
    const names = pack.languages.map((language) => {
      const name = nameIn(landmark.name, language) + (ending ? ` ${textIn(ending, language)}` : '');
      return [language, capitalised(name)];
    });
    return Object.assign({}, place, { name: Object.fromEntries(names) });
  }),
);

/** W7.1: the true nature of a Place. Players know only what is in their maps. */
export function placeOf(state: WastesState, at: Point): Place {
  const place =
    state.painted[keyOf(at)] ??
    (state.land === 'blank' ? BARREN_PLAIN : named(state.pack)(placeAt(state.seed, at, state.pack)));
  return rulesetIn(state).terrains.get(place.terrain) ? place : { ...place, terrain: PLAIN };
}

export function hasStructure(state: WastesState, at: Point, wanted: (structure: Structure) => unknown): boolean {
  const { structures } = packOf(state);
  return siteOf(state.world, at).structures.some((id) => structures[id] && wanted(structures[id]));
}

export function hasSafeWater(state: WastesState, at: Point): boolean {
  return placeOf(state, at).water || hasStructure(state, at, (structure) => structure.water);
}

/** W4.6 */
export function isColdTonight(state: WastesState, at: Point): boolean {
  const place = placeOf(state, at);
  return state.world.coldNight || place.cold === true || terrainOf(rulesetIn(state), place.terrain).cold === true;
}

export function hasColdWeather(state: WastesState, day: number): boolean {
  return state.land === 'seeded' && coldNight(state.seed, day, state.pack);
}
