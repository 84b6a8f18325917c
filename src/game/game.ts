import type { z } from 'zod';
import type { Dice, DiceAudience, Roll } from '../dice/dice.ts';
import type { Result } from '../result/result.ts';
import type { Access, Member, Viewer } from './people.ts';
import type { Recall } from './recall.ts';

/** Everyone, the game master alone, or the game master and the players of these characters. */
export type Audience = 'all' | 'gm' | readonly string[];

export interface GameEvent {
  readonly type: string;
  readonly audience: Audience;
  /** The rule that did it. */
  readonly rule?: string;
  /** Every die behind the event. The audit checks exactly these. */
  readonly rolls?: readonly Roll[];
}

/** An event as the log holds it. */
export interface Logged<Event> {
  readonly seq: number;
  /** Milliseconds since the epoch. */
  readonly at: number;
  /** The member whose command made it; null for the app. */
  readonly by: string | null;
  /** The day or rest under which the journal files it. */
  readonly chapter: number;
  readonly event: Event;
}

/** A logged event as one viewer may read it. */
export interface JournalEntry<Event> extends Logged<Event> {
  readonly undone?: true;
}

/** All that a decision may know of the world outside the state. */
export interface Context {
  readonly actor: Viewer;
  readonly now: number;
  readonly dice: Dice;
  /** The present members. With no `gm` among them, the app is the game master. */
  readonly members: readonly Member[];
}

/** A read that is too large, or too rarely needed, to be part of the view. */
export interface Query<State, Input = unknown, Output = unknown> {
  readonly access: Access;
  readonly input: z.ZodType<Input>;
  answer(state: State, input: Input, viewer: Viewer): Result<Output>;
  /** Whether the answer may take long enough to hold up other tables, so that a host works it out aside. */
  isCostly?(state: State, input: Input, viewer: Viewer): boolean;
}

export interface GameTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly command: { readonly type: string };
  readonly event: GameEvent;
  readonly view: unknown;
}

/** As much of a game as it takes to play it, with nothing stored and nothing shown. */
export interface Decider<T extends GameTypes> {
  readonly access: Readonly<Record<T['command']['type'], Access>>;
  /** The first events of a campaign. `seed` is the world's own secret. */
  start(setup: T['setup'], seed: string, context: Context): Result<readonly T['event'][]>;
  decide(state: T['state'], command: T['command'], context: Context): Result<readonly T['event'][]>;
  /** The state is undefined only before the first event. `seq` is the event's place in the log. */
  evolve(state: T['state'] | undefined, event: T['event'], seq: number): T['state'];
}

/**
 * A set of rules, as pure functions. States, events and views are plain JSON and are never changed in place.
 * A value under the key `pack` or `scenes`, in an event or a state, is content: the store keeps one copy of it, by its hash.
 */
export interface Game<T extends GameTypes> extends Decider<T> {
  readonly id: 'feast' | 'wastes';
  /** Stored with every event and snapshot. Raise it when the shape of either changes, and add `upcast`. */
  readonly version: number;
  readonly setupSchema: z.ZodType<T['setup']>;
  readonly commandSchema: z.ZodType<T['command']>;
  readonly queries: Readonly<Record<string, Query<T['state']>>>;

  upcast?(event: unknown, fromVersion: number): T['event'];

  /** What one viewer may see and do. It stays small however long the campaign runs. */
  view(state: T['state'], viewer: Viewer, recall?: Recall): T['view'];
  /** What one viewer may read of a stretch of the log, oldest first. Nothing else shows an event to anyone. */
  journal(state: T['state'], viewer: Viewer, logged: readonly Logged<T['event']>[]): JournalEntry<T['event']>[];
  /** The chapter of an event, given the state just after it. */
  chapterOf(event: T['event'], state: T['state']): number;
  /** Codes of what the game is waiting for this viewer to do, such as `orders`. */
  waitingFor(state: T['state'], viewer: Viewer, recall?: Recall): readonly string[];

  /** When `tick` next has work to do. */
  dueAt(state: T['state']): number | null;
  /** Does what has come due without anyone's command. Called at `dueAt`, and after the members change. */
  tick(state: T['state'], context: Context): readonly T['event'][];

  /** The round now being rolled for, and the last one that can no longer be taken back. */
  rounds(state: T['state']): { readonly current: number; readonly settled: number };
  /** The secrets that this viewer is given with a roll of theirs. Whoever sees one such roll must see them all. */
  diceAudiences(state: T['state'], viewer: Viewer): readonly DiceAudience[];
}
