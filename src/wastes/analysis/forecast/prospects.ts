import type { SeenPlace } from '../../model/campaign.ts';
import { distanceBetween } from '../../model/grid.ts';
import type { Bar } from '../../model/refusals.ts';
import { siteOf } from '../../model/sites.ts';
import { situationOf } from '../../rules/situation.ts';
import { findsIn } from '../../rules/work/finding.ts';
import { type Counts, entryOf, isGear, meets, type Pack, rulesetOf, WORKS, type Work } from '../../ruleset/index.ts';
import type { WandererView, WastesView } from '../../view/types.ts';
import { imagine } from './imagined.ts';
import { type Making, type Thing, type Use, useOf } from './uses.ts';

/** So many of a list are advice, if each is worth this much. The rest are for looking up. */
const BEST_FEW = 3;
const LEAST_WORTH = 4;

/** Where an item is most readily had, by what the wanderer knows. */
export type Source =
  | { readonly kind: 'place'; readonly work: Work; readonly place: SeenPlace; readonly legs: number }
  | { readonly kind: 'terrain'; readonly work: Work; readonly terrains: readonly string[] }
  | { readonly kind: 'recipe'; readonly from: Counts }
  | { readonly kind: 'creature'; readonly creatures: readonly string[] }
  | { readonly kind: 'landmark'; readonly work: Work; readonly landmarks: readonly string[] };

/** A recipe, or a structure's next step, that can be done now or lacks one kind of item. */
export interface Prospect extends Use {
  readonly action: 'craft' | 'build';
  readonly id: string;
  readonly thing: Thing;
  /** Of the recipe, or of each of the `steps` that are left. */
  readonly cost: Counts;
  readonly steps: number;
  /** It needs a fire, and none is burning. */
  readonly kindle: boolean;
  readonly lacks: { readonly item: string; readonly count: number; readonly source: Source | null } | null;
}

function idsWhere<Entry>(entries: Readonly<Record<string, Entry>>, holds: (entry: Entry) => unknown): string[] {
  return Object.entries(entries).flatMap(([id, entry]) => (holds(entry) ? id : []));
}

/** A Place on their own map comes first, the nearest of them. Null when no work, recipe or creature gives it. */
function sourceOf(me: WandererView, pack: Pack, item: string): Source | null {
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

type Option = Making & Pick<Prospect, 'action' | 'id'> & { readonly bar: Bar };

function optionsOf({ options }: WandererView, pack: Pack): Option[] {
  const recipes = options.recipes.flatMap(({ id, bar }): Option[] => {
    const { makes, from: cost = {}, needs = {} } = entryOf(pack.recipes, id) ?? {};
    return makes ? [{ action: 'craft', id, bar, thing: { part: 'items', id: makes }, cost, needs }] : [];
  });
  const structures = options.structures.flatMap(({ id, bar }): Option[] => {
    const { cost, needs = {} } = entryOf(pack.structures, id) ?? {};
    const open = cost && bar?.code !== 'already-built';
    return open ? [{ action: 'build', id, bar, thing: { part: 'structures', id }, cost, needs }] : [];
  });
  return [...recipes, ...structures].filter(({ action }) => rulesetOf(pack).actions.get(action)?.builtIn);
}

/** Roughly, in days. */
function wayTo(source: Source | null): number {
  return !source ? 9 : source.kind === 'place' ? source.legs : source.kind === 'recipe' ? 1 : 3;
}

function troubleOf({ lacks, steps, kindle }: Prospect): number {
  return 1 + (steps + Number(kindle)) / 4 + (lacks ? wayTo(lacks.source) + lacks.count / 4 : 0);
}

/** Wood is not worth drying where it can be cut as near as the damp wood lies. */
function isRoundabout({ thing, lacks }: Prospect, me: WandererView, pack: Pack): boolean {
  const item = thing.part === 'items' ? entryOf(pack.items, thing.id) : undefined;
  if (!lacks || !item || isGear(item)) return false;
  const found = sourceOf(me, pack, thing.id);
  return (found?.kind === 'place' || found?.kind === 'terrain') && wayTo(found) <= wayTo(lacks.source);
}

/** What can be made now, then what lacks one kind of item: each by its use to this wanderer, for the trouble that it takes. */
export function prospectsOf(view: WastesView, me: WandererView, pack: Pack): Prospect[] {
  if (me.body.death) return [];
  const state = imagine(view, pack, me, []);
  const now = situationOf(state, me.person.id);
  const { works } = siteOf(state.world, me.body.at);
  const known = optionsOf(me, pack);
  const ranked = known
    .flatMap(({ action, id, bar, thing, cost, needs }): Prospect[] => {
      const [short, second] = Object.entries(cost).flatMap(([item, units]) => {
        const count = units - (now.items[item] ?? 0);
        return count > 0 ? { item, count } : [];
      });
      const kindle = needs.fire === true && !now.fire;
      const mendable = (short || kindle) && !second && meets(needs, { ...now, fire: now.fire || kindle }, pack.items);
      const use = (!bar || mendable) && useOf({ thing, cost, needs }, { me, pack, now, known });
      if (!use) return [];
      const steps = action === 'build' ? (entryOf(pack.structures, id)?.steps ?? 1) - (entryOf(works, id) ?? 0) : 1;
      const lacks = short ? { ...short, source: sourceOf(me, pack, short.item) } : null;
      return [{ action, id, thing, cost, steps, kindle, lacks, ...use }];
    })
    .filter((prospect) => !isRoundabout(prospect, me, pack))
    .sort(
      (one, other) =>
        Number(!!one.lacks) - Number(!!other.lacks) || other.worth / troubleOf(other) - one.worth / troubleOf(one),
    );
  // Of two ways to make one thing, the readier is enough.
  return ranked.filter(
    (one) => one === ranked.find(({ thing }) => thing.part === one.thing.part && thing.id === one.thing.id),
  );
}

export function bestOf(ranked: readonly Prospect[]): { readonly best: Prospect[]; readonly rest: Prospect[] } {
  const best = ranked.filter(({ worth }) => worth >= LEAST_WORTH).slice(0, BEST_FEW);
  return { best, rest: ranked.filter((prospect) => !best.includes(prospect)) };
}

/** Ways to fill in Craft or Build, those that are `advised` first and in that order. */
export function inOrderOfUse<Way extends { readonly takes: { readonly target?: string | undefined } }>(
  ways: readonly Way[],
  advised: readonly Prospect[],
): Way[] {
  const first = advised.flatMap(({ id }) => ways.filter(({ takes }) => takes.target === id));
  return [...first, ...ways.filter((way) => !first.includes(way))];
}
