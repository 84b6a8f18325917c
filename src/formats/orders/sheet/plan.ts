import type { Point } from '../../../wastes/model/grid.ts';
import {
  actionIn,
  idleAction,
  type OrderSheet,
  OWN,
  SLOTS,
  type Slot,
  writeAction,
} from '../../../wastes/model/orders.ts';
import { DAILY_LIMIT } from '../../../wastes/rules/meals.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { type Finding, type Found, found, type Supply } from '../model/findings.ts';
import type { Gift } from '../model/types.ts';
import { type Ask, type Day, dayOf, slotsOf } from './day.ts';
import { checkDenials } from './denials.ts';

export interface Plan {
  readonly sheet: OrderSheet;
  readonly day: Day;
  readonly gifts: readonly Gift[];
  readonly destination?: Point | undefined;
}

function legOf(findings: readonly Finding[], ask: Ask): Found<'leg'> | undefined {
  const [leg, ...more] = found(findings, 'leg');
  const differs = (other: Found<'leg'>): boolean =>
    other.direction !== leg?.direction ||
    other.double !== leg.double ||
    other.sequence !== undefined ||
    other.whens.length > 0 ||
    (other.rank !== undefined && leg.rank !== undefined);
  if (leg && more.some(differs)) ask('how-far', leg, ...more);
  if (leg && (slotsOf(leg.whens).includes('night') || (leg.rank ?? 1) > 1)) ask('leg-and-actions', leg);
  return leg;
}

/** W7.2: a Leg has its camp and its night's sleep in it, and may have a fire. */
function campOf(leg: Found<'leg'>, findings: readonly Finding[], ask: Ask): Day {
  const lightings: [Slot, Found<'action'>][] = [];
  for (const order of found(findings, 'action')) {
    const [slot = 'night', ...more] = slotsOf(order.whens);
    const isAtCamp = slot === 'night' && more.length === 0 && order.times === 1;
    const follows = order.whens.length > 0 || findings.indexOf(order) > findings.indexOf(leg);
    if (order.action.id === 'kindle' && follows) lightings.push([slot, order]);
    else if (order.action.id !== 'sleep' || !isAtCamp || !follows) ask('leg-and-actions', leg, order);
  }
  return { slots: new Map(), lightings, pinned: true };
}

function fireOf(findings: readonly Finding[], day: Day, onLeg: boolean, ask: Ask): OrderSheet['fire'] {
  const fire: Partial<Record<Slot, number>> = {};
  const add = (slot: Slot, wood: number | undefined, order: Finding): void => {
    const kindles = day.slots.get(slot)?.action.id === 'kindle';
    if (wood === undefined || wood > LIMITS.count || fire[slot] !== undefined || kindles) ask('how-much', order);
    else if (onLeg && slot !== 'night') ask('camp-fire-at-night', order);
    else if (wood > 0) fire[slot] = wood;
  };
  for (const [slot, order] of day.lightings) add(slot, order.action.wood, order);
  for (const order of found(findings, 'fire')) {
    const beside = SLOTS.filter((slot) => order.rank !== undefined && day.slots.get(slot)?.rank === order.rank);
    const named = order.borrowed ? [] : slotsOf(order.whens);
    const [slot, ...more] = named.length > 0 ? named : onLeg ? (['night'] as const) : beside;
    if (!slot || more.length > 0) ask('when-fire', order);
    else if (order.mayBeKindling && !onLeg && slot !== 'night' && !day.slots.has(slot)) ask('light-or-feed', order);
    else add(slot, order.wood, order);
  }
  return Object.keys(fire).length > 0 ? fire : undefined;
}

/** A thing named twice may be two helpings or one said again, unless each has its own time. */
function helpings(findings: readonly Finding[], supply: Supply, ask: Ask): Found<'meal'>[] | undefined {
  const meals = found(findings, 'meal').filter((meal) => meal.supply === supply);
  const timeOf = ({ whens, borrowed, rank }: Finding): string => (borrowed ? '' : `${whens}${rank ?? ''}`);
  const repeats = (meal: Found<'meal'>): boolean =>
    meal.count > 0 &&
    meals.some(
      (other) => other !== meal && other.item === meal.item && (timeOf(other) === timeOf(meal) || timeOf(meal) === ''),
    );
  const unclear = meals.filter((meal) => repeats(meal) || (meal.whens.length > 1 && !meal.borrowed));
  const total = meals.reduce((sum, { count, remedy }) => sum + (remedy ? 0 : count), 0);
  if (total > 0 && meals.some(({ count, item }) => count === 0 && !item)) ask('contradiction', ...meals);
  else if (unclear.length > 0) ask('how-much', ...unclear);
  else if (total > DAILY_LIMIT || meals.some(({ count }) => count > DAILY_LIMIT)) ask('over-daily-limit', ...meals);
  else if (meals.length > 0) return meals;
  return undefined;
}

