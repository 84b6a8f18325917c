import { useEffect, useState } from 'react';
import { askAdviser } from './adviser.ts';
import type { AnswerOf, InputOf, Topic } from './questions.ts';

export interface Advice<Answer> {
  /** The last answer, which stays on the screen until the next one comes. */
  readonly answer: Answer | undefined;
  /** The answer is to the question that is asked now. */
  readonly fresh: boolean;
  /** The last try failed. It is made again after a pause. */
  readonly failed: boolean;
}

const RETRY_MS = 3000;

/** Asks the worker whenever the input's value changes. `delayMs` lets a run of taps end before slow work starts. */
export function useAdvice<About extends Topic>(
  topic: About,
  input: InputOf<About> | undefined,
  delayMs: number = 0,
): Advice<AnswerOf<About>> {
  const asked = input === undefined ? undefined : JSON.stringify(input);
  const [last, setLast] = useState<{ asked: string; answer: AnswerOf<About> }>();
  const [failedOn, setFailedOn] = useState<string>();

  useEffect(() => {
    if (asked === undefined) return;
    const wanted = new AbortController();
    const ask = (): void => {
      askAdviser(topic, JSON.parse(asked), wanted.signal).then(
        (answer) => {
          setFailedOn(undefined);
          setLast({ asked, answer });
        },
        () => {
          if (wanted.signal.aborted) return;
          setFailedOn(asked);
          timer = setTimeout(ask, RETRY_MS);
        },
      );
    };
    let timer = setTimeout(ask, delayMs);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [topic, asked, delayMs]);

  const asking = asked !== undefined;
  return { answer: last?.answer, fresh: asking && last?.asked === asked, failed: asking && failedOn === asked };
}
