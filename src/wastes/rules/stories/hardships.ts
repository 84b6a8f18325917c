import type { Decision } from '../../engine/decision.ts';
import type { Deed, WandererId, WastesState } from '../../model/campaign.ts';
import { distanceBetween } from '../../model/grid.ts';
import { kindsOf, packOf, rulesetIn } from '../../model/house.ts';
import { countsOf, unitsIn } from '../../model/inventory.ts';
import { actionIn, SLOTS, type Slot } from '../../model/orders.ts';
import { bodyOf, turnOf } from '../../model/roster.ts';
import { siteOf } from '../../model/sites.ts';
import {
  type Counts,
  conditionsSchema,
  type DaySpent,
  type HardshipAnswer,
  meets,
  type Situation,
} from '../../ruleset/index.ts';
import { spentOn } from '../day-spent.ts';
import { atHand, type Reason, reachOf, spend, useUp } from '../items.ts';
import { situationOf } from '../situation.ts';
import { strain, strainsOf } from '../states.ts';
import { keptWatch, settlersWorkAt } from '../work/guarding.ts';
import { payable, priceBar } from './firewood.ts';
import { befall } from './outcomes.ts';
import { fitsPast, hardshipsAhead, type Looming } from './tidings.ts';

function serves(state: WastesState, id: WandererId, { at }: Looming, answer: HardshipAnswer, now: Situation): boolean {
  const pack = packOf(state);
  const stock = atHand(state, id);
  return (
    meets(answer.needs, now, pack.items) &&
    distanceBetween(at, bodyOf(state, id).at) >= (answer.away ?? 0) &&
    !priceBar(state, id, answer.spend, 'W9.5') &&
    unitsIn(stock, kindsOf(pack).meals) >= (answer.food ?? 0)
  );
}

/** So many Travels are a day on one's feet, as a Leg is. */
const TRAVELS_OF_A_DAY = 2;

/** The index of the first answer that holds at the end of such a day, or −1. Anyone's Guard in the Place counts, and their own settlers' work. */
function answerTo(state: WastesState, id: WandererId, looming: Looming, spent: DaySpent): number {
  const { at } = bodyOf(state, id);
  const did = [...spent.did, ...settlersWorkAt(state, id, at), ...(keptWatch(state, at) ? ['guard'] : [])];
  const leg = spent.leg || spent.did.filter((deed) => deed === 'travel').length >= TRAVELS_OF_A_DAY;
  const now = { ...situationOf(state, id), spent: { ...spent, did, leg } };
  return looming.rule.answers.findIndex((answer) => serves(state, id, looming, answer, now));
}

/** `orders`: all else is there, and the day must be spent in the right way. `short`: it would not last every day. */
export type Readiness = 'ready' | 'orders' | 'short' | 'lacking';

/** How each answer stands, were the hardship to find the wanderer as they are now. */
export function readinessFor(state: WastesState, id: WandererId, looming: Looming): Readiness[] {
  const now = situationOf(state, id);
  const days = looming.to - Math.max(looming.from, now.day) + 1;
  return looming.rule.answers.map((answer) => {
    const all = Object.entries(answer.needs ?? {});
    const standing = all.filter(([key]) => key in conditionsSchema.shape);
    const once = { ...answer, needs: Object.fromEntries(standing) };
    if (!serves(state, id, looming, once, now)) return 'lacking';
    const spend = Object.fromEntries(Object.entries(answer.spend ?? {}).map(([item, count]) => [item, count * days]));
    if (!serves(state, id, looming, { ...once, spend, food: (answer.food ?? 0) * days }, now)) return 'short';
    return standing.length < all.length ? 'orders' : 'ready';
  });
}

/**
 * Today's hardships that the orders would answer if all went well, but with `slot` given to `deed` only by a later and
 * dearer answer, or by none. The rest of the day is not played out, so any fire that is lit or ordered is taken to serve.
 */
