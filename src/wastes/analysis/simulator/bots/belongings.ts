import { kindsOf } from '../../../model/house.ts';
import { hasProperty, type Item, type ItemProperty, WORKS, type Work } from '../../../ruleset/index.ts';
import type { Look } from './look.ts';

/** What a bot has at hand, summed up once for a day's plan. */
export interface Belongings {
  /** One id for each unit that the automatic meal would eat, in its order. */
  readonly meals: readonly string[];
  readonly dryFuel: number;
  readonly weapon: number;
  readonly tools: Readonly<Record<Work, number>>;
  unitsWith(property: ItemProperty): number;
}

export function belongingsOf({ stock, counts, pack }: Look): Belongings {
  const held: { item: Item; count: number }[] = [];
  const tools = { gather: 0, hunt: 0, extract: 0 };
  let [dryFuel, weapon] = [0, 0];
  for (const { item: id, count } of stock) {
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
