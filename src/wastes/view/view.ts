import { hasAccess, type Viewer } from '../../game/people.ts';
import { hasWanderers, orderDayOf } from '../company.ts';
import { awaitsWord, dueAt, unordered } from '../day/flow.ts';
import { keyOf, type Point } from '../grid.ts';
import type { Prompt } from '../prompts/types.ts';
import type { Person, WandererId, WastesState } from '../state.ts';
import { roadHeading } from '../world/world.ts';
import { placeView } from './place.ts';
import { battleView, promptView } from './prompt.ts';
import { eyesOf, shownTo } from './seeing.ts';
import type { RosterEntry, WastesView } from './types.ts';
import { wandererView } from './wanderer.ts';

/** One viewer's standpoint. `shown` has the world that they may know, and `live` is read only for what is public. */
interface Standpoint {
  readonly live: WastesState;
  readonly shown: WastesState;
  readonly viewer: Viewer;
  readonly eyes: readonly WandererId[];
}

/** A prompt that has been answered into a draft is no longer open, although the published world still has it. */
function openPrompts({ live, shown }: Standpoint): readonly Prompt[] {
  return shown.world.prompts.filter((prompt) => live.world.prompts.some(({ id }) => id === prompt.id));
}

/** Who is yet to order, for the day that orders now count for. */
function owingOrders({ live, shown }: Standpoint): WandererId[] {
  if (shown.world.ending) return [];
  const orders = { [orderDayOf(shown.world)]: live.orders[orderDayOf(live.world)] ?? {} };
  return unordered(shown === live ? live : { ...shown, orders });
}

function placesInSight({ shown: { world }, viewer, eyes }: Standpoint): Map<string, Point> {
  const standing = eyes.flatMap((id) => (world.wanderers[id]?.death === null ? [world.wanderers[id].at] : []));
  const shelters =
    viewer.role === 'gm' ? Object.values(world.sites).flatMap(({ at, shelter }) => (shelter ? [at] : [])) : [];
  return new Map([...standing, ...shelters].map((at) => [keyOf(at), at]));
}

function rosterOf(from: Standpoint, inSight: ReadonlyMap<string, Point>): RosterEntry[] {
  const { live, shown, eyes } = from;
  const resolving = shown.world.today !== null || live.draft !== null;
  const awaited = [...(resolving ? [] : owingOrders(from)), ...openPrompts(from).flatMap((prompt) => prompt.for)];
  const handed = live.orders[orderDayOf(live.world)];
  return live.roster.map(({ id, name, gender, about, member, status, absent, shielded }: Person): RosterEntry => {
    const body = shown.world.wanderers[id];
    const seen = body && (eyes.includes(id) || (!body.death && inSight.has(keyOf(body.at))));
    return {
      id,
      name,
      gender,
      about,
      member,
      status,
      absent,
      shielded,
      alive: !body?.death,
      ordered: handed?.[id] !== undefined,
      awaited: awaited.includes(id),
      sight: seen ? { at: body.at, states: body.states } : null,
    };
  });
}

function powersOf({ live, shown, viewer, eyes }: Standpoint): WastesView['can'] {
  const guide = viewer.role === 'gm';
  const playing = !shown.world.ending;
  const helm = playing && (guide || (viewer.owner && !live.guided));
  const still = !shown.world.today && !live.draft;
  return {
    join: playing && hasAccess(viewer, 'player'),
    admit: playing && hasAccess(viewer, 'keeper'),
    handle: playing && still && eyes.length > 0,
    resolve: helm && still && hasWanderers(shown.world),
    moveOn: helm && shown.world.prompts.length > 0,
    publish: guide && live.draft !== null,
    takeBack: (guide && live.checkpoint?.world.day) || null,
  };
}

