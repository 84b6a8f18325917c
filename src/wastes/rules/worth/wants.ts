import { memo } from '../../../game/memo.ts';
import { type Kinds, kindsOf } from '../../model/house.ts';
import { type Item, type Pack, type Role, rulesetOf, type Shifts, WORKS } from '../../ruleset/index.ts';
import { stageOf, stageOfRole } from '../states.ts';
import type { Belongings, Means } from './belongings.ts';

/** What one more unit of an item is worth to a wanderer today. A day's food, when there is none, is about 3. */
export type Wants = (item: string) => number;

/** So many units of each item. */
export type Bill = readonly (readonly [item: string, count: number])[];

export const billOf: (counts: Readonly<Record<string, number>>) => Bill = memo(Object.entries<number>);

export function worthOf(bill: Bill, wants: Wants): number {
  return bill.reduce((sum, [item, count]) => sum + count * wants(item), 0);
}

export const recipesOf = memo(({ recipes }: Pack) =>
  Object.entries(recipes).map(([id, { makes, count, from }]) => ({ id, makes, count, from: billOf(from) })),
);

type Use = 'spoiling' | 'keeping' | 'water' | 'dry' | 'damp' | 'bandage' | 'medicine' | 'remedy' | 'tackle' | 'gear';

function useOf(id: string, item: Item, pack: Pack): Use | undefined {
  if (item.food?.order) return item.food.spoilsInto ? 'spoiling' : 'keeping';
  if (item.water) return 'water';
  if (item.fuel) return item.fuel;
  if (item.bandage) return 'bandage';
  if (item.medicine) return 'medicine';
  if (item.changes) return 'remedy';
  if (rulesetOf(pack).actions.all.some(({ needs }) => needs?.items?.[id])) return 'tackle';
  return item.weapon || item.tool || item.warm || item.compass || item.carries ? 'gear' : undefined;
}

/** What each item is good for. `tackle` is what a pack's own Action must have at hand. */
const usesOf = memo(
  (pack: Pack) => new Map(Object.entries(pack.items).map(([id, item]) => [id, { item, use: useOf(id, item, pack) }])),
);

/** The units of each thing that one likes to have at hand. */
export interface Reserves {
  readonly food: number;
  readonly water: number;
  readonly fuel: number;
  readonly remedies: number;
  /** They expect to walk, so a compass is gear and a heavy thing is a burden. */
  readonly walks: boolean;
}

export const WALKERS_RESERVES: Reserves = { food: 5, water: 4, fuel: 3, remedies: 1, walks: true };

/** A week's food for all who live there. */
export function homeReserves(settlers: number, safeWater: boolean): Reserves {
  const mouths = 1 + settlers;
  return { food: 7 * mouths, water: safeWater ? 0 : 5 * mouths, fuel: 5, remedies: 2, walks: false };
}

const GEAR_WORTH = 4;
const STAGE_WORTH = 1.5;
const MATERIAL_WORTH = 0.4;

/** What it is worth to have these States change. The higher one stands, the more a stage of it matters. */
export function worthOfShifts({ states }: Means, shifts: Shifts = {}): number {
  return Object.entries(shifts).reduce((sum, [state, by]) => {
    const stage = stageOf(states, state);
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

/** `materials` are the units of each item that their building plans call for. */
export function wantsOf(
  look: Means,
  has: Belongings,
  reserves: Reserves,
  materials: ReadonlyMap<string, number> = new Map(),
): Wants {
  const { pack, counts } = look;
  const stage = (role: Role): number => stageOfRole(rulesetOf(pack), look.states, role);
  const units = (kind: keyof Kinds): number => kindsOf(pack)[kind].reduce((sum, id) => sum + (counts[id] ?? 0), 0);
  const lack = (reserve: number, held: number): number => (reserve > 0 ? Math.max(0, 1 - held / reserve) : 0);
  const food = look.fed && !reserves.walks ? 0 : 3 * lack(reserves.food, has.meals.length - stage('hunger'));
  const water = 3 * lack(reserves.water, units('water') - stage('thirst'));
  // A walker has no fire left from the night before.
  const fuel = (reserves.walks ? 4 : 1.5) * lack(reserves.fuel, has.dryFuel);
  const bandage = 1.5 * lack(reserves.remedies, units('bandages'));
  const medicine = 1.5 * lack(reserves.remedies + stage('disease'), units('medicine'));
  // What keeps is worth more than what spoils.
  const supplies = { spoiling: food * 0.8, keeping: food + 0.3, water, dry: fuel, damp: fuel / 4, bandage, medicine };
  const uses = usesOf(pack);

  function usefulness(id: string): number {
    const known = uses.get(id);
    if (!known?.use) return 0;
    const { item, use } = known;
    if (use === 'gear') return isBetterGear(item, has, reserves.walks) ? GEAR_WORTH : 0;
    if (use === 'tackle') return counts[id] ? 0 : GEAR_WORTH;
    if (use === 'remedy') return counts[id] ? 0 : Math.max(0, worthOfShifts(look, item.changes));
    return supplies[use];
  }

  const needed = new Map<string, number>();
  for (const { id, makes, from } of recipesOf(pack)) {
    if (usefulness(makes) < 1 || pack.items[makes]?.food || !look.knows(id)) continue;
    for (const [item, count] of from) needed.set(item, Math.max(count, needed.get(item) ?? 0));
  }

  const worths = new Map<string, number>();
  return (id) => {
    let worth = worths.get(id);
    if (worth === undefined) {
      const short = (counts[id] ?? 0) < Math.max(needed.get(id) ?? 0, materials.get(id) ?? 0);
      worth = Math.max(usefulness(id), short ? MATERIAL_WORTH : 0);
      worths.set(id, worth);
    }
    return worth;
  };
}
