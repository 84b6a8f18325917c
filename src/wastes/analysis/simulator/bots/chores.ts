import type { Place } from '../../../model/campaign.ts';
import type { WrittenAction } from '../../../model/orders.ts';
import {
  findsOf,
  type Item,
  type Pack,
  rulesetOf,
  terrainOf,
  WORKS,
  type Work,
  type WorkTable,
} from '../../../ruleset/index.ts';
import type { Belongings } from './belongings.ts';
import type { Look } from './bot.ts';
import { stagesOf } from './bot.ts';

/** Something worth a slot or two of daylight. */
export interface Chore {
  readonly actions: readonly WrittenAction[];
  /** Its weight by W4.3. */
  readonly effort: number;
  readonly worth: number;
}

/** What one more unit of an item is worth to a bot today. A day's food, when there is none, is about 3. */
export type Wants = (item: string) => number;

type Means = readonly (readonly [item: string, mean: number])[];

const FACES = [1, 2, 3, 4, 5, 6];
const meansOfTables = new WeakMap<WorkTable, Map<number, Means>>();

function meansOf(table: WorkTable, bonus: number): Means {
  const byBonus = meansOfTables.get(table) ?? new Map<number, Means>();
  const known = byBonus.get(bonus);
  if (known) return known;
  const sums = new Map<string, number>();
  for (const [item, count] of FACES.flatMap((face) => Object.entries(findsOf(table, face + bonus)))) {
    sums.set(item, (sums.get(item) ?? 0) + count / FACES.length);
  }
  const means = [...sums];
  meansOfTables.set(table, byBonus.set(bonus, means));
  return means;
}

function tableOf(place: Place, work: Work, pack: Pack): WorkTable | undefined {
  return (
    (place.landmark ? pack.landmarks[place.landmark]?.work?.[work] : undefined) ??
    terrainOf(rulesetOf(pack), place.terrain).work[work]
  );
}

/** How a bot weighs the day's work. `fear` is the worth that it would give up to avoid a sure Battle. */
export interface Outlook {
  readonly look: Look;
  readonly has: Belongings;
  readonly wants: Wants;
  readonly fear: number;
}

export function workAt(place: Place, wearOf: (work: Work) => number, { look, has, wants, fear }: Outlook): Chore[] {
  return WORKS.flatMap((work) => {
    const table = tableOf(place, work, look.pack);
    const option = look.me.options.actions.find(({ action }) => action === work);
    if (!table || !option || option.bars.morning) return [];
    const means = meansOf(table, has.tools[work] - look.me.penalty - wearOf(work));
    const yielded = means.reduce((sum, [item, mean]) => sum + mean * wants(item), 0);
    const danger = table.battle ? (7 - table.battle) / 6 : 0;
    return { actions: [work], effort: option.effort === 'heavy' ? 2 : 1, worth: yielded - danger * fear };
  });
}

export function workHere(outlook: Outlook): Chore[] {
  const { place, wear } = outlook.look.here;
  return workAt(place, (work) => wear[work], outlook);
}

export function crafts({ look, wants }: Outlook): Chore[] {
  if (look.me.options.actions.find(({ action }) => action === 'craft')?.bars.morning) return [];
  return look.me.options.recipes.flatMap(({ id, bar }) => {
    const recipe = bar ? undefined : look.pack.recipes[id];
    if (!recipe) return [];
    const cost = Object.entries(recipe.from).reduce((sum, [item, count]) => sum + count * wants(item), 0);
    return { actions: [{ craft: id }], effort: 1, worth: recipe.count * wants(recipe.makes) - cost };
  });
}

/** The units of each thing that a bot likes to have by it. */
export interface Reserves {
  readonly food: number;
  readonly water: number;
  readonly fuel: number;
  readonly remedies: number;
  /** It expects to walk, so a compass is gear and a heavy thing is a burden. */
  readonly walks: boolean;
}

const GEAR_WORTH = 4;
const MATERIAL_WORTH = 0.4;

function isBetterGear(item: Item, has: Belongings, walks: boolean): boolean {
  if ((item.weapon ?? 0) > has.weapon) return true;
  if (item.tool && WORKS.some((work) => (item.tool?.[work] ?? 0) > has.tools[work])) return true;
  if (item.warm) return has.unitsWith('warm') === 0;
  return (
    walks &&
    ((item.compass === true && has.unitsWith('compass') === 0) || (!!item.carries && has.unitsWith('carries') === 0))
  );
}

/** `materials` are the units of each item that the bot's building plans call for. */
export function wantsOf(
  look: Look,
  has: Belongings,
  reserves: Reserves,
  materials: ReadonlyMap<string, number>,
): Wants {
  const { pack, me, here } = look;
  const lack = (reserve: number, held: number): number => (reserve > 0 ? Math.max(0, 1 - held / reserve) : 0);
  const food =
    here.place.food && !reserves.walks ? 0 : 3 * lack(reserves.food, has.meals.length - stagesOf(me, pack).hunger);
  const water = 3 * lack(reserves.water, me.options.water - stagesOf(me, pack).thirst);
  const fuel = 1.5 * lack(reserves.fuel, has.dryFuel);

  function useOf(item: Item): number {
    // What keeps is worth more than what spoils.
    if (item.food?.order) return item.food.spoilsInto ? food * 0.8 : food + 0.3;
    if (item.water) return water;
    if (item.fuel) return item.fuel === 'dry' ? fuel : fuel / 4;
    if (item.bandage) return 1.5 * lack(reserves.remedies, has.unitsWith('bandage'));
    if (item.medicine) return 1.5 * lack(reserves.remedies + stagesOf(me, pack).disease, me.options.medicine);
    return isBetterGear(item, has, reserves.walks) ? GEAR_WORTH : 0;
  }

  const needed = new Map(materials);
  for (const { id } of me.options.recipes) {
    const recipe = pack.recipes[id];
    const made = recipe && pack.items[recipe.makes];
    if (!made || made.food || useOf(made) < 1) continue;
    for (const [item, count] of Object.entries(recipe.from)) needed.set(item, Math.max(count, needed.get(item) ?? 0));
  }

  const worths = new Map<string, number>();
  return (id) => {
    let worth = worths.get(id);
    if (worth === undefined) {
      const item = pack.items[id];
      worth = Math.max(item ? useOf(item) : 0, (has.counts.get(id) ?? 0) < (needed.get(id) ?? 0) ? MATERIAL_WORTH : 0);
      worths.set(id, worth);
    }
    return worth;
  };
}

const LEAST_WORTH = 0.15;
const DAYLIGHT_SLOTS = 2;

/** The two daylight slots, filled with the worthiest chores within an `effort`, and with Rest. */
export function fillDay(chores: readonly Chore[], effort: number): WrittenAction[] {
  const actions: WrittenAction[] = [];
  let left = effort;
  let crafted = false;
  const perSlot = (chore: Chore): number => chore.worth / chore.actions.length;
  for (const chore of chores
    .filter(({ worth }) => worth > LEAST_WORTH)
    .sort((one, other) => perSlot(other) - perSlot(one))) {
    // Two crafts may count on the same materials.
    const isCraft = chore.actions.some((action) => typeof action === 'object' && 'craft' in action);
    if (chore.effort > left || actions.length + chore.actions.length > DAYLIGHT_SLOTS || (isCraft && crafted)) continue;
    actions.push(...chore.actions);
    left -= chore.effort;
    crafted ||= isCraft;
  }
  while (actions.length < DAYLIGHT_SLOTS) actions.push('rest');
  return actions;
}