function viewFrom(from: Standpoint): WastesView {
  const { live, shown, viewer, eyes } = from;
  const { world } = shown;
  const guide = viewer.role === 'gm';
  const orderDay = orderDayOf(live.world);
  const inSight = placesInSight(from);
  const prompts = openPrompts(from);
  const resolving = world.today !== null || live.draft !== null;
  return {
    day: world.day,
    hour: world.hour,
    phase: world.ending ? 'ended' : resolving ? 'resolving' : 'orders',
    orderDay,
    coldNight: world.coldNight,
    land: live.land,
    road: live.land === 'seeded' ? roadHeading(live.seed, live.pack) : null,
    settings: live.settings,
    guided: live.guided,
    paused: live.paused,
    dueAt: dueAt(live) === null ? null : live.dueAt,
    packVersion: `${live.packVersion}.${world.met.filter((id) => live.house.creatures[id]).length}`,
    roster: rosterOf(from, inSight),
    wanderers: live.roster.flatMap((person) => {
      const body = eyes.includes(person.id) && world.wanderers[person.id];
      return body ? [wandererView(shown, person, body, live.orders[orderDay]?.[person.id] ?? null)] : [];
    }),
    places: [...inSight.values()].map((at) => placeView(shown, at)),
    prompts: prompts.flatMap((prompt) => {
      const wanderer = prompt.for.find((id) => eyes.includes(id)) ?? null;
      return wanderer !== null || guide ? promptView(shown, prompt, wanderer) : [];
    }),
    battles: world.battles
      .filter(({ at, fighters }) => inSight.has(keyOf(at)) || fighters.some(({ id }) => eyes.includes(id)))
      .map((battle) => battleView(battle, eyes)),
    inventions: live.inventions.filter(({ wanderer }) => eyes.includes(wanderer)),
    awaitsGuide:
      live.draft !== null ||
      live.held ||
      (live.guided && awaitsWord(live)) ||
      prompts.some((prompt) => prompt.for.length === 0),
    can: powersOf(from),
    desk: guide
      ? {
          draft: live.draft !== null,
          held: live.held,
          plans: live.plans.filter(({ day }) => day >= world.day),
          tellings: world.tellings,
          notes: live.notes.length,
        }
      : null,
    ending: world.ending,
  };
}

function standpointOf(live: WastesState, viewer: Viewer, eyes = eyesOf(live, viewer)): Standpoint {
  return { live, shown: shownTo(live, viewer), viewer, eyes };
}

/** Built up from what the viewer's own wanderers can see, and from nothing else. */
export function view(state: WastesState, viewer: Viewer): WastesView {
  return viewFrom(standpointOf(state, viewer));
}

/** The game as one wanderer's player sees it, whoever plays them. */
export function viewAs(state: WastesState, wanderer: WandererId): WastesView {
  return viewFrom(standpointOf(state, { member: null, role: 'player', owner: false }, [wanderer]));
}

export function waitingFor(state: WastesState, viewer: Viewer): string[] {
  const guide = viewer.role === 'gm';
  // The Guide acts for anyone, but is waited for only on behalf of those who have no player.
  const eyes = guide
    ? state.roster.filter(({ member }) => member === null || member === viewer.member).map(({ id }) => id)
    : undefined;
  const from = standpointOf(state, viewer, eyes);
  const { world } = from.shown;
  if (world.ending) return [];
  const own = (ids: readonly WandererId[]): boolean => ids.some((id) => from.eyes.includes(id));
  const prompts = openPrompts(from);
  const waits = {
    answer: prompts.some((prompt) => own(prompt.for)),
    orders: !world.today && !state.draft && own(owingOrders(from)),
    rebirth: own(
      Object.values(world.wanderers).flatMap(({ id, death, fate }) =>
        death?.returnsOn === null && fate > 0 ? [id] : [],
      ),
    ),
    admit: (guide || (viewer.owner && !state.guided)) && state.roster.some(({ status }) => status === 'applying'),
    ruling: guide && prompts.some((prompt) => prompt.for.length === 0),
    resolve: (guide || (viewer.owner && !state.guided)) && awaitsWord(state),
    publish: guide && state.draft !== null,
    invention: guide && state.inventions.length > 0,
  };
  return Object.entries(waits).flatMap(([code, waiting]) => (waiting ? [code] : []));
}
