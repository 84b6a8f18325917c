import type { SeenPlace, Stock } from '../../model/campaign.ts';
import { distanceBetween } from '../../model/grid.ts';
import { unitsOf } from '../../model/inventory.ts';
import type { Bar } from '../../model/refusals.ts';
import { findsIn } from '../../rules/work/finding.ts';
import { type Counts, entryOf, type Item, type Pack, rulesetOf, WORKS, type Work } from '../../ruleset/index.ts';
import type { WandererView } from '../../view/types.ts';

/** Where an item is most readily had, by what the wanderer knows. */
export type Source =
  | { readonly kind: 'place'; readonly work: Work; readonly place: SeenPlace; readonly legs: number }
  | { readonly kind: 'terrain'; readonly work: Work; readonly terrains: readonly string[] }
  | { readonly kind: 'recipe'; readonly from: Counts }
  | { readonly kind: 'creature'; readonly creatures: readonly string[] }
  | { readonly kind: 'landmark'; readonly work: Work; readonly landmarks: readonly string[] };

/** A recipe, or a structure's next step, that can be done now or lacks one kind of item. */
export interface Prospect {
  readonly action: 'craft' | 'build';
  readonly id: string;
  readonly lacks: { readonly item: string; readonly count: number; readonly source: Source | null } | null;
}

function idsWhere<Entry>(entries: Readonly<Record<string, Entry>>, holds: (entry: Entry) => unknown): string[] {
  return Object.entries(entries).flatMap(([id, entry]) => (holds(entry) ? id : []));
}

/** A Place on their own map comes first, the nearest of them. Null when no work, recipe or creature gives it. */
export function sourceOf(me: WandererView, pack: Pack, item: string): Source | null {
  const [nearest] = Object.values(me.nearby)
    .flatMap((place) => {
      const work = WORKS.find((each) => findsIn(pack, place, each).includes(item));
      return work ? { kind: 'place' as const, work, place, legs: distanceBetween(me.body.at, place.at) } : [];
    })
    .sort((one, other) => one.legs - other.legs);
  if (nearest) return nearest;
  for (const work of WORKS) {
    const lands = rulesetOf(pack).terrains.all.filter(({ id }) => findsIn(pack, { terrain: id }, work).includes(item));
    if (lands.length > 0) return { kind: 'terrain', work, terrains: lands.map(({ id }) => id) };
  }
  const recipe = me.options.recipes.map(({ id }) => entryOf(pack.recipes, id)).find((known) => known?.makes === item);
  if (recipe) return { kind: 'recipe', from: recipe.from };
  const creatures = idsWhere(pack.creatures, ({ loot, habitat }) => habitat.length > 0 && entryOf(loot, item));
  if (creatures.length > 0) return { kind: 'creature', creatures };
  for (const work of WORKS) {
    const landmarks = idsWhere(pack.landmarks, (landmark) =>
      landmark.work?.[work]?.finds.some(({ items }) => entryOf(items, item)),
    );
    if (landmarks.length > 0) return { kind: 'landmark', work, landmarks };
  }
  return null;
}

/** A second one of these would add nothing. */
function isGear(item: Item | undefined): boolean {
  const { weapon, tool, warm, carries, compass, spyglass, light } = item ?? {};
  return Boolean(weapon || tool || warm || carries || compass || spyglass || light === 'lasting');
}

/** What is worth making from the `stock` at hand: first what can be made now, then what is nearest to hand. */
export function prospectsOf(me: WandererView, pack: Pack, stock: Stock): Prospect[] {
  const weigh = (action: Prospect['action'], id: string, bar: Bar, cost: Counts): Prospect[] => {
    if (!bar) return [{ action, id, lacks: null }];
    const [short, second] = Object.entries(cost).filter(([item, count]) => unitsOf(stock, item) < count);
    if (bar.code !== 'lacks' || !short || second) return [];
    const [item, count] = short;
    return [{ action, id, lacks: { item, count: count - unitsOf(stock, item), source: sourceOf(me, pack, item) } }];
  };
  const remoteness = ({ lacks }: Prospect): number => {
    if (!lacks) return -1;
    return lacks.source?.kind === 'place' ? lacks.source.legs : lacks.source ? 100 : 101;
  };
  const { actions } = rulesetOf(pack);
  const recipes = me.options.recipes.flatMap(({ id, bar }) => {
    const recipe = entryOf(pack.recipes, id);
    const owned = recipe && isGear(pack.items[recipe.makes]) && unitsOf(stock, recipe.makes) > 0;
    return recipe && !owned ? weigh('craft', id, bar, recipe.from) : [];
  });
  const structures = me.options.structures.flatMap(({ id, bar }) =>
    weigh('build', id, bar, entryOf(pack.structures, id)?.cost ?? {}),
  );
  return [...recipes, ...structures]
    .filter(({ action }) => actions.get(action)?.builtIn)
    .sort((one, other) => remoteness(one) - remoteness(other) || (one.lacks?.count ?? 0) - (other.lacks?.count ?? 0));
}
