import { hasProperty, type Item, type ItemProperty, WORKS, type Work } from '../../../ruleset/index.ts';
import type { Look } from './bot.ts';

/** What a bot has at hand, summed up once for a day's plan. */
export interface Belongings {
  readonly counts: ReadonlyMap<string, number>;
  /** One id for each unit that the automatic meal would eat, in its order. */
  readonly meals: readonly string[];
  readonly dryFuel: number;
  readonly weapon: number;
  readonly tools: Readonly<Record<Work, number>>;
  unitsWith(property: ItemProperty): number;
}

export function belongingsOf({ me, here, pack }: Look): Belongings {
  const counts = new Map<string, number>();
  for (const { item, count } of [...me.body.items, ...here.site.store])
    counts.set(item, (counts.get(item) ?? 0) + count);
  const held = [...counts].flatMap(([id, count]) => {
    const item = pack.items[id];
    return item ? [{ id, count, item }] : [];
  });
  const best = (bonusOf: (item: Item) => number | undefined): number =>
    held.reduce((most, { item }) => Math.max(most, bonusOf(item) ?? 0), 0);
  const [gather = 0, hunt = 0, extract = 0] = WORKS.map((work) => best((item) => item.tool?.[work]));
  return {
    counts,
    meals: held
      .filter(({ item }) => item.food?.order)
      .sort((one, other) => (one.item.food?.order ?? 0) - (other.item.food?.order ?? 0))
      .flatMap(({ id, count }) => Array<string>(count).fill(id)),
    dryFuel: held.reduce((sum, { item, count }) => (item.fuel === 'dry' ? sum + count : sum), 0),
    weapon: best((item) => item.weapon),
    tools: { gather, hunt, extract },
    unitsWith: (property) =>
      held.reduce((sum, { item, count }) => (hasProperty(item, property) ? sum + count : sum), 0),
  };
}
