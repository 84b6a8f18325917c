import type { Conditions } from '../schema/conditions.ts';
import type { Counts } from '../schema/ids.ts';
import type { Pack } from '../schema/pack.ts';
import type { Scene } from '../schema/story.ts';
import { conditionsOf, effectsOf, located, possibilitiesOf, scenesOf, workTablesOf } from './parts.ts';
import type { Located, PackPath, PackProblem } from './problem.ts';

type Section = 'items' | 'recipes' | 'structures' | 'creatures' | 'landmarks' | 'settlers';

export interface Reference {
  readonly section: Section;
  readonly id: string;
  readonly path: PackPath;
  /** The item is asked for or used up here, which is a use for it. */
  readonly wanted?: boolean;
}

function one(section: Section, id: string | undefined, ...path: PackPath): Reference[] {
  return id === undefined ? [] : [{ section, id, path }];
}

function each(section: Section, ids: readonly string[] | undefined, ...path: PackPath): Reference[] {
  return (ids ?? []).map((id, index) => ({ section, id, path: [...path, index] }));
}

function items(counts: Counts | undefined, ...path: PackPath): Reference[] {
  return Object.keys(counts ?? {}).map((id) => ({ section: 'items', id, path: [...path, id] }));
}

function wanted(references: readonly Reference[]): Reference[] {
  return references.map((reference) => ({ ...reference, wanted: true }));
}

function inConditions([conditions, path]: Located<Conditions>): Reference[] {
  return [
    ...wanted(items(conditions.items, ...path, 'items')),
    ...one('landmarks', conditions.landmark, ...path, 'landmark'),
    ...each('structures', conditions.structures, ...path, 'structures'),
  ];
}

function inScene(scene: Located<Scene>): Reference[] {
  return possibilitiesOf(scene).flatMap(([possibility, at]) => [
    ...wanted(items(possibility.spend, ...at, 'spend')),
    ...effectsOf([possibility, at]).flatMap(([effects, path]) => [
      ...items(effects.gain, ...path, 'gain'),
      ...items(effects.lose, ...path, 'lose'),
      ...one('settlers', effects.settler, ...path, 'settler'),
      ...one('recipes', effects.recipe, ...path, 'recipe'),
      ...each('creatures', effects.battle, ...path, 'battle'),
    ]),
  ]);
}

/** Every id by which one part of a pack names another. */
export function referencesOf(pack: Pack): Reference[] {
  return [
    ...items(pack.kit, 'kit'),
    ...located(pack.items, 'items').flatMap(([{ food }, path]) =>
      one('items', food?.spoilsInto, ...path, 'food', 'spoilsInto'),
    ),
    ...workTablesOf(pack).flatMap(([{ finds }, path]) =>
      finds.flatMap((row, index) => items(row.items, ...path, 'finds', index, 'items')),
    ),
    ...located(pack.recipes, 'recipes').flatMap(([recipe, path]) => [
      ...one('items', recipe.makes, ...path, 'makes'),
      ...wanted(items(recipe.from, ...path, 'from')),
    ]),
    ...located(pack.structures, 'structures').flatMap(([{ cost, yields, converts }, path]) => [
      ...wanted([...items(cost, ...path, 'cost'), ...one('items', converts?.from, ...path, 'converts', 'from')]),
      ...items(yields, ...path, 'yields'),
      ...one('items', converts?.to, ...path, 'converts', 'to'),
    ]),
    ...located(pack.creatures, 'creatures').flatMap(([{ loot }, path]) => items(loot, ...path, 'loot')),
    ...conditionsOf(pack).flatMap(inConditions),
    ...scenesOf(pack).flatMap(inScene),
  ];
}

export function sceneReferences(scene: Located<Scene>): Reference[] {
  const needs = possibilitiesOf(scene).flatMap(([{ needs = {} }, path]) => inConditions([needs, [...path, 'needs']]));
  return [...needs, ...inScene(scene)];
}

export function brokenReferences(pack: Pack, references: readonly Reference[]): PackProblem[] {
  return references
    .filter(({ section, id }) => !Object.hasOwn(pack[section], id))
    .map(({ section, id, path }) => ({ code: 'broken-reference', path, params: { section, id } }));
}
