import { rulesetOf } from '../compile.ts';
import type { DayConditions } from '../schema/conditions.ts';
import type { Counts, Shifts } from '../schema/ids.ts';
import { EFFORTS } from '../schema/ids.ts';
import type { Pack, RulePart } from '../schema/pack.ts';
import { RULE_PARTS } from '../schema/pack.ts';
import { LEGS } from '../schema/state.ts';
import type { Effects, Scene } from '../schema/story.ts';
import {
  actionsOf,
  answersOf,
  conditionsOf,
  effectsOf,
  influencesOf,
  located,
  possibilitiesOf,
  resultsOf,
  scenesOf,
  stageEffectsOf,
  upshotsOf,
  workTablesOf,
} from './parts.ts';
import type { Located, PackPath, PackProblem } from './problem.ts';

type Section = RulePart | 'items' | 'recipes' | 'structures' | 'creatures' | 'landmarks' | 'settlers' | 'hardships';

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

function states(stages: Shifts | undefined, ...path: PackPath): Reference[] {
  return Object.keys(stages ?? {}).map((id) => ({ section: 'states', id, path: [...path, id] }));
}

function wanted(references: readonly Reference[]): Reference[] {
  return references.map((reference) => ({ ...reference, wanted: true }));
}

function inConditions([conditions, path]: Located<DayConditions>): Reference[] {
  return [
    ...states(conditions.atLeast, ...path, 'atLeast'),
    ...states(conditions.atMost, ...path, 'atMost'),
    ...each('terrains', conditions.terrain, ...path, 'terrain'),
    ...each('actions', conditions.did, ...path, 'did'),
    ...wanted(items(conditions.items, ...path, 'items')),
    ...each('items', conditions.notItems, ...path, 'notItems'),
    ...one('settlers', conditions.settler, ...path, 'settler'),
    ...one('hardships', conditions.hardship, ...path, 'hardship'),
    ...one('landmarks', conditions.landmark, ...path, 'landmark'),
    ...each('structures', conditions.structures, ...path, 'structures'),
    ...each('structures', conditions.notStructures, ...path, 'notStructures'),
  ];
}

export function inEffects([effects, path]: Located<Effects & { battle?: string[] | undefined }>): Reference[] {
  return [
    ...items(effects.gain, ...path, 'gain'),
    ...items(effects.lose, ...path, 'lose'),
    ...states(effects.states, ...path, 'states'),
    ...one('settlers', effects.settler, ...path, 'settler'),
    ...one('settlers', effects.settlerLeaves, ...path, 'settlerLeaves'),
    ...one('recipes', effects.recipe, ...path, 'recipe'),
    ...each('creatures', effects.battle, ...path, 'battle'),
  ];
}

function inScene(scene: Located<Scene>): Reference[] {
  return possibilitiesOf(scene).flatMap(([possibility, at]) => [
    ...wanted(items(possibility.spend, ...at, 'spend')),
    ...effectsOf([possibility, at]).flatMap(inEffects),
  ]);
}

const KINDS_OF_DEED: readonly string[] = [...EFFORTS, ...LEGS];

function inRules(pack: Pack): Reference[] {
  return [
    ...RULE_PARTS.flatMap((part) => each(part, pack.without?.[part], 'without', part)),
    ...stageEffectsOf(pack).flatMap(([{ bars, except, only }, path]) => [
      ...each('actions', bars, ...path, 'bars').filter(({ id }) => !KINDS_OF_DEED.includes(id)),
      ...each('actions', except, ...path, 'except'),
      ...each('actions', only, ...path, 'only'),
    ]),
    ...influencesOf(pack).flatMap(([{ state, actions }, path]) => [
      ...one('states', state, ...path, 'state'),
      ...each('actions', actions, ...path, 'actions'),
    ]),
    ...actionsOf(pack).flatMap(([action, path]) => [
      ...wanted(items(action.spend, ...path, 'spend')),
      ...resultsOf([action, path]).flatMap(inEffects),
    ]),
    ...located(pack.terrains, 'terrains').flatMap(([{ leg }, path]) => states(leg, ...path, 'leg')),
    ...located(pack.items, 'items').flatMap(([{ changes }, path]) => states(changes, ...path, 'changes')),
    ...located(pack.landmarks, 'landmarks').flatMap(([{ terrain }, path]) =>
      each('terrains', terrain, ...path, 'terrain'),
    ),
    ...located(pack.creatures, 'creatures').flatMap(([{ habitat }, path]) =>
      each('terrains', habitat, ...path, 'habitat'),
    ),
  ];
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
    ...inRules(pack),
    ...answersOf(pack).flatMap(([{ spend }, path]) => wanted(items(spend, ...path, 'spend'))),
    ...upshotsOf(pack).flatMap(inEffects),
    ...located(pack.stories, 'stories').flatMap(([{ announces, rumour }, path]) => [
      ...one('hardships', announces, ...path, 'announces'),
      ...one('landmarks', rumour, ...path, 'rumour'),
    ]),
    ...located(pack.aims, 'aims').flatMap(([{ steps }, path]) =>
      steps.flatMap(({ wants }, index) => items(wants, ...path, 'steps', index, 'wants')),
    ),
    ...located(pack.aims, 'aims').flatMap(([{ landmarks }, path]) =>
      each('landmarks', landmarks, ...path, 'landmarks'),
    ),
    ...conditionsOf(pack).flatMap(inConditions),
    ...scenesOf(pack).flatMap(inScene),
  ];
}

export function sceneReferences(scene: Located<Scene>): Reference[] {
  const needs = possibilitiesOf(scene).flatMap(([{ needs = {} }, path]) => inConditions([needs, [...path, 'needs']]));
  return [...needs, ...inScene(scene)];
}

/** A State, an Action or a terrain that was left out is still known: what names it is passed over in play. */
function isKnown(pack: Pack, { section, id }: Reference): boolean {
  const ruled = section === 'states' || section === 'actions' || section === 'terrains';
  return ruled ? rulesetOf(pack)[section].known(id) !== undefined : Object.hasOwn(pack[section] ?? {}, id);
}

export function brokenReferences(pack: Pack, references: readonly Reference[]): PackProblem[] {
  return references
    .filter((reference) => !isKnown(pack, reference))
    .map(({ section, id, path }) => ({ code: 'broken-reference', path, params: { section, id } }));
}