function mealsOf(findings: readonly Finding[], ask: Ask): OrderSheet {
  const unitsOf = (supply: Supply): number | undefined =>
    helpings(findings, supply, ask)?.reduce((sum, { count }) => sum + count, 0);
  const [drink, medicine] = [unitsOf('drink'), unitsOf('medicine')];
  const eat = helpings(findings, 'eat', ask)?.flatMap(({ item, count }) =>
    item ? Array<string>(count).fill(item) : [],
  );
  return { ...(drink !== undefined && { drink }), ...(eat && { eat }), ...(medicine !== undefined && { medicine }) };
}

function checkActions(day: Day, ask: Ask): void {
  const orders = [...day.slots.values()];
  const [road] = orders.filter(({ action }) => action.id === 'travel');
  if (
    road &&
    road.whens.length === 0 &&
    road.rank === undefined &&
    orders.every((order) => order === road || order.action.id === 'sleep')
  )
    ask('leg-or-road', road);
  for (const order of orders) if ((order.action.wood ?? 0) > LIMITS.count) ask('how-much', order);
}

function actionsOf(day: Day): OrderSheet {
  const used = SLOTS.slice(0, SLOTS.findLastIndex((slot) => day.slots.has(slot)) + 1);
  const actions = used.map((slot) => writeAction(day.slots.get(slot)?.action ?? { id: idleAction(slot) }));
  return actions.length > 0 ? { actions } : {};
}

function giftsOf(findings: readonly Finding[], ask: Ask): Gift[] {
  return found(findings, 'gift').flatMap((gift) => {
    if (gift.count <= LIMITS.count) return { to: gift.to, items: { [gift.item]: gift.count } };
    ask('how-much', gift);
    return [];
  });
}

function layerOf(findings: readonly Finding[], ask: Ask): Plan {
  const leg = legOf(findings, ask);
  const day = leg ? campOf(leg, findings, ask) : dayOf(findings, ask);
  checkActions(day, ask);
  const fire = fireOf(findings, day, leg !== undefined, ask);
  const tasks = found(findings, 'settler');
  if (tasks.length > LIMITS.list) ask('how-much', ...tasks.slice(-1));
  const settlers = tasks
    .slice(0, LIMITS.list)
    .map(({ settler, action }) => ({ ...(settler && { settler }), action: writeAction(action) }));
  const sheet: OrderSheet = {
    ...(leg ? { leg: leg.direction, ...(leg.double && { double: true }) } : actionsOf(day)),
    ...(fire && { fire }),
    ...mealsOf(findings, ask),
    ...(settlers.length > 0 && { settlers }),
  };
  return { sheet, day, gifts: giftsOf(findings, ask), destination: leg?.destination };
}

function repeated(order: Found<'repeat'>): Plan {
  const { sheet } = order;
  const slots = (sheet.leg ? [] : SLOTS).map((slot): [Slot, Found<'action'>] => [
    slot,
    { ...order, kind: 'action', action: actionIn(sheet, slot), times: 1 },
  ]);
  return { sheet, day: { slots: new Map(slots), lightings: [], pinned: true }, gifts: [] };
}

export function isWholeDay({ sheet, day }: Plan): boolean {
  return sheet.leg !== undefined || day.slots.size === SLOTS.length;
}

/** Later orders replace the earlier ones that they speak of. An Action with no time does not say which that is. */
function laidOver(earlier: Plan, later: Plan, ask: Ask): Plan {
  const isAdrift = earlier.day.slots.size > 0 && !later.day.pinned && !isWholeDay(later);
  if (isAdrift) for (const order of new Set(later.day.slots.values())) ask('which-slot', order);
  const moves = !isAdrift && (later.sheet.leg !== undefined || later.day.slots.size > 0);
  const { leg, double } = (moves ? later : earlier).sheet;
  const slots = new Map(leg ? [] : [...earlier.day.slots, ...(moves ? later.day.slots : [])]);
  const day = { slots, lightings: [], pinned: earlier.day.pinned && later.day.pinned };
  const { actions: _actions, leg: _leg, double: _double, fire: _fire, ...rest } = { ...earlier.sheet, ...later.sheet };
  const kept = leg ? { ...(earlier.sheet.fire?.night && { night: earlier.sheet.fire.night }) } : earlier.sheet.fire;
  const fire = { ...kept, ...later.sheet.fire };
  return {
    sheet: {
      ...(leg ? { leg, ...(double && { double }) } : actionsOf(day)),
      ...(Object.keys(fire).length > 0 && { fire }),
      ...rest,
    },
    day,
    gifts: [...earlier.gifts, ...later.gifts],
    destination: (moves ? later : earlier).destination,
  };
}

/** The order sheet that the findings add up to, layer over layer. */
export function planOf(layers: readonly (readonly Finding[])[], ask: Ask): Plan {
  let plan = layerOf([], ask);
  for (const findings of layers) {
    const [repeat] = found(findings, 'repeat');
    if (repeat) plan = laidOver(plan, repeated(repeat), ask);
    plan = laidOver(plan, layerOf(findings, ask), ask);
    checkDenials(findings, plan.sheet, plan.day, ask);
  }
  const allDay = [...plan.day.slots.values()].find(
    ({ whens, action }) => whens.includes('all-day') && !['rest', 'sleep', OWN].includes(action.id),
  );
  if (allDay && !plan.day.slots.has('night')) ask('night-too', allDay);
  return plan;
}
