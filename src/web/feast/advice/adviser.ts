import type { Question, Topic } from './questions.ts';

interface Job {
  readonly question: Question;
  readonly onAnswer: (answer: unknown) => void;
  readonly onFailure: () => void;
}

/** One worker and the questions that wait for it. A question that nobody wants any more is dropped before it starts. */
class Adviser {
  /** Its questions take seconds, so one that is withdrawn is worth stopping, though the worker's tables are lost. */
  private readonly interrupts: boolean;
  private readonly wanted = new Set<Job>();
  private running: Job | undefined;
  private worker: Worker | undefined;

  constructor(interrupts: boolean) {
    this.interrupts = interrupts;
  }

  ask(job: Job): () => void {
    this.wanted.add(job);
    this.startNext();
    return () => {
      this.wanted.delete(job);
      if (this.running !== job || !this.interrupts) return;
      this.dismissWorker();
      this.finish(() => {});
    };
  }

  private startNext(): void {
    const [job] = this.wanted;
    if (this.running || !job) return;
    this.running = job;
    this.worker ??= this.hireWorker();
    this.worker.postMessage(job.question);
  }

  private hireWorker(): Worker {
    const worker = new Worker(new URL('./advice.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent): void => this.finish((job) => job.onAnswer(data));
    worker.onerror = (): void => {
      this.dismissWorker();
      this.finish((job) => job.onFailure());
    };
    return worker;
  }

  private dismissWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private finish(tell: (job: Job) => void): void {
    const job = this.running;
    this.running = undefined;
    if (job && this.wanted.delete(job)) tell(job);
    this.startNext();
  }
}

const forTaps = new Adviser(false);

/** A slow question has a worker of its own, so that it never stands between a tap and its answer. */
const ADVISERS: Readonly<Record<Topic, Adviser>> = {
  outlook: forTaps,
  choice: forTaps,
  balance: forTaps,
  exactOutlook: new Adviser(true),
  menu: new Adviser(true),
  means: new Adviser(false),
};

/** Returns the way to withdraw the question. */
export function askAdviser(job: Job): () => void {
  return ADVISERS[job.question.topic].ask(job);
}
