import { type Ruleset, rulesetOf } from '../compile.ts';
import type { Conditions } from '../schema/conditions.ts';
import type { Creature } from '../schema/creature.ts';
import type { Pack } from '../schema/pack.ts';
import type { Effects, Story } from '../schema/story.ts';
import { effectsOf, located, possibilitiesOf } from './parts.ts';

/** One way in which a Story or a creature meets a State or a terrain that is not what it was written for. */
export interface Mismatch {
  readonly how:
    | 'never-comes'
    /** It changes a State that is gone, or its venom has no Disease to bring. */
    | 'effect-dropped'
    | 'choice-closed'
    /** It asks that a State which is gone be low, or names a terrain that is gone among others. */
    | 'condition-dropped'
    /** It names a stage past the last, and the last stands in for it. */
    | 'last-stage';
  readonly part: 'states' | 'terrains';
  readonly id: string;
}

export interface Fallout {
  readonly part: 'stories' | 'creatures';
  readonly id: string;
  /** It never comes by itself. Otherwise it is adapted. */
  readonly leftOut: boolean;
  readonly mismatches: readonly Mismatch[];
}

function inTerrains({ terrains }: Ruleset, ids: readonly string[], never: Mismatch['how']): Mismatch[] {
  const gone = ids.filter((id) => !terrains.get(id));
  return gone.map((id) => ({ how: gone.length === ids.length ? never : 'condition-dropped', part: 'terrains', id }));
}

/** `never` is what it means that the conditions cannot hold. */
function inConditions(ruleset: Ruleset, conditions: Conditions | undefined, never: Mismatch['how']): Mismatch[] {
  const { atLeast = {}, atMost = {}, terrain = [] } = conditions ?? {};
  const inStages = (stages: Readonly<Record<string, number>>, gone: (stage: number) => Mismatch['how']): Mismatch[] =>
    Object.entries(stages).flatMap(([id, stage]): Mismatch[] => {
      const state = ruleset.states.get(id);
      if (!state) return [{ how: gone(stage), part: 'states', id }];
      return stage > state.top ? [{ how: 'last-stage', part: 'states', id }] : [];
    });
  return [
    ...inStages(atLeast, (stage) => (stage > 0 ? never : 'condition-dropped')),
    ...inStages(atMost, () => 'condition-dropped'),
    ...inTerrains(ruleset, terrain, never),
  ];
}

function ofDisease({ roles }: Ruleset, risked: unknown): Mismatch[] {
  return risked && roles.disease === null ? [{ how: 'effect-dropped', part: 'states', id: 'disease' }] : [];
}

function inEffects(ruleset: Ruleset, { states = {}, diseaseRisk }: Effects): Mismatch[] {
  const gone = Object.keys(states).filter((id) => !ruleset.states.get(id));
  return [
    ...gone.map((id): Mismatch => ({ how: 'effect-dropped', part: 'states', id })),
    ...ofDisease(ruleset, diseaseRisk),
  ];
}

function inStory(ruleset: Ruleset, { when, scenes }: Story): Mismatch[] {
  const possibilities = located(scenes).flatMap(possibilitiesOf);
  return [
    ...inConditions(ruleset, when, 'never-comes'),
    ...possibilities.flatMap(([{ needs }]) => inConditions(ruleset, needs, 'choice-closed')),
    ...possibilities.flatMap(effectsOf).flatMap(([effects]) => inEffects(ruleset, effects)),
  ];
}

function inCreature(ruleset: Ruleset, { habitat, traits }: Creature): Mismatch[] {
  return [...inTerrains(ruleset, habitat, 'never-comes'), ...ofDisease(ruleset, traits.includes('venom'))];
}

function entryFallout(part: Fallout['part'], id: string, found: readonly Mismatch[]): Fallout[] {
  const fatal = found.filter(({ how }) => how === 'never-comes');
  const distinct = new Map((fatal.length > 0 ? fatal : found).map((one) => [JSON.stringify(one), one]));
  return found.length > 0 ? [{ part, id, leftOut: fatal.length > 0, mismatches: [...distinct.values()] }] : [];
}

/** The Stories and creatures that a pack's rules adapt or leave out. With `before`, only those that it had otherwise. */
export function falloutOf(pack: Pack, before?: Pack): Fallout[] {
  const ruleset = rulesetOf(pack);
  const earlier = new Set(before && falloutOf(before).map((one) => JSON.stringify(one)));
  return [
    ...Object.entries(pack.stories).flatMap(([id, story]) => entryFallout('stories', id, inStory(ruleset, story))),
    ...Object.entries(pack.creatures).flatMap(([id, foe]) => entryFallout('creatures', id, inCreature(ruleset, foe))),
  ].filter((one) => !earlier.has(JSON.stringify(one)));
}
