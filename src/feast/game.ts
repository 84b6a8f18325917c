import { z } from 'zod';
import { ok } from '../dice/result.ts';
import type { Game, JournalEntry, Logged, Query } from '../game/game.ts';
import type { Access, Viewer } from '../game/people.ts';
import { Recall } from '../game/recall.ts';
import { ACCESS, commandSchema, type FeastCommand, type FeastSetup, setupSchema } from './commands.ts';
import { cookbookOf } from './cookbook.ts';
import { decide, start, tick } from './decide.ts';
import { type FeastEvent, isStanding } from './events.ts';
import { evolve } from './evolve.ts';
import { playerOf } from './party.ts';
import type { Creature, FeastState, PantryEntry, Recipe } from './state.ts';
import { upcast } from './upcast.ts';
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

function journal(state: FeastState, viewer: Viewer, logged: readonly Logged<FeastEvent>[]): JournalEntry<FeastEvent>[] {
  const [first, last] = [logged[0]?.seq ?? 0, logged.at(-1)?.seq ?? 0];
  const undone = state.undone.filter(([from, to]) => to >= first && from <= last);
  return logged
    .filter(({ event }) => event.audience === 'all' || viewer.role === 'gm')
    .map((entry) => {
      const isUndone = !isStanding(entry.event) && undone.some(([from, to]) => from <= entry.seq && entry.seq <= to);
      return isUndone ? { ...entry, undone: true } : entry;
    });
}

function waitingFor(state: FeastState, { member }: Viewer, recall: Recall = new Recall()): string[] {
  const waiting = state.table.rest && member !== null ? waitingOn(state, state.table.rest, recall) : [];
  return waiting.some((character) => playerOf(state, character) === member) ? ['rest'] : [];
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
  rounds: ({ latestRest }) => ({ current: Math.max(1, latestRest), settled: Math.max(0, latestRest - 1) }),
  diceAudiences: () => ['all'],
};
