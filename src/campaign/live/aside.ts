import type { GameTypes, Query } from '../../game/game.ts';
import type { Bilingual } from '../../game/language.ts';
import type { Viewer } from '../../game/people.ts';
import { hasMoreValues } from '../../game/records.ts';
import type { Refusal } from '../../result/result.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { pacer, Turns } from '../pacing.ts';
import { Denial, deny, orDeny } from '../refusals.ts';
import type { AnyGame, AnyHostedGame } from '../state/revision.ts';
import { addPart, partsOf } from '../state/slices.ts';
import { validated } from '../validation.ts';

// Work that would hold up every table is done aside, on threads that whoever runs the host provides.

/** A value on its way between threads: its parts, each as JSON. */
export type Parcel = readonly string[];

/** Has `perform` run on another thread. It refuses with `too-costly` what takes too long or too much. */
export type Threads = (task: Parcel, limitMs: number) => Promise<Parcel>;

/** So many values are validated in a few milliseconds. */
const FEW_VALUES = 5000;
/** No thread has room for more. */
const LARGEST_PARCEL = 48 * MEGABYTE;

type SchemaName = 'commandSchema' | 'setupSchema';

type Task = { readonly game: string; readonly input: unknown } & (
  | { readonly schema: SchemaName }
  | { readonly query: string; readonly state: unknown; readonly viewer: Viewer }
);

/** A refusal comes back worded, as functions do not pass between threads. */
type Outcome =
  | { readonly value: unknown }
  | { readonly refusal: Refusal; readonly message: Bilingual<string>; readonly plainly: Bilingual<string> };

async function wrap(value: Task | Outcome): Promise<Parcel> {
  const pause = pacer();
  const parcel: string[] = [];
  let bytes = 0;
  for (const { path, entries, weight } of partsOf(value)) {
    bytes += weight;
    if (bytes > LARGEST_PARCEL) deny('too-costly');
    parcel.push(JSON.stringify({ path, entries }));
    await pause();
  }
  return parcel;
}

async function unwrap<Value extends Task | Outcome>(parcel: Parcel): Promise<Value> {
  const pause = pacer();
  const value = {};
  for (const text of parcel) {
    addPart(value, JSON.parse(text));
    await pause();
  }
  return value as Value;
}

function work(hosted: AnyHostedGame, task: Task): unknown {
  if ('schema' in task) return validated<unknown>(hosted.game[task.schema], task.input);
  const query = hosted.game.queries[task.query] as Query<unknown>;
  return orDeny(query.answer(task.state, validated(query.input, task.input), task.viewer), hosted, task.state);
}

/** What a thread does with a task. */
export async function perform(games: readonly AnyHostedGame[], parcel: Parcel): Promise<Parcel> {
  const task = await unwrap<Task>(parcel);
  try {
    return await wrap({ value: work(games.find(({ game }) => game.id === task.game) ?? deny('newer-data'), task) });
  } catch (error) {
    if (!(error instanceof Denial)) throw error;
    return wrap({
      refusal: error.refusal,
      message: { en: error.worded('en').message, ru: error.worded('ru').message },
      plainly: { en: error.plainlyWorded('en').message, ru: error.plainlyWorded('ru').message },
    });
  }
}

/** Each `asker`, a campaign or its founder, has one thread at a time, so that none can take them all. */
export class Aside {
  readonly #threads: Threads | undefined;
  readonly #turns = new Turns();

  /** With no threads, all is done on the spot. */
  constructor(threads: Threads | undefined) {
    this.#threads = threads;
  }

  validated<Name extends SchemaName>(
    asker: string,
    hosted: AnyHostedGame,
    schema: Name,
    input: unknown,
  ): Promise<AnyGame[Name]['_output']> {
    const task = { game: hosted.game.id, schema, input };
    return this.#do(asker, hosted, task, hasMoreValues(input, FEW_VALUES)) as Promise<GameTypes['command']>;
  }

  answer(
    asker: string,
    hosted: AnyHostedGame,
    name: string,
    state: unknown,
    input: unknown,
    viewer: Viewer,
  ): Promise<unknown> {
    const query = hosted.game.queries[name] as Query<unknown>;
    const costly = hasMoreValues(input, FEW_VALUES) || query.isCostly?.(state, validated(query.input, input), viewer);
    return this.#do(asker, hosted, { game: hosted.game.id, query: name, state, input, viewer }, costly === true);
  }

  async #do(asker: string, hosted: AnyHostedGame, task: Task, costly: boolean): Promise<unknown> {
    const threads = this.#threads;
    if (!threads || !costly) return work(hosted, task);
    if (this.#turns.length(asker) >= LIMITS.costlyQueue) deny('busy');
    const limitMs = 'schema' in task ? LIMITS.checkingMs : LIMITS.costlyMs;
    const outcome = await this.#turns.take(asker, async () =>
      unwrap<Outcome>(await threads(await wrap(task), limitMs)),
    );
    if (!('refusal' in outcome)) return outcome.value;
    const { refusal, message, plainly } = outcome;
    throw new Denial(refusal, { [refusal.code]: message }, { [refusal.code]: plainly });
  }
}
