import { hasAccess, type Viewer } from '../../game/people.ts';
import { Recall } from '../../game/recall.ts';
import { dueAt } from '../day/flow.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import { keyOf, type Point } from '../model/grid.ts';
import { claimsOf, firstDayOf, hasWanderers, holdsHelm, isClaimable, isUnbegun, orderDayOf } from '../model/roster.ts';
import { settingsUnder } from '../model/settings.ts';
import { roadHeading } from '../rules/world/world.ts';
import { hasOpportunities, knownPackVersion } from './known-pack.ts';
import { placeView } from './place.ts';
import { battleView, promptView } from './prompt.ts';
import { dayAwaitsWord, openPrompts, owingOrders, type Standpoint, standpointOf } from './standpoint.ts';
import type { RosterEntry, WastesView } from './types.ts';
import { wandererView } from './wanderer.ts';

function placesInSight({ shown: { world }, viewer, eyes }: Standpoint): Map<string, Point> {
  const standing = eyes.flatMap((id) => (world.wanderers[id]?.death === null ? [world.wanderers[id].at] : []));
  const shelters =
    viewer.role === 'gm' ? Object.values(world.sites).flatMap(({ at, shelter }) => (shelter ? [at] : [])) : [];
  return new Map([...standing, ...shelters].map((at) => [keyOf(at), at]));
}

function rosterOf(from: Standpoint, inSight: ReadonlyMap<string, Point>): RosterEntry[] {
  const { live, shown, eyes, recall } = from;
  const resolving = shown.world.today !== null || live.draft !== null;
  const awaited = [...(resolving ? [] : owingOrders(from)), ...openPrompts(from).flatMap((prompt) => prompt.for)];
  const handed = live.orders[orderDayOf(live.world)];
  return live.roster.map((person): RosterEntry => {
    const { id, name, gender, about, member, status, absent, shielded } = person;
    const body = shown.world.wanderers[id];
    const seen = body && (eyes.includes(id) || (!body.death && inSight.has(keyOf(body.at))));
    const [ordered, isAwaited] = [handed?.[id] !== undefined, awaited.includes(id)];
    return recall.of(seen ? 'in sight' : 'out of sight', id, [person, body, ordered, isAwaited], () => ({
      id,
      name,
      gender,
      about,
      ...(person.aliases && { aliases: person.aliases }),
      member,
      status,
      absent,
      shielded,
      alive: !body?.death,
      ordered,
      awaited: isAwaited,
      sight: seen ? { at: body.at, states: body.states } : null,
    }));
  });
}

function powersOf({ live, shown, viewer, eyes }: Standpoint): WastesView['can'] {
  const guide = viewer.role === 'gm';
  const playing = !shown.world.ending;
  const helm = playing && holdsHelm(live, viewer);
  const still = !shown.world.today && !live.draft;
  return {
    join: playing && hasAccess(viewer, 'player'),
    admit: playing && hasAccess(viewer, 'keeper'),
    moveIn: playing && guide && isUnbegun(live),
    handle: playing && still && eyes.length > 0,
    resolve: helm && still && hasWanderers(shown.world),
    moveOn: helm && live.world.prompts.length > 0,
    publish: guide && live.draft !== null,
    takeBack: (guide && live.checkpoint?.world.day) || null,
  };
}

function viewFrom(from: Standpoint): WastesView {
  const { live, shown, viewer, eyes, recall } = from;
  const { world } = shown;
  const guide = viewer.role === 'gm';
  const orderDay = orderDayOf(live.world);
  const inSight = recall.of('places in sight', viewer.member, [world, guide, ...eyes], () => placesInSight(from));
  const prompts = openPrompts(from);
  const resolving = world.today !== null || live.draft !== null;
  return {
    day: world.day,
    firstDay: firstDayOf(world),
    hour: world.hour,
    phase: world.ending ? 'ended' : resolving ? 'resolving' : 'orders',
    orderDay,
    coldNight: world.coldNight,
    land: live.land,
    road: live.land === 'seeded' ? roadHeading(live.seed, shown.pack) : null,
    settings: settingsUnder(shown.pack, live.settings),
    guided: live.guided,
    paused: live.paused,
    dueAt: dueAt(live) === null ? null : live.dueAt,
    packVersion: `${guide ? live.packVersion : knownPackVersion(shown, eyes)}${hasOpportunities(shown) ? '+' : ''}`,
    roster: rosterOf(from, inSight),
    claimable: viewer.role === 'player' ? live.roster.flatMap((one) => (isClaimable(live, one) ? one.id : [])) : [],
    claims: claimsOf(live).filter(({ member }) => guide || member === viewer.member),
    wanderers: live.roster.flatMap((person) => {
      const body = eyes.includes(person.id) && world.wanderers[person.id];
      const sheets = [live.orders[orderDay]?.[person.id], live.orders[orderDay - 1]?.[person.id]] as const;
      return body ? [wandererView(shown, person, body, sheets, recall)] : [];
    }),
    places: [...inSight.values()].map((at) => placeView(shown, at, recall)),
    prompts: prompts.flatMap((prompt) => {
      const wanderer = prompt.for.find((id) => eyes.includes(id)) ?? null;
      return wanderer !== null || guide ? promptView(from.asked, prompt, wanderer) : [];
    }),
    battles: world.battles
      .filter(({ at, fighters }) => inSight.has(keyOf(at)) || fighters.some(({ id }) => eyes.includes(id)))
      .map((battle) => battleView(battle, eyes)),
    inventions: shown.inventions.filter(({ wanderer }) => eyes.includes(wanderer)),
    awaitsGuide:
      live.draft !== null ||
      live.held ||
      (live.guided && dayAwaitsWord(from)) ||
      prompts.some((prompt) => prompt.for.length === 0),
    can: powersOf(from),
    desk: guide
      ? {
          draft: live.draft !== null,
          draftDay: live.draft?.world.day ?? null,
          narrated: live.narrated?.posts ?? 0,
          held: live.held,
          plans: live.plans.filter(({ day }) => day >= world.day),
          tellings: world.tellings,
          notes: live.notes.length,
        }
      : null,
    ending: world.ending,
  };
}

/** Built up from what the viewer's own wanderers can see, and from nothing else. */
export function view(state: WastesState, viewer: Viewer, recall: Recall = new Recall()): WastesView {
  return viewFrom(standpointOf(state, viewer, recall));
}

/** The game as one wanderer's player sees it, whoever plays them. */
export function viewAs(state: WastesState, wanderer: WandererId): WastesView {
  return viewFrom(standpointOf(state, { member: null, role: 'player', owner: false }, new Recall(), [wanderer]));
}
