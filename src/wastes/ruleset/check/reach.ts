import type { ActionResult } from '../schema/action.ts';
import type { Conditions } from '../schema/conditions.ts';
import type { Counts } from '../schema/ids.ts';
import { hasProperty, ITEM_PROPERTIES } from '../schema/item.ts';
import type { Pack } from '../schema/pack.ts';
import { FIRST_SCENE, type Story } from '../schema/story.ts';
import { actionsOf, effectsOf, possibilitiesOf, resultsOf, upshotsOf, workTablesOf } from './parts.ts';

/** Something that play can bring about, such as `items:rope` or `flags:fed-the-dog`. */
export type Fact = string;

interface Way {
  readonly needs: readonly Fact[];
  readonly gives: readonly Fact[];
}

function facts(kind: string, ids: readonly string[] | string | undefined): Fact[] {
  return [ids ?? []].flat().map((id) => `${kind}:${id}`);
}

function items(counts: Counts | undefined): Fact[] {
  return facts('items', Object.keys(counts ?? {}));
}

export function factsWanted(conditions: Conditions = {}): Fact[] {
  return [
    ...items(conditions.items),
    ...facts('property', conditions.property),
    ...facts('flags', conditions.flags),
    ...facts('structures', conditions.structures),
  ];
}

function factsGiven({ gain, set, battle }: ActionResult): Fact[] {
  return [...items(gain), ...facts('flags', set), ...facts('creatures', battle)];
}

function storyWays(id: string, story: Story): Way[] {
  const scene = (name: string | undefined): Fact[] => facts(`scenes:${id}`, name);
  const choices = Object.entries(story.scenes).flatMap(([name, body]) =>
    possibilitiesOf([body, []]).map(([possibility, path]) => ({
      needs: [...scene(name), ...factsWanted(possibility.needs), ...items(possibility.spend)],
      gives: effectsOf([possibility, path]).flatMap(([effects]) => [...factsGiven(effects), ...scene(effects.next)]),
    })),
  );
  return [{ needs: factsWanted(story.when), gives: [...facts('stories', id), ...scene(FIRST_SCENE)] }, ...choices];
}

function waysOf(pack: Pack): Way[] {
  const finds = workTablesOf(pack).flatMap(([table]) => table.finds.flatMap((row) => items(row.items)));
  return [
    { needs: [], gives: [...items(pack.kit), ...finds] },
    ...Object.entries(pack.items).map(([id, item]) => ({
      needs: facts('items', id),
      gives: [
        ...facts('items', item.food?.spoilsInto),
        ...facts(
          'property',
          ITEM_PROPERTIES.filter((property) => hasProperty(item, property)),
        ),
      ],
    })),
    ...Object.entries(pack.recipes).map(([id, recipe]) => ({
      needs: [...items(recipe.from), ...factsWanted(recipe.needs)],
      gives: [...facts('recipes', id), ...facts('items', recipe.makes)],
    })),
    ...Object.entries(pack.structures).flatMap(([id, { cost, needs, yields, converts }]) => [
      { needs: [...items(cost), ...factsWanted(needs)], gives: [...facts('structures', id), ...items(yields)] },
      { needs: [...facts('structures', id), ...facts('items', converts?.from)], gives: facts('items', converts?.to) },
    ]),
    ...Object.entries(pack.creatures).map(([id, { habitat, loot }]) => ({
      needs: habitat.length > 0 ? [] : facts('creatures', id),
      gives: items(loot),
    })),
    ...actionsOf(pack).map(([action, path]) => ({
      needs: [...factsWanted(action.needs), ...items(action.spend)],
      gives: resultsOf([action, path]).flatMap(([result]) => factsGiven(result)),
    })),
    { needs: [], gives: upshotsOf(pack).flatMap(([upshot]) => factsGiven(upshot)) },
    ...Object.entries(pack.stories).flatMap(([id, story]) => storyWays(id, story)),
  ];
}

/** All that a wanderer can come to from nothing. Things that only lead to each other are not among it. */
export function reachableFacts(pack: Pack): ReadonlySet<Fact> {
  const reached = new Set<Fact>();
  const waiting = new Map<Fact, { left: number; readonly gives: readonly Fact[] }[]>();
  for (const { needs, gives } of waysOf(pack)) {
    const way = { left: needs.length, gives };
    if (way.left === 0) for (const fact of gives) reached.add(fact);
    for (const fact of needs) {
      if (!waiting.has(fact)) waiting.set(fact, []);
      waiting.get(fact)?.push(way);
    }
  }
  // A set's iterator also visits what is added on the way.
  for (const fact of reached) {
    for (const way of waiting.get(fact) ?? []) {
      if (--way.left === 0) for (const given of way.gives) reached.add(given);
    }
  }
  return reached;
}
