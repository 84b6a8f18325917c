import type { GameTypes } from '../game/game.ts';
import type { Language } from '../game/language.ts';
import type { Refusal, Result } from '../result/result.ts';
import { StoreError } from '../store/errors.ts';
import { type RefusalWords, type WordedRefusal, wordRefusal } from '../text/refusal.ts';
import type { HostedGame } from './hosted-game.ts';
import { HOSTING_REFUSALS, type HostingCode } from './refusals.words.ts';

/** A refusal on its way out to whoever asked, who alone knows the language to word it in. */
export class Denial extends Error {
  readonly refusal: Refusal;
  readonly #words: RefusalWords<string>;
  readonly #plainWords: RefusalWords<string> | undefined;

  constructor(refusal: Refusal, words: RefusalWords<string> = HOSTING_REFUSALS, plainWords?: RefusalWords<string>) {
    super(refusal.code);
    this.refusal = refusal;
    this.#words = Object.hasOwn(words, refusal.code) ? words : HOSTING_REFUSALS;
    this.#plainWords = plainWords;
  }

  /** For someone at a form or in a chat, to whom a request's keys mean nothing. */
  plainlyWorded(language: Language): WordedRefusal {
    return wordRefusal(this.#plainWords ?? this.#words, this.refusal, language);
  }

  worded(language: Language): WordedRefusal {
    return wordRefusal(this.#words, this.refusal, language);
  }
}

export function deny(code: HostingCode, params?: Refusal['params']): never {
  throw new Denial({ code, ...(params && { params }) });
}

/** The value of a game's decision, or its refusal in the words of the campaign's own content. */
export function orDeny<Value>(result: Result<Value>, hosted: HostedGame<GameTypes>, state?: unknown): Value {
  if (result.ok) return result.value;
  throw new Denial(result.refusal, (state !== undefined && hosted.refusalsIn?.(state)) || hosted.refusals);
}

/** What to tell a person of anything that was thrown. A fault of ours shows no detail: it might hold a secret. */
export function denialOf(error: unknown): Denial {
  if (error instanceof Denial) return error;
  if (error instanceof StoreError) return new Denial({ code: error.code === 'conflict' ? 'busy' : error.code });
  return new Denial({ code: 'internal' });
}
