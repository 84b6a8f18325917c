import { useEffect, useRef, useState } from 'react';
import { eventsIn } from '../../../text/wastes/report/routine.ts';
import { type Halt, haltOf, type Run } from '../../../wastes/analysis/forecast/halt.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import type { Journal } from '../../campaign/index.ts';
import { askForecaster } from '../forecaster.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { sinceLastMove } from './recent.ts';

interface Running extends Run {
  /** The days before the last. */
  readonly earlier: readonly WastesEvent[];
}

export interface Carried extends Running {
  readonly halt: Halt | 'stopped';
}

export interface CarryOn {
  readonly running: boolean;
  /** The run that led to what is now on the screen. */
  readonly carried: Carried | undefined;
  /** Takes over from a day that has just been handed in. */
  start(first: Run): void;
  stop(): void;
}

/** Hands in each day's proposal as the player would, so that leaving the page ends it and nothing is left half done. */
export function useCarryOn(me: Mine['me'], recent: Journal<WastesEvent>, moment: string): CarryOn {
  const { view, pack, names, send } = useWastes();
  const [run, setRun] = useState<Running>();
  const [ended, setEnded] = useState<Carried & { readonly moment: string }>();
  const taken = useRef<Running>(undefined);
  const wanted = useRef(new AbortController());
  useEffect(() => () => wanted.current.abort(), []);

  const wanderer = me.person.id;
  const step = async (last: Running): Promise<Running | Carried['halt']> => {
    const { signal } = wanted.current;
    const entries = sinceLastMove(recent.entries, wanderer).filter((entry) => entry.kind === 'game');
    const halt = await haltOf(last, view, me, eventsIn(entries, names).length > 0, (sheet) =>
      askForecaster(async (worker) => worker.forecastDay(view, { ...pack, stories: {} }, wanderer, sheet), signal),
    );
    if (halt) return halt === 'unforeseen' && signal.aborted ? 'stopped' : halt;
    if (recent.error || !(await send({ type: 'hand-in', wanderer, day: view.day, sheet: me.proposal.sheet })))
      return 'stopped';
    return { ...last, day: view.day, earlier: [...last.earlier, ...entries.map(({ event }) => event)] };
  };
  useEffect(() => {
    if (!run || taken.current === run || recent.loading) return;
    taken.current = run;
    void step(run).then((next) => {
      if (typeof next === 'string') setEnded({ ...run, halt: next, moment });
      setRun(typeof next === 'string' ? undefined : next);
    });
  });

  return {
    running: run !== undefined,
    carried: !run && ended?.moment === moment ? ended : undefined,
    start(first: Run): void {
      wanted.current = new AbortController();
      setRun({ ...first, earlier: [] });
    },
    stop: () => wanted.current.abort(),
  };
}
