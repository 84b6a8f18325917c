import type { Stock } from '../../model/campaign.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { holds, unitsIn } from '../../model/inventory.ts';
import type { OrderSheet } from '../../model/orders.ts';
import { atHand } from '../../rules/items.ts';
import { hasSafeWater } from '../../rules/land.ts';
import { DAILY_LIMIT, dishesOf } from '../../rules/meals.ts';
import type { DayRun } from './day-run.ts';
import type { FoodShortage, WaterShortage } from './types.ts';

function mealOf({ own, fed, before }: DayRun): { sheet: OrderSheet; water: number; food: number; left: Stock } {
  const meal = own.find((event) => event.type === 'meal');
  const sheet = fed.world.today?.turns[before.id]?.sheet ?? {};
  return { sheet, water: meal?.water ?? 0, food: meal?.food ?? 0, left: atHand(fed, before.id) };
}

/** W3.6: why the day's meal let Hunger rise. */
export function foodShortageOf(run: DayRun): FoodShortage {
  const { sheet, food, left } = mealOf(run);
  const pack = packOf(run.fed);
  if (food >= DAILY_LIMIT) return 'limit';
  const { food: named } = dishesOf(pack, sheet);
  if (named?.length === 0) return 'ordered';
  if (!holds(left, pack, (item) => item.food)) return 'none';
  if (named) return food < named.length ? 'gone' : 'ordered';
  // The automatic meal passes over its own foods only when they are raw.
  return unitsIn(left, kindsOf(pack).meals) > 0 ? 'uncooked' : 'unfit';
}

/** The kinds of food that are at hand after the meal. */
export function foodLeftOf(run: DayRun): string[] {
  const { items } = packOf(run.fed);
  return [...new Set(mealOf(run).left.flatMap(({ item }) => (items[item]?.food ? item : [])))].sort();
}

/** W3.6: why the day's drink let Thirst rise. */
export function waterShortageOf(run: DayRun): WaterShortage {
  const { water, left } = mealOf(run);
  if (water >= DAILY_LIMIT) return 'limit';
  return unitsIn(left, kindsOf(packOf(run.fed)).water) > 0 || hasSafeWater(run.fed, run.body.at) ? 'ordered' : 'none';
}