export function imperilledBy(state: WastesState, id: WandererId, slot: Slot, deed: Deed): string[] {
  const turn = turnOf(state.world, id);
  const sheet = turn?.sheet ?? state.orders[state.world.day]?.[id];
  if (!sheet) return [];
  const { at } = bodyOf(state, id);
  const rank = (looming: Looming, deeds: readonly Deed[]): number => {
    const fire = Boolean(sheet.fire || siteOf(state.world, at).fire) || deeds.includes('kindle');
    const index = answerTo(state, id, looming, spentOn(rulesetIn(state), deeds, { nightFire: fire, blaze: fire }));
    return index < 0 ? looming.rule.answers.length : index;
  };
  const ordered = SLOTS.map((each) => turn?.did[each] ?? actionIn(sheet, each).id);
  const left = ordered.with(SLOTS.indexOf(slot), deed);
  return hardshipsAhead(state, id)
    .filter((looming) => looming.from <= state.world.day && rank(looming, left) > rank(looming, ordered))
    .map(({ hardship }) => hardship);
}

/** Today's hardships that a night's fire helps to answer, if these things would be the last of the fuel at hand. */
export function chilledBy(state: WastesState, id: WandererId, lost: readonly (Counts | undefined)[]): string[] {
  const { items } = packOf(state);
  const fuelIn = (counts: Counts = {}): number =>
    Object.entries(counts).reduce((sum, [item, count]) => sum + (items[item]?.fuel ? count : 0), 0);
  const fuel = fuelIn(countsOf(atHand(state, id)));
  if (fuel === 0 || lost.reduce((sum, counts) => sum + fuelIn(counts), 0) < fuel) return [];
  const wantsFire = (answer: HardshipAnswer): boolean =>
    answer.needs?.nightFire === true && fitsPast(answer, bodyOf(state, id).flags);
  return hardshipsAhead(state, id)
    .filter(({ from, rule }) => from <= state.world.day && rule.answers.some(wantsFire))
    .map(({ hardship }) => hardship);
}

const SUPPER = 1;

/** For making do, when an answer finds less than half of the food that it would take. */
export const WANT_FATIGUE = 1;

/** W9.5, before the meal. What it does to States joins the day's sums (W4.1). */
export function meetHardships(d: Decision, wanderer: WandererId, spent: DaySpent): void {
  for (const looming of hardshipsAhead(d.state, wanderer)) {
    if (looming.from > d.world.day) continue;
    const { hardship, rule } = looming;
    const index = answerTo(d.state, wanderer, looming, spent);
    const answer = rule.answers[index];
    const outcome = answer?.outcome ?? rule.otherwise;
    const taken = answer ? index : null;
    const facts = {
      wanderer,
      hardship,
      answer: taken,
      text: outcome.text,
      ...(looming.taken === taken && { again: true }),
    };
    d.emit('hardship-met', d.toldOf(wanderer), 'W9.5', facts);

    const reason: Reason = { cause: 'story', rule: 'W9.5', wanderer };
    const reach = reachOf(d.state, wanderer);
    spend(d, reach, payable(d.state, wanderer, answer?.spend), reason);
    useUp(d, reach, kindsOf(d.pack).meals, answer?.food ?? 0, reason);
    const term = { cause: 'story', rule: 'W9.5', text: rule.title } as const;
    // Without this, finding food on such a day would do a hungry wanderer no good.
    const spare = Math.max(0, unitsIn(atHand(d.state, wanderer), kindsOf(d.pack).meals) - SUPPER);
    const wanting = answer && spare < (outcome.food ?? 0) / 2 && d.ruleset.roles.fatigue;
    const want = wanting && { [wanting]: (outcome.states?.[wanting] ?? 0) + WANT_FATIGUE };
    befall(
      d,
      wanderer,
      { ...outcome, states: { ...outcome.states, ...want }, food: Math.min(outcome.food ?? 0, spare) },
      {
        reason,
        title: rule.title,
        company: [wanderer],
        shift: (shifts) => strain(d, wanderer, ...strainsOf(d.ruleset, shifts, term)),
      },
    );
  }
}
