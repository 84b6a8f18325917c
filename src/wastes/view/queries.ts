import { z } from 'zod';
import type { Query } from '../../game/game.ts';
import type { Access, Viewer } from '../../game/people.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { shownTo } from '../engine/drafts.ts';
import type { SeenPlace, WandererId, WastesState, World } from '../model/campaign.ts';
import { keyOf, type Point, pointSchema } from '../model/grid.ts';
import { packOf } from '../model/house.ts';
import { orderSheetSchema } from '../model/orders.ts';
import { companyOf, findPerson } from '../model/roster.ts';
import { remainsOf } from '../model/sites.ts';
import { checkSheet } from '../rules/actions/sheet.ts';
import { drawnIn } from '../rules/battle/begin.ts';
import { lookAt } from '../rules/travel/sight.ts';
import { type Pack, RULE_PARTS } from '../ruleset/index.ts';
import { id, LIMITS } from '../ruleset/schema/limits.ts';
import { picked } from './disclosure.ts';
import { hasOpportunities, knownPack } from './known-pack.ts';
import { eyesOf } from './seeing.ts';
import type { Chronicle, MapView } from './types.ts';
import { viewAs } from './view.ts';

export function packFor(state: WastesState, viewer: Viewer): Pack {
  return viewer.role === 'gm' ? packOf(state) : knownPack(shownTo(state, viewer), eyesOf(state, viewer));
}

function seenBy(world: World, eyes: readonly WandererId[]): SeenPlace[] {
  const places = new Map<string, SeenPlace>();
  for (const id of eyes) {
    for (const [key, place] of Object.entries(world.maps[id] ?? {}))
      if (!places.get(key)?.visited) places.set(key, place);
  }
  return [...places.values()];
}

const boundsSchema = z.strictObject({
  from: pointSchema.optional(),
  to: pointSchema.optional(),
  wanderer: id.optional(),
});

/** With `wanderer`, that one's own map. Without, a player gets their wanderers' together, and the Guide the true land. */
export function mapFor(
  state: WastesState,
  { from, to, wanderer }: z.infer<typeof boundsSchema>,
  viewer: Viewer,
): Result<MapView> {
  const { world } = shownTo(state, viewer);
  const eyes = eyesOf(state, viewer);
  if (wanderer !== undefined && !eyes.includes(wanderer)) return refuse('not-your-wanderer', 'W7.1');
  const lookers = wanderer === undefined ? eyes : [wanderer];
  const seen = seenBy(world, lookers);
  const fallen = lookers.flatMap((id) => remainsOf(world, id).map(({ at }) => at));
  const remains = fallen.length > 0 && { remains: fallen };
  const span = (axis: 0 | 1): number[] => [from?.[axis] ?? 0, to?.[axis] ?? 0].sort((one, other) => one - other);
  const [[west = 0, east = 0], [south = 0, north = 0]] = [span(0), span(1)];
  const within = ([x, y]: Point): boolean => !from || !to || (x >= west && x <= east && y >= south && y <= north);
  if (viewer.role !== 'gm' || wanderer !== undefined)
    return ok({ places: seen.filter(({ at }) => within(at)), ...remains });

  if (Math.max(east - west, north - south) >= LIMITS.mapSide)
    return refuse('too-many', undefined, { limit: LIMITS.mapSide });
  const points = from && to ? [] : seen.map(({ at }) => at);
  if (from && to) for (let y = south; y <= north; y++) for (let x = west; x <= east; x++) points.push([x, y]);
  return ok({
    places: points.map((at) => ({ ...lookAt(state, at), seenBy: eyes.filter((id) => world.maps[id]?.[keyOf(at)]) })),
    ...remains,
  });
}

/** So many Places of the true land are worked out in about 20 ms. */
const QUICK_MAP = 1_000;

function isWideMap(state: WastesState, { from, to, wanderer }: z.infer<typeof boundsSchema>, viewer: Viewer): boolean {
  if (viewer.role !== 'gm' || wanderer !== undefined) return false;
  if (!from || !to) return seenBy(state.world, eyesOf(state, viewer)).length > QUICK_MAP;
  return (Math.abs(to[0] - from[0]) + 1) * (Math.abs(to[1] - from[1]) + 1) > QUICK_MAP;
}

function chronicleFor(state: WastesState, viewer: Viewer): Chronicle {
  const { world } = shownTo(state, viewer);
  const own = eyesOf(state, viewer);
  const eyes = world.ending ? state.roster.map(({ id }) => id) : own;
  return {
    days: world.day - 1,
    ending: world.ending,
    wanderers: state.roster.flatMap(({ id, name, gender }) => {
      const annals = eyes.includes(id) && world.annals[id];
      if (!annals) return [];
      const { legs, roadPlaces, deaths, fatesSpent, felled } = annals;
      return [
        {
          id,
          name,
          gender,
          legs,
          ...(roadPlaces && { roadPlaces }),
          deaths,
          fatesSpent,
          felled,
          alive: !world.wanderers[id]?.death,
        },
      ];
    }),
    milestones: world.milestones.filter((past) => (past.private ? own : eyes).includes(past.wanderer)),
    places: seenBy(world, eyes),
  };
}

function query<Input>(
  access: Access,
  input: z.ZodType<Input>,
  answer: Query<WastesState, Input>['answer'],
): Query<WastesState> {
  return { access, input, answer };
}

const nothing = z.strictObject({});

export const QUERIES: Readonly<Record<string, Query<WastesState>>> = {
  // The Stories are three quarters of a pack, so the Guide asks for them apart.
  pack: query('member', nothing, (state, _input, viewer) => {
    const { opportunities, ...rules } = packFor(state, viewer);
    return ok({ ...rules, stories: {}, ...(hasOpportunities(shownTo(state, viewer)) && { opportunities }) });
  }),
  stories: query('gm', nothing, (state) => ok(packOf(state).stories)),
  map: { ...query('member', boundsSchema, mapFor), isCostly: isWideMap },
  chronicle: query('member', nothing, (state, _input, viewer) => ok(chronicleFor(state, viewer))),
  notes: query('gm', nothing, ({ notes }) => ok(notes)),
  house: query('gm', nothing, ({ house }) => ok(house)),
  // The pack's own entries that the house may lie over, for the Guide to see what putting one back would do.
  'pack-rules': query('gm', nothing, ({ pack }) => ok(picked(pack, [...RULE_PARTS, 'chapters', 'without']))),
  'view-as': query('gm', z.strictObject({ wanderer: id }), (state, { wanderer }) =>
    findPerson(state, wanderer) ? ok(viewAs(state, wanderer)) : refuse('unknown-wanderer'),
  ),
  // Whom a Battle against these wanderers would draw in, if it began now. A `planned` one falls on their whole company.
  'drawn-in': query(
    'gm',
    z.strictObject({
      wanderers: z.array(id).min(1).max(LIMITS.wanderers),
      private: z.boolean().optional(),
      planned: z.boolean().optional(),
    }),
    (state, { wanderers, private: alone = false, planned }) => {
      if (!wanderers.every((one) => Object.hasOwn(state.world.wanderers, one))) return refuse('unknown-wanderer');
      const attacked = planned && !alone ? wanderers.flatMap((one) => companyOf(state, one)) : wanderers;
      return ok(drawnIn(state, attacked, alone));
    },
  ),
  'check-sheet': query(
    'player',
    z.strictObject({ wanderer: id, sheet: orderSheetSchema }),
    (state, { wanderer, sheet }, viewer) => {
      const refusal = checkSheet(shownTo(state, viewer), wanderer, sheet);
      return refusal ? { ok: false, refusal } : ok(null);
    },
  ),
};
