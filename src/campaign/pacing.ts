const SLICE_MS = 5;

/** Ends early, and as quietly, once `stopping` is aborted. */
export function sleep(ms: number, stopping?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      stopping?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, stopping?.aborted ? 0 : ms);
    stopping?.addEventListener('abort', wake);
  });
}

/** For long work on the thread that every table shares. Await it between steps: every few milliseconds, others get in. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    return sleep(0).then(() => {
      since = performance.now();
    });
  };
}

/** Runs the works of one key one after another, and those of different keys side by side. */
export class Turns {
  readonly #queues = new Map<string, { length: number; last: Promise<void> }>();

  /** Works under way or waiting. */
  length(key: string): number {
    return this.#queues.get(key)?.length ?? 0;
  }

  take<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const queue = this.#queues.get(key) ?? { length: 0, last: Promise.resolve() };
    this.#queues.set(key, queue);
    queue.length++;
    const result = queue.last.then(work);
    const finish = (): void => {
      if (--queue.length === 0) this.#queues.delete(key);
    };
    queue.last = result.then(finish, finish);
    return result;
  }
}
