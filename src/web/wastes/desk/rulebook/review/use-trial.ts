import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { workerQueue } from '../../../../kit/worker.ts';
import type { Trials } from './trial.worker.ts';

export type Trier = Remote<Trials>;

/** A rule is tried on the Guide's own device, before the server knows of it. */
const askTrials = workerQueue<Trials>(
  () => new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' }),
  { interrupts: true },
);

/** The worker's answer; undefined until the first comes. `question` must keep its identity until it changes. */
export function useTrial<Answer>(question: (worker: Trier) => Promise<Answer>): Answer | 'failed' | undefined {
  const [answer, setAnswer] = useState<Answer | 'failed'>();
  useEffect(() => {
    const wanted = new AbortController();
    askTrials(question, wanted.signal).then(setAnswer, () => wanted.signal.aborted || setAnswer('failed'));
    return () => wanted.abort();
  }, [question]);
  return answer;
}
