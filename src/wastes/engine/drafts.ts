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
  'move-chosen',
  'fate-spent',
  'blow-changed',
]);

/** Commands that do just what their sender said. Whatever the game then makes of it opens a draft as usual. */
const SAID_AND_DONE: ReadonlySet<WastesCommand['type']> = new Set<WastesCommand['type']>([
  'join',
  'admit',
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
