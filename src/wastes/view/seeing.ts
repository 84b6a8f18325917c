import type { Viewer } from '../../game/people.ts';
import { type Circle, circleOfBattle, circleOfPrompt, circleOfTelling } from '../engine/privacy.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';

/** W1.5: without the private Stories and Battles that none of these wanderers is in, or what is asked in them. */
export function withoutOthersSecrets(state: WastesState, eyes: readonly WandererId[]): WastesState {
  const { world } = state;
  if (world.prompts.length === 0) return state;
  const knows = (circle: Circle): boolean => circle?.some((id) => eyes.includes(id)) ?? true;
  const prompts = world.prompts.filter((prompt) => knows(circleOfPrompt(world, prompt)));
  if (prompts.length === world.prompts.length) return state;
  const battles = world.battles.filter((battle) => knows(circleOfBattle(battle)));
  const tellings = world.tellings.filter((telling) => knows(circleOfTelling(telling)));
  return { ...state, world: { ...world, prompts, battles, tellings } };
}

/** The wanderers through whose eyes a viewer sees. The Guide has everyone's. */
export function eyesOf({ roster }: WastesState, { role, member }: Viewer): WandererId[] {
  if (role !== 'gm' && (role !== 'player' || member === null)) return [];
  return roster.filter((person) => role === 'gm' || person.member === member).map(({ id }) => id);
}
