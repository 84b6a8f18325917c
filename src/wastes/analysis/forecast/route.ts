import type { Dice } from '../../../dice/dice.ts';
import { ok, type Result, refuse } from '../../../result/result.ts';
import type { SeenPlace, WandererId } from '../../model/campaign.ts';
import type { WastesEvent } from '../../model/events.ts';
import { distanceBetween, keyOf, type Point, samePoint } from '../../model/grid.ts';
import { kindsOf } from '../../model/house.ts';
import { unitsIn } from '../../model/inventory.ts';
import type { Destination } from '../../model/orders.ts';
import { ROLE_OF_SUPPLY, unitsAgainst } from '../../rules/influences.ts';
import { stageOfRole, sumOf } from '../../rules/states.ts';
import { isHarsh } from '../../rules/travel/moving.ts';
import type { Pack, Ruleset } from '../../ruleset/index.ts';
import { rulesetOf } from '../../ruleset/index.ts';
import { LIMITS } from '../../ruleset/schema/limits.ts';
import type { WandererView, WastesView } from '../../view/types.ts';
import { type DayRun, runDay } from './day-run.ts';
import { imagine } from './imagined.ts';
import { isDark } from './night.ts';
import { tidy } from './outcomes.ts';
import { findPath } from './path.ts';
import { NO_DICE } from './practice-dice.ts';
import { after, planner, rehearse } from './rehearsal.ts';
import type { Provision, Route } from './types.ts';

/** Every Chance passes, so the wanderer keeps their course and lives; `onCourse` hears how lucky each course was. */
function luckyDice(ruleset: Ruleset, onCourse: (probability: number) => void): Dice {
  return {
    face({ purpose }, sides, reading = (face) => face): number {
      if (purpose === 'course') {
        const faces = Array.from({ length: sides }, (_, index) => index + 1);
        onCourse(faces.filter((face) => reading(face) === reading(sides)).length / sides);
      }
      // Here the Chance is that of a misfortune.
      return purpose === 'disease' || purpose === 'encounter' || ruleset.states.get(purpose) ? 1 : sides;
    },
  };
}

/** What was taken from the pack, and what more would have kept the State from rising. */
function provision(
  events: readonly WastesEvent[],
  ruleset: Ruleset,
  supply: 'water' | 'food',
  held: number,
): Provision {
  let taken = 0;
  let lacked = 0;
  for (const event of events) {
    if (event.type === 'meal')
      taken += supply === 'water' ? event.water - event.placeWater : event.food - event.placeFood;
    if (event.type !== 'state-changed' || event.state !== ruleset.roles[ROLE_OF_SUPPLY[supply]]) continue;
    lacked += unitsAgainst(ruleset, supply, sumOf(event.causes, event.state));
  }
  // What is held but left uneaten, being raw or spoiled by then, is no provision.
  return { needed: taken + lacked, carried: lacked > 0 ? taken : Math.max(held, taken) };
}

function obstacle({ own }: DayRun): Route['blocked'] {
  for (const event of own) {
    if (event.type === 'order-failed' && event.order === 'leg') return event.why;
    if (event.type === 'acted' && event.failed?.action.id === 'travel') return event.failed.why;
  }
  return null;
}

/** W3.8. With everyone on the way, a day waits for the Guide's word or for a traveller's, whichever comes first. */
function playsAtOnce(
  { settings, roster, prompts, awaitsGuide }: WastesView,
  { person, travelling }: WandererView,
): boolean {
  const others = roster.some(({ id, awaited }) => awaited && id !== person.id);
  return settings.resolveWhenReady && !others && prompts.length === 0 && (travelling || !awaitsGuide);
}

/** W7.1: the easiest way to a Place, walked day by day under the real rules with the wanderer's own pack. */
export function planRoute(
  view: WastesView,
  pack: Pack,
  wanderer: WandererId,
  known: readonly SeenPlace[],
  to: Point,
  double: boolean = false,
  fire: number = 1,
): Result<Route> {
  const own = planner(view, wanderer);
  if (!own.ok) return own;
  const { body, nearby } = own.value;
  // The rehearsal numbers its ids afresh, so the new destination could be taken for one that has ended.
  const unbound = { ...own.value, body: { ...body, route: null } };
  const imagined = imagine(view, pack, unbound, [...known, ...Object.values(nearby)]);
  const places = imagined.painted;
  const ruleset = rulesetOf(pack);
  const harsh = ({ terrain }: Pick<SeenPlace, 'terrain'>): boolean => isHarsh(ruleset, terrain);
  const path = distanceBetween(body.at, to) <= LIMITS.route ? findPath(body.at, to, places, harsh) : null;
  if (!path || path.length > LIMITS.route) return refuse('too-many', 'W7.1', { limit: LIMITS.route });

  const destination: Destination = { to, via: path.slice(0, -1), ...(double && { double }), fire };
  const ordered =
    path.length > 0 ? rehearse(imagined, { type: 'set-destination', wanderer, destination }, NO_DICE) : ok([]);
  if (!ordered.ok) return ordered;

  let onCourse = 1;
  const dice = luckyDice(ruleset, (probability) => {
    onCourse *= probability;
  });
  const runs: DayRun[] = [];
  let blocked: Route['blocked'] = null;
  let state = after(imagined, ordered.value);
  // Debts of Actions may cost a day or two with no step in them.
  while (runs.length < path.length + 2 && !samePoint(runs.at(-1)?.body.at ?? body.at, to)) {
    const run = runDay(state, wanderer, dice);
    blocked = samePoint(run.before.at, run.body.at) ? obstacle(run) : null;
    if (blocked) break;
    runs.push(run);
    state = after(run.ended, run.dawn);
  }

  const events = runs.flatMap((run) => run.own);
  const kinds = kindsOf(pack);
  const water = provision(events, ruleset, 'water', unitsIn(body.items, kinds.water));
  const food = provision(events, ruleset, 'food', unitsIn(body.items, kinds.meals));
  const deadly = events.find((event) => event.type === 'death-die');
  return ok({
    destination,
    path,
    days: runs.map(({ body: { at, states } }) => ({ at, states })),
    water,
    food,
    fires: {
      nights: runs.filter((run) => !isDark(run)).length,
      sure: !events.some(({ type }) => type === 'kindled'),
    },
    atOnce: playsAtOnce(view, own.value),
    fatigue: stageOfRole(ruleset, (runs.at(-1)?.body ?? body).states, 'fatigue'),
    enough: water.needed <= water.carried && food.needed <= food.carried,
    deadly: deadly ? { day: deadly.day - view.day + 1, state: deadly.cause } : null,
    astray: tidy(1 - onCourse),
    unseen: path.filter((at) => !places[keyOf(at)]).length,
    blocked,
  });
}
