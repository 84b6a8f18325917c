import { memo } from '../../game/memo.ts';
import type { Viewer } from '../../game/people.ts';
import type { WastesState, World } from '../model/campaign.ts';
import type { WastesCommand } from '../model/commands.ts';
import type { EventType } from '../model/events.ts';
import { isWorldEvent } from './evolve/evolve.ts';

// Where the Guide works in drafts, every change to the world opens one. These two lists are the only exceptions, and
// neither counts once a draft is open.

/** Asking and answering. No result has come of it yet, so there is nothing to review. */
const NO_RESULT: ReadonlySet<EventType> = new Set<EventType>([
  'prompt-opened',
  'prompt-closed',
  'telling-set',
  'said',
  'declared',
  'move-chosen',
  'fate-spent',
  'blow-changed',
]);

/** Commands that do just what their sender said. Whatever the game then makes of it opens a draft as usual. */
const SAID_AND_DONE: ReadonlySet<WastesCommand['type']> = new Set<WastesCommand['type']>([
  'join',
  'admit',
  'move-in',
  'remove',
  'set-absence',
  'move-items',
  'settle',
  'share-map',
  'spend-fate',
  'take-back',
  'end',
  'reopen',
  'happen',
  'overrule',
  'roll',
  'paint',
  'reveal',
  'add-settler',
  'judge-invention',
]);

export function opensDraft({ settings, guided, draft }: WastesState, type: EventType): boolean {
  return settings.publish === 'draft' && guided && !draft && isWorldEvent({ type }) && !NO_RESULT.has(type);
}

/** The Guide's answer to a question that was put to them is their own word too. */
export function isSaidAndDone({ prompts }: World, command: WastesCommand): boolean {
  if (command.type !== 'answer') return SAID_AND_DONE.has(command.type);
  return prompts.some((prompt) => prompt.id === command.prompt && prompt.for.length === 0);
}

/** The world that the players know. */
export function publishedWorldOf({ draft, world }: WastesState): World {
  return draft?.world ?? world;
}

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
