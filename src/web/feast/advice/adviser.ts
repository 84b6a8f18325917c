import { type AskWorker, workerQueue } from '../../kit/worker.ts';
import type { ANSWERS, AnswerOf, InputOf, Topic } from './questions.ts';

type Adviser = AskWorker<typeof ANSWERS>;

const start = (): Worker => new Worker(new URL('./advice.worker.ts', import.meta.url), { type: 'module' });

const forTaps: Adviser = workerQueue(start);

/** A slow question has a worker of its own, so that it never stands between a tap and its answer. */
const ADVISERS: Readonly<Record<Topic, Adviser>> = {
  outlook: forTaps,
  choice: forTaps,
  balance: forTaps,
  exactOutlook: workerQueue(start, { interrupts: true }),
  menu: workerQueue(start, { interrupts: true }),
  means: workerQueue(start),
};

export function askAdviser<About extends Topic>(
  topic: About,
  input: InputOf<About>,
  withdrawn: AbortSignal,
): Promise<AnswerOf<About>> {
  return ADVISERS[topic]((worker) => worker[topic](input as never) as Promise<AnswerOf<About>>, withdrawn);
}
