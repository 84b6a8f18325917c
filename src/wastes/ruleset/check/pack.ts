import { hasProperty, ITEM_PROPERTIES } from '../schema/item.ts';
import type { Pack } from '../schema/pack.ts';
import type { Effects } from '../schema/story.ts';
import {
  actionsOf,
  conditionsOf,
  effectsOf,
  located,
  possibilitiesOf,
  resultsOf,
  scenesOf,
  upshotsOf,
} from './parts.ts';
import type { Located, PackPath, PackProblem } from './problem.ts';
import { when } from './problem.ts';
import { type Fact, factsWanted, reachableFacts } from './reach.ts';
import { brokenReferences, referencesOf, sceneReferences } from './references.ts';
import { contradicts, ruleFaults } from './rules.ts';
import { type Scenes, sceneFaults } from './scenes.ts';
import { missingTranslations } from './translations.ts';

/** What would break play. A campaign must never take a pack that has any of these. */
export function packFaults(pack: Pack): PackProblem[] {
  const { degree2Margin, degree3Margin, degree4Margin } = pack.rules;
  return [
    ...brokenReferences(pack, referencesOf(pack)),
    ...when(degree2Margin > degree3Margin || degree3Margin > degree4Margin, 'margins-out-of-order', 'rules'),
    ...ruleFaults(pack),
    ...located(pack.items, 'items').flatMap(([{ food }, path]) => {
      const spoiled = food?.spoilsInto === undefined ? undefined : pack.items[food.spoilsInto];
      return when(spoiled?.food?.spoilsInto !== undefined, 'spoils-into-fresh', ...path, 'food', 'spoilsInto');
    }),
    ...located(pack.stories, 'stories').flatMap(([story, path]) => [
      ...when(story.trigger === 'landmark' && !story.when?.landmark, 'landmark-not-named', ...path, 'trigger'),
      ...sceneFaults(story.scenes, [...path, 'scenes']),
    ]),
  ];
}

/** What would break a Story that a Guide writes on the spot. */
export function storyFaults(pack: Pack, scenes: Scenes): PackProblem[] {
  const references = located(scenes, 'scenes').flatMap(sceneReferences);
  return [...brokenReferences(pack, references), ...sceneFaults(scenes, ['scenes'])];
}

function flagsNeverSet(pack: Pack): PackProblem[] {
  const told = scenesOf(pack).flatMap(possibilitiesOf).flatMap(effectsOf);
  const effects: Located<Effects>[] = [...told, ...actionsOf(pack).flatMap(resultsOf), ...upshotsOf(pack)];
  const set = new Set(effects.flatMap(([{ set = [] }]) => set));
  const read = (ids: readonly string[] | undefined, ...path: PackPath): PackProblem[] =>
    (ids ?? []).flatMap((id, index) =>
      set.has(id) ? [] : [{ code: 'flag-never-set', path: [...path, index], params: { id } }],
    );
  return [
    ...conditionsOf(pack).flatMap(([{ flags, notFlags }, path]) => [
      ...read(flags, ...path, 'flags'),
      ...read(notFlags, ...path, 'notFlags'),
    ]),
    ...located(pack.aims, 'aims').flatMap(([{ flag: id }, path]): PackProblem[] =>
      id === undefined || set.has(id) ? [] : [{ code: 'flag-never-set', path: [...path, 'flag'], params: { id } }],
    ),
    ...effects.flatMap(([{ clear }, path]) => read(clear, ...path, 'clear')),
  ];
}

function idleItems(pack: Pack, reached: ReadonlySet<Fact>): PackProblem[] {
  const wanted = new Set(referencesOf(pack).flatMap(({ id, wanted }) => (wanted ? [id] : [])));
  return Object.entries(pack.items).flatMap(([id, item]) => [
    ...when(!reached.has(`items:${id}`), 'no-source', 'items', id),
    ...when(!wanted.has(id) && !ITEM_PROPERTIES.some((property) => hasProperty(item, property)), 'no-use', 'items', id),
  ]);
}

/** A Story that never begins is one problem, and its scenes are not listed besides. */
function unreachableScenes(pack: Pack, reached: ReadonlySet<Fact>): PackProblem[] {
  return Object.entries(pack.stories)
    .filter(([story]) => reached.has(`stories:${story}`))
    .flatMap(([story, { scenes }]) =>
      Object.keys(scenes)
        .filter((id) => !reached.has(`scenes:${story}:${id}`))
        .map(
          (id): PackProblem => ({ code: 'unreachable-scene', path: ['stories', story, 'scenes', id], params: { id } }),
        ),
    );
}

function unreachableParts(pack: Pack, reached: ReadonlySet<Fact>): PackProblem[] {
  const entries = (['recipes', 'structures', 'stories'] as const).flatMap((section) =>
    Object.keys(pack[section]).flatMap((id) => when(!reached.has(`${section}:${id}`), 'unreachable', section, id)),
  );
  const goals = conditionsOf(pack)
    .filter(([, [section]]) => section === 'aims' || section === 'deeds')
    .flatMap(([goal, path]) => when(!factsWanted(goal).every((fact) => reached.has(fact)), 'unreachable', ...path));
  return [...entries, ...goals];
}

/** Every problem that an author should hear of. Gaps are looked for only once the faults, which cause false ones, are gone. */
export function checkPack(pack: Pack): PackProblem[] {
  const faults = packFaults(pack);
  if (faults.length > 0) return [...faults, ...missingTranslations(pack)];
  const reached = reachableFacts(pack);
  return [
    ...unreachableScenes(pack, reached),
    ...conditionsOf(pack).flatMap(([conditions, path]) =>
      when(contradicts(conditions, pack), 'contradiction', ...path),
    ),
    ...flagsNeverSet(pack),
    ...idleItems(pack, reached),
    ...unreachableParts(pack, reached),
    ...missingTranslations(pack),
  ];
}
