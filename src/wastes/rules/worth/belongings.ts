import type { Stages } from '../../model/campaign.ts';
import { kindsOf } from '../../model/house.ts';
import {
  type Counts,
  hasProperty,
  type Item,
  type ItemProperty,
  type Pack,
  WORKS,
  type Work,
} from '../../ruleset/index.ts';

/** As much of a wanderer's lot as tells what things are worth to them. */
export interface Means {
  readonly pack: Pack;
  /** The units of each item at hand. */
  readonly counts: Counts;
  readonly states: Stages;
  /** The Place has food enough (W3.6). */
  readonly fed: boolean;
  /** They have a home, where a settler would be of use. */
  readonly settled: boolean;
  knows(recipe: string): boolean;
}

/** What is at hand, summed up once for a day's plan. */
export interface Belongings {
  /** One id for each unit that the automatic meal would eat, in its order. */
  readonly meals: readonly string[];
  readonly dryFuel: number;
  readonly weapon: number;
  readonly tools: Readonly<Record<Work, number>>;
  unitsWith(property: ItemProperty): number;
}

export function belongingsOf({ counts, pack }: Means): Belongings {
  const held: { item: Item; count: number }[] = [];
  const tools = { gather: 0, hunt: 0, extract: 0 };
  let [dryFuel, weapon] = [0, 0];
  for (const [id, count] of Object.entries(counts)) {
    const item = pack.items[id];
    if (!item) continue;
    held.push({ item, count });
    if (item.fuel === 'dry') dryFuel += count;
    weapon = Math.max(weapon, item.weapon ?? 0);
    if (item.tool) for (const work of WORKS) tools[work] = Math.max(tools[work], item.tool[work] ?? 0);
  }
  const meals: string[] = [];
  for (const id of kindsOf(pack).meals) for (let left = counts[id] ?? 0; left > 0; left--) meals.push(id);
  return {
    meals,
    dryFuel,
    weapon,
    tools,
    unitsWith: (property) =>
      held.reduce((sum, { item, count }) => (hasProperty(item, property) ? sum + count : sum), 0),
  };
}
