import type { Recall } from '../../game/recall.ts';
import type { WastesState } from '../model/campaign.ts';
import { keyOf, type Point, samePoint } from '../model/grid.ts';
import { livingOf, witnessesAt } from '../model/roster.ts';
import { siteOf } from '../model/sites.ts';
import { lifeOf, phaseOf } from '../rules/fire.ts';
import { hasSafeWater, isColdTonight, placeOf } from '../rules/land.ts';
import { wearOf } from '../rules/work/finding.ts';
import { settlersAt } from '../rules/work/settlers.ts';
import { suppliesAt } from '../rules/work/shelter.ts';
import type { PlaceView } from './types.ts';
import { settlerView } from './wanderer.ts';

/** Three days. A larger pile smoulders for longer than a screen can show. */
const MOST_FIRE_SLOTS = 9;

function describe(state: WastesState, at: Point): PlaceView {
  const site = siteOf(state.world, at);
  const { fire } = site;
  const present = witnessesAt(state.world, at);
  const residents = livingOf(state.world).flatMap(({ id, home }) => (home && samePoint(home, at) ? [id] : []));
  const settlers = settlersAt(state, at).map((settler) => settlerView(state, settler));
  const slots = fire ? Math.min(MOST_FIRE_SLOTS, fire.waits + lifeOf(fire)) : 0;
  return {
    at,
    place: placeOf(state, at),
    site,
    fire: Array.from({ length: slots }, (_, later) => phaseOf(fire, later)),
    coldTonight: isColdTonight(state, at),
    water: hasSafeWater(state, at),
    wear: {
      gather: wearOf(state, at, 'gather'),
      hunt: wearOf(state, at, 'hunt'),
      extract: wearOf(state, at, 'extract'),
    },
    present,
    residents,
    settlers,
    supplies: site.shelter && suppliesAt(state, at, new Set([...present, ...residents]).size, settlers.length),
  };
}

export function placeView(state: WastesState, at: Point, recall: Recall): PlaceView {
  return recall.of('place', keyOf(at), [state.world, state.pack, state.house, state.painted, state.settings], () =>
    describe(state, at),
  );
}
