import { type Remote, wrap } from 'comlink';

/** Rejects if the question is withdrawn, or the worker throws or cannot be fetched. */
export type AskWorker<Api> = <Answer>(
  question: (worker: Remote<Api>) => Promise<Answer>,
  withdrawn: AbortSignal,
) => Promise<Answer>;

/**
 * Puts questions to one worker in turn, so that one which nobody wants any more is dropped before it starts. With
 * `interrupts`, it is also stopped once begun, which loses whatever the worker has kept.
 */
export function workerQueue<Api>(start: () => Worker, { interrupts = false } = {}): AskWorker<Api> {
  let running: { readonly worker: Worker; readonly remote: Remote<Api> } | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  const ask: AskWorker<Api> = (question, withdrawn) =>
    new Promise((resolve, reject) => {
      withdrawn.throwIfAborted();
      const worker = running?.worker ?? start();
      running ??= { worker, remote: wrap<Api>(worker) };
      // Comlink waits for ever on a worker that has stopped or never loaded.
      const stop = (why: Event): void => {
        worker.terminate();
        running = undefined;
        reject(why);
      };
      worker.onerror = stop;
      if (interrupts) withdrawn.addEventListener('abort', stop);
      question(running.remote)
        .finally(() => withdrawn.removeEventListener('abort', stop))
        .then(resolve, reject);
    });

  return async (question, withdrawn) => {
    const asked = turn.then(() => ask(question, withdrawn));
    turn = asked.catch(() => {});
    const answer = await asked;
    withdrawn.throwIfAborted();
    return answer;
  };
}
