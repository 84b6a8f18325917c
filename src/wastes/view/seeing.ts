import { memo } from '../../game/memo.ts';
import type { Viewer } from '../../game/people.ts';
import { type Circle, circleOfBattle, circleOfPrompt, circleOfTelling } from '../engine/privacy.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';

/** The state as it was last published. Every field is named, so that a new one has to be decided on. */
const published = memo((live: WastesState): WastesState => {
  const { seed, land, settings, guided, roster, orders, circles, paused, dueAt, clockFrom, held, draft } = live;
  const { world, pack = live.pack, house = live.house, painted = live.painted } = draft ?? live;
  // biome-ignore format: a line for each field would hide which of the three kinds it is
  return {
    seed, land, settings, guided, roster, orders, circles, paused, dueAt, clockFrom, held, draft,
    world, pack, house, painted, inventions: draft?.inventions ?? live.inventions,
    plans: [], notes: [], edits: [], hidden: [], undone: [], checkpoint: null,
    packVersion: 0, publishedAt: 0, narrated: null, serial: 0,
  };
});

/** The state that this viewer may know: the Guide's is live, and anyone else's is the published one. */
export function shownTo(state: WastesState, viewer: Viewer): WastesState {
  return viewer.role === 'gm' || !state.draft ? state : published(state);
}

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
