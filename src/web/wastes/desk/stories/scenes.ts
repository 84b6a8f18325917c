import {
  type Effects,
  FIRST_SCENE,
  type Outcome,
  type Possibility,
  type Scene,
} from '../../../../wastes/ruleset/index.ts';
import { orNothing } from '../fields/options.ts';

export type Scenes = Record<string, Scene>;

export const BLANK_POSSIBILITY: Possibility = { text: '', outcome: {} };
export const BLANK_SCENE: Scene = { text: '', possibilities: [BLANK_POSSIBILITY] };
export const BLANK_SCENES: Scenes = { [FIRST_SCENE]: BLANK_SCENE };

function exitsOf({ possibilities }: Scene): string[] {
  return possibilities.flatMap(({ outcome, failure }) =>
    [outcome, outcome.victory, failure, failure?.victory].flatMap((effects) => effects?.next ?? []),
  );
}

/** The scenes that `from` leads to, itself first. One that is named but not yet written is blank. */
export function reachable(scenes: Scenes, from: string = FIRST_SCENE): Scenes {
  const found = new Set([from]);
  for (const id of found) for (const next of exitsOf(scenes[id] ?? BLANK_SCENE)) found.add(next);
  return Object.fromEntries([...found].map((id) => [id, scenes[id] ?? BLANK_SCENE]));
}

/** Where a scene may lead without the Story going round in a circle. */
export function sequelsOf(scenes: Scenes, id: string): string[] {
  return Object.keys(reachable(scenes)).filter((other) => !(id in reachable(scenes, other)));
}

export function unusedId(prefix: string, taken: object): string {
  let number = 1;
  while (`${prefix}-${number}` in taken) number++;
  return `${prefix}-${number}`;
}

function tidyEffects(effects: Effects): Effects {
  const { text, gain, lose, states, set, clear } = effects;
  const marks = { set: orNothing(set), clear: orNothing(clear) };
  return {
    ...effects,
    ...marks,
    text: orNothing(text),
    gain: orNothing(gain),
    lose: orNothing(lose),
    states: orNothing(states),
  };
}

/** Leaves out what the form has opened and the Guide has not filled in. */
export function tidyOutcome({ battle, victory, ...effects }: Outcome): Outcome {
  if (!battle?.length) return tidyEffects({ ...effects, next: effects.next ?? victory?.next });
  // A Story goes on after its Battle only if that is won.
  const won = orNothing(tidyEffects({ ...victory, next: victory?.next ?? effects.next }));
  return { ...tidyEffects(effects), next: undefined, battle, victory: won };
}

export function tidyPossibility(possibility: Possibility): Possibility {
  const { needs, spend, chance, outcome, failure = {} } = possibility;
  return {
    ...possibility,
    needs: orNothing({
      ...needs,
      items: orNothing(needs?.items),
      atLeast: orNothing(needs?.atLeast),
      atMost: orNothing(needs?.atMost),
    }),
    spend: orNothing(spend),
    outcome: tidyOutcome(outcome),
    failure: chance ? tidyOutcome(failure) : undefined,
  };
}

export function tidyScenes(scenes: Scenes): Scenes {
  const tidied = Object.entries(scenes).map(([id, scene]) => [
    id,
    { ...scene, possibilities: scene.possibilities.map(tidyPossibility) },
  ]);
  return reachable(Object.fromEntries(tidied));
}
