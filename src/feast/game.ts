import { z } from 'zod';
import type { Game, Query } from '../game/game.ts';
import type { Access, Viewer } from '../game/people.ts';
import { Recall } from '../game/recall.ts';
import { ok } from '../result/result.ts';
import { decide, start, tick } from './decide.ts';
import { BLANK_SHEET } from './model/character.ts';
import { ACCESS, commandSchema, type FeastCommand, type FeastSetup, setupSchema } from './model/commands.ts';
import type { FeastEvent } from './model/events.ts';
import { playerOf } from './model/party.ts';
import type { Creature, FeastState, PantryEntry, Recipe } from './model/state.ts';
import { cookbookOf } from './table/cookbook.ts';
import { evolve } from './table/evolve.ts';
import { journal } from './table/journal.ts';
import { roundOf } from './table/turn.ts';
import { view, waitingOn } from './view.ts';
import type { FeastView } from './view-types.ts';

export interface FeastTypes {
  readonly setup: FeastSetup;
  readonly state: FeastState;
  readonly command: FeastCommand;
  readonly event: FeastEvent;
  readonly view: FeastView;
}

/** What each query answers. */
export interface Books {
  readonly pantry: readonly PantryEntry[];
  readonly bestiary: readonly Creature[];
  readonly cookbook: readonly Recipe[];
}

function book<Entries>(access: Access, read: (state: FeastState) => Entries): Query<FeastState, unknown, Entries> {
  return { access, input: z.object({}).optional(), answer: (state) => ok(read(state)) };
}

const queries: { readonly [Name in keyof Books]: Query<FeastState, unknown, Books[Name]> } = {
  pantry: book('gm', ({ shelf }) => shelf.pantry),
  bestiary: book('gm', ({ shelf }) => shelf.bestiary),
  cookbook: book('member', cookbookOf),
};

function waitingFor(state: FeastState, { member }: Viewer, recall: Recall = new Recall()): string[] {
  const waiting = state.table.rest && member !== null ? waitingOn(state, state.table.rest, recall) : [];
  return waiting.some((character) => playerOf(state, character) === member) ? ['rest'] : [];
}

/** A sheet of version 1 lacks the fields that came later, and has them as a blank one does. */
function upcast(stored: unknown): FeastEvent {
  const event = stored as FeastEvent;
  return 'character' in event ? { ...event, character: { ...BLANK_SHEET, ...event.character } } : event;
}

export const feast: Game<FeastTypes> = {
  id: 'feast',
  version: 2,
  setupSchema,
  commandSchema,
  access: ACCESS,
  queries,
  start,
  decide,
  evolve,
  upcast,
  view,
  journal,
  chapterOf: (_event, state) => state.latestRest,
  waitingFor,
  dueAt: () => null,
  tick,
  rounds: (state) => ({ current: roundOf(state), settled: roundOf(state) - 1 }),
  diceAudiences: () => ['all'],
};
