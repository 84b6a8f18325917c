import { ok, type Result, refuse } from '../result/result.ts';
import type { Context, Decider, GameTypes } from './game.ts';
import { hasAccess } from './people.ts';

/** A game's state, and the place in the log of the last event in it. */
export interface Position<T extends GameTypes> {
  readonly state: T['state'];
  readonly seq: number;
}

export interface Step<T extends GameTypes> extends Position<T> {
  readonly events: readonly T['event'][];
}

/** The one gate that every command passes, live or from a file: its access, then its rules. */
export function decideCommand<T extends GameTypes>(
  game: Decider<T>,
  state: T['state'],
  command: T['command'],
  context: Context,
): Result<readonly T['event'][]> {
  const access = game.access[command.type as T['command']['type']];
  if (!hasAccess(context.actor, access)) return refuse('forbidden', undefined, { access });
  return game.decide(state, command, context);
}

export function fold<T extends GameTypes>(
  game: Decider<T>,
  from: Position<T> | undefined,
  events: readonly T['event'][],
): Step<T> {
  let state = from?.state;
  let seq = from?.seq ?? 0;
  for (const event of events) state = game.evolve(state, event, ++seq);
  return { state, seq, events };
}

/** Starts a game that has no store behind it: a play file, a simulation or a test. */
export function startGame<T extends GameTypes>(
  game: Decider<T>,
  setup: T['setup'],
  seed: string,
  context: Context,
): Result<Step<T>> {
  const opening = game.start(setup, seed, context);
  return opening.ok ? ok(fold(game, undefined, opening.value)) : opening;
}

export function playCommand<T extends GameTypes>(
  game: Decider<T>,
  from: Position<T>,
  command: T['command'],
  context: Context,
): Result<Step<T>> {
  const decision = decideCommand(game, from.state, command, context);
  return decision.ok ? ok(fold(game, from, decision.value)) : decision;
}
