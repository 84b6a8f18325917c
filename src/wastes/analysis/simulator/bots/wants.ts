import { memo } from '../../../../game/memo.ts';
import { stageOf } from '../../../rules/states.ts';
import { type Item, type Pack, rulesetOf, type Shifts, WORKS } from '../../../ruleset/index.ts';
import type { Belongings } from './belongings.ts';
import type { Look } from './look.ts';

/** What one more unit of an item is worth to a bot today. A day's food, when there is none, is about 3. */
export type Wants = (item: string) => number;

/** So many units of each item. */
export type Bill = readonly (readonly [item: string, count: number])[];

export const billOf: (counts: Readonly<Record<string, number>>) => Bill = memo(Object.entries<number>);

export function worthOf(bill: Bill, wants: Wants): number {
  return bill.reduce((sum, [item, count]) => sum + count * wants(item), 0);
}

export const recipesOf = memo(({ recipes }: Pack) =>
  Object.entries(recipes).map(([id, recipe]) => ({ id, recipe, from: billOf(recipe.from) })),
);

/** What a pack's own Actions must have at hand. */
const tackleOf = memo((pack: Pack): readonly string[] =>
  rulesetOf(pack).actions.all.flatMap(({ needs }) => Object.keys(needs?.items ?? {})),
);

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
const STAGE_WORTH = 1.5;
const MATERIAL_WORTH = 0.4;

/** What it is worth to have these States change. The higher one stands, the more a stage of it matters. */
export function worthOfShifts({ body }: Look, shifts: Shifts = {}): number {
  return Object.entries(shifts).reduce((sum, [state, by]) => {
    const stage = stageOf(body.states, state);
    return sum - STAGE_WORTH * Math.max(by, -stage) * Math.max(1, stage);
  }, 0);
}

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
  materials: ReadonlyMap<string, number> = new Map(),
): Wants {
  const { pack, counts } = look;
  const lack = (reserve: number, held: number): number => (reserve > 0 ? Math.max(0, 1 - held / reserve) : 0);
  const food =
    look.place.food && !reserves.walks ? 0 : 3 * lack(reserves.food, has.meals.length - look.stage('hunger'));
  const water = 3 * lack(reserves.water, look.units('water') - look.stage('thirst'));
  const fuel = 1.5 * lack(reserves.fuel, has.dryFuel);
  const tackle = tackleOf(pack);

  function useOf(id: string, item: Item): number {
    // What keeps is worth more than what spoils.
    if (item.food?.order) return item.food.spoilsInto ? food * 0.8 : food + 0.3;
    if (item.water) return water;
    if (item.fuel) return item.fuel === 'dry' ? fuel : fuel / 4;
    if (item.bandage) return 1.5 * lack(reserves.remedies, has.unitsWith('bandage'));
    if (item.medicine) return 1.5 * lack(reserves.remedies + look.stage('disease'), look.units('medicine'));
    if (item.changes) return counts[id] ? 0 : Math.max(0, worthOfShifts(look, item.changes));
    return isBetterGear(item, has, reserves.walks) || (tackle.includes(id) && !counts[id]) ? GEAR_WORTH : 0;
  }

  const needed = new Map<string, number>();
  for (const { id, recipe, from } of recipesOf(pack)) {
    const made = pack.items[recipe.makes];
    if (!made || made.food || useOf(recipe.makes, made) < 1 || !look.knows(id)) continue;
    for (const [item, count] of from) needed.set(item, Math.max(count, needed.get(item) ?? 0));
  }

  const worths = new Map<string, number>();
  return (id) => {
    let worth = worths.get(id);
    if (worth === undefined) {
      const item = pack.items[id];
      const short = (counts[id] ?? 0) < Math.max(needed.get(id) ?? 0, materials.get(id) ?? 0);
      worth = Math.max(item ? useOf(id, item) : 0, short ? MATERIAL_WORTH : 0);
      worths.set(id, worth);
    }
    return worth;
  };
}
