import type { ActionDef, ActionResult } from '../schema/action.ts';
import type { Conditions, DayConditions } from '../schema/conditions.ts';
import type { Hardship, HardshipAnswer } from '../schema/hardship.ts';
import type { Pack } from '../schema/pack.ts';
import type { Influence, StageEffect } from '../schema/state.ts';
import type { Effects, Possibility, Scene } from '../schema/story.ts';
import type { WorkTable } from '../schema/work.ts';
import type { Located, PackPath } from './problem.ts';

export function located<Entry>(entries: Readonly<Record<string, Entry>>, ...path: PackPath): Located<Entry>[] {
  return Object.entries(entries).map(([id, entry]) => [entry, [...path, id]]);
}

export function scenesOf(pack: Pack): Located<Scene>[] {
  return located(pack.stories, 'stories').flatMap(([story, path]) => located(story.scenes, ...path, 'scenes'));
}

export function possibilitiesOf([scene, path]: Located<Scene>): Located<Possibility>[] {
  return scene.possibilities.map((possibility, index) => [possibility, [...path, 'possibilities', index]]);
}

/** Every way in which a possibility can turn out. */
export function effectsOf([possibility, path]: Located<Possibility>): Located<
  Effects & { battle?: string[] | undefined }
>[] {
  const found: Located<Effects>[] = [];
  for (const key of ['outcome', 'failure'] as const) {
    const outcome = possibility[key];
    if (outcome) found.push([outcome, [...path, key]]);
    if (outcome?.victory) found.push([outcome.victory, [...path, key, 'victory']]);
  }
  return found;
}

/** Every way in which a pack's own Action can turn out. */
export function resultsOf([{ roll = [], outcome }, path]: Located<ActionDef>): Located<ActionResult>[] {
  const rolled = roll.map((row, index): Located<ActionResult> => [row.outcome, [...path, 'roll', index, 'outcome']]);
  return outcome ? [...rolled, [outcome, [...path, 'outcome']]] : rolled;
}

export function answersOf(pack: Pack): Located<HardshipAnswer>[] {
  return located(pack.hardships ?? {}, 'hardships').flatMap(([{ answers }, path]) =>
    answers.map((answer, index): Located<HardshipAnswer> => [answer, [...path, 'answers', index]]),
  );
}

type Upshot = Located<Hardship['otherwise']>;

/** Every way in which a day of a hardship can end. */
export function upshotsOf(pack: Pack): Upshot[] {
  return [
    ...answersOf(pack).map(([{ outcome }, path]): Upshot => [outcome, [...path, 'outcome']]),
    ...located(pack.hardships ?? {}, 'hardships').map(
      ([{ otherwise }, path]): Upshot => [otherwise, [...path, 'otherwise']],
    ),
  ];
}

/** The pack's own Actions, and its opportunities. */
export function actionsOf(pack: Pack): Located<ActionDef>[] {
  return [...located(pack.actions ?? {}, 'actions'), ...located(pack.opportunities ?? {}, 'opportunities')];
}

export function influencesOf(pack: Pack): Located<Influence>[] {
  return located(pack.states ?? {}, 'states').flatMap(([{ influences = [] }, path]) =>
    influences.map((influence, index): Located<Influence> => [influence, [...path, 'influences', index]]),
  );
}

export function stageEffectsOf(pack: Pack): Located<StageEffect>[] {
  return located(pack.states ?? {}, 'states').flatMap(([{ effects = [] }, path]) =>
    effects.map((effect, index): Located<StageEffect> => [effect, [...path, 'effects', index]]),
  );
}

export function workTablesOf(pack: Pack): Located<WorkTable>[] {
  return [...located(pack.terrains, 'terrains'), ...located(pack.landmarks, 'landmarks')].flatMap(([{ work }, path]) =>
    located({ ...work }, ...path, 'work'),
  );
}

export function wishesOf(pack: Pack): Located<NonNullable<Pack['settlers'][string]['wish']>>[] {
  return located(pack.settlers, 'settlers').flatMap(([{ wish }, path]) => (wish ? [[wish, [...path, 'wish']]] : []));
}

export function conditionsOf(pack: Pack): Located<DayConditions>[] {
  const steps = located(pack.aims, 'aims').flatMap(([aim, path]) =>
    aim.steps.map((step, index): Located<{ when: Conditions }> => [step, [...path, 'steps', index]]),
  );
  const timed = [
    ...located(pack.stories, 'stories'),
    ...located(pack.opportunities ?? {}, 'opportunities'),
    ...located(pack.deeds, 'deeds'),
    ...located(pack.epilogues ?? {}, 'epilogues'),
    ...wishesOf(pack),
    ...steps,
    ...influencesOf(pack),
  ];
  const needy = [
    ...located(pack.recipes, 'recipes'),
    ...located(pack.structures, 'structures'),
    ...actionsOf(pack),
    ...answersOf(pack),
    ...scenesOf(pack).flatMap(possibilitiesOf),
  ];
  return [
    ...timed.flatMap(([{ when }, path]): Located<Conditions>[] => (when ? [[when, [...path, 'when']]] : [])),
    ...needy.flatMap(([{ needs }, path]): Located<Conditions>[] => (needs ? [[needs, [...path, 'needs']]] : [])),
  ];
}
