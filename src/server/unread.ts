import type { ServerResponse } from 'node:http';
import { LIMITS } from '../campaign/limits.ts';

/** Answers that wait in memory for their readers. A caller with too many is refused until they have read some. */
export class UnreadAnswers {
  readonly #counts = new Map<string, number>();

  areTooMany(caller: string): boolean {
    return (this.#counts.get(caller) ?? 0) >= LIMITS.unreadAnswers;
  }

  add(caller: string, outgoing: ServerResponse): void {
    if (outgoing.destroyed) return;
    this.#change(caller, 1);
    outgoing.once('close', () => this.#change(caller, -1));
  }

  #change(caller: string, by: number): void {
    const count = (this.#counts.get(caller) ?? 0) + by;
    if (count === 0) this.#counts.delete(caller);
    else this.#counts.set(caller, count);
  }
}
