import type { Battle } from '../model/battle.ts';
import type { Telling, Wanderer, WandererId, WastesState, World } from '../model/campaign.ts';
import { samePoint } from '../model/grid.ts';
import type { Prompt } from '../model/prompts.ts';
import { battleOf, findPerson } from '../model/roster.ts';

/** W1.5: those to whom something private is kept; null when any witness may learn of it. */
export type Circle = readonly WandererId[] | null;

export function circleOfTelling(telling: Telling | undefined): Circle {
  return telling?.private ? telling.wanderers : null;
}

export function circleOfBattle(battle: Battle | undefined): Circle {
  return battle?.private ? battle.fighters.map(({ id }) => id) : null;
}

export function circleOfPrompt(world: World, prompt: Prompt): Circle {
  if ('telling' in prompt) return circleOfTelling(world.tellings.find(({ id }) => id === prompt.telling));
  if ('battle' in prompt) return circleOfBattle(world.battles.find(({ id }) => id === prompt.battle));
  if (prompt.kind === 'death') return circleOfBattle(battleOf(world, prompt.for[0] ?? ''));
  return prompt.circle ?? null;
}

/**
 * W1.5: whether what these wanderers saw is a secret from no player. The dead count as if they lived where they lie,
 * unless nobody plays them, or their player has seen it through another wanderer.
 */
export function isWholeParty(state: WastesState, witnesses: readonly WandererId[]): boolean {
  const { wanderers } = state.world;
  const playerOf = (id: WandererId): string | null | undefined => findPerson(state, id)?.member;
  const overhears = ({ id, at }: Wanderer): boolean =>
    playerOf(id) === null ||
    witnesses.some((other) => playerOf(other) === playerOf(id) || samePoint(wanderers[other]?.at ?? at, at));
  return Object.values(wanderers).every((body) => witnesses.includes(body.id) || (body.death && overhears(body)));
}
