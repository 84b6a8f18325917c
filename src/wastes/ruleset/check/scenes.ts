import { FIRST_SCENE, isFree, type Possibility, type Scene } from '../schema/story.ts';
import { effectsOf, located, possibilitiesOf } from './parts.ts';
import type { Located, PackPath, PackProblem } from './problem.ts';

export type Scenes = Readonly<Record<string, Scene>>;

function exitsOf(scene: Located<Scene>): Located<string>[] {
  return possibilitiesOf(scene)
    .flatMap(effectsOf)
    .flatMap(([{ next }, path]): Located<string>[] => (next ? [[next, [...path, 'next']]] : []));
}

function possibilityProblems([possibility, path]: Located<Possibility>): PackProblem[] {
  const problems: PackProblem[] = [];
  const { chance, failure } = possibility;
  if (failure && !chance) problems.push({ code: 'failure-without-chance', path: [...path, 'failure'] });
  if (chance && !failure) problems.push({ code: 'chance-without-failure', path: [...path, 'chance'] });
  for (const key of ['outcome', 'failure'] as const) {
    const { battle, victory, next } = possibility[key] ?? {};
    if (victory && !battle) problems.push({ code: 'victory-without-battle', path: [...path, key, 'victory'] });
    if (next && battle) problems.push({ code: 'next-with-battle', path: [...path, key, 'next'] });
  }
  return problems;
}

/** Walks with a stack of its own, since a long chain of scenes would overflow the engine's. */
function loopsIn(scenes: Scenes, path: PackPath): PackProblem[] {
  const seen = new Set<string>();
  const open = new Set<string>();
  const loops: PackProblem[] = [];
  const stack: { readonly id: string; readonly exits: Located<string>[] }[] = [];
  const enter = (id: string): void => {
    const scene = scenes[id];
    if (!scene || seen.has(id)) return;
    seen.add(id);
    open.add(id);
    stack.push({ id, exits: exitsOf([scene, [...path, id]]) });
  };
  enter(FIRST_SCENE);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const exit = top.exits.shift();
    if (!exit) {
      open.delete(top.id);
      stack.pop();
    } else if (open.has(exit[0])) loops.push({ code: 'scene-loop', path: exit[1], params: { id: exit[0] } });
    else enter(exit[0]);
  }
  return loops;
}

/** What could hold a wanderer in a Story for ever, or leave it with nothing to say. */
export function sceneFaults(scenes: Scenes, path: PackPath): PackProblem[] {
  if (!scenes[FIRST_SCENE]) return [{ code: 'no-first-scene', path, params: { id: FIRST_SCENE } }];
  const faults = located(scenes, ...path).flatMap((scene): PackProblem[] => [
    ...(scene[0].possibilities.some(isFree) ? [] : [{ code: 'dead-end', path: scene[1] } as const]),
    ...possibilitiesOf(scene).flatMap(possibilityProblems),
    ...exitsOf(scene)
      .filter(([id]) => !scenes[id])
      .map(([id, at]): PackProblem => ({ code: 'broken-reference', path: at, params: { section: 'scenes', id } })),
  ]);
  return [...faults, ...loopsIn(scenes, path)];
}
