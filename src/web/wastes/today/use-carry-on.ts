import { useEffect, useRef, useState } from 'react';
import { reportOf } from '../../../text/wastes/report/index.ts';
import { isEventful } from '../../../text/wastes/report/routine.ts';
import { type Halt, haltOf, mayCarryOn } from '../../../wastes/analysis/forecast/halt.ts';
import type { Warning } from '../../../wastes/analysis/forecast/index.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import type { Journal } from '../../campaign/index.ts';
import { askForecaster } from '../forecaster.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { sinceLastMove } from './recent.ts';

interface Run {
  /** The first day played, and the last. */
  readonly from: number;
  readonly day: number;
  /** The warnings that the player saw, and went on. */
  readonly seen: readonly Warning[];
  /** The days before the last. */
  readonly earlier: readonly WastesEvent[];
}

export interface Carried extends Run {
  readonly halt: Halt | 'stopped';
}

export interface CarryOn {
  readonly running: boolean;
  /** The run that led to what is now on the screen. */
  readonly carried: Carried | undefined;
  /** Takes over from a day that has just been handed in. */
  start(day: number, seen: readonly Warning[]): void;
  stop(): void;
}

/** Hands in each day's proposal as the player would, so that leaving the page ends it and nothing is left half done. */
export function useCarryOn(me: Mine['me'], recent: Journal<WastesEvent>, moment: string): CarryOn {
  const { view, pack, names, send } = useWastes();
  const [run, setRun] = useState<Run>();
  const [ended, setEnded] = useState<Carried & { readonly moment: string }>();
  const taken = useRef<Run>(undefined);
  const wanted = useRef(new AbortController());
  useEffect(() => () => wanted.current.abort(), []);

  const wanderer = me.person.id;
  const step = async (last: Run): Promise<Run | Carried['halt']> => {
    const { signal } = wanted.current;
    const sheet: OrderSheet = me.proposal.sheet;
    const entries = sinceLastMove(recent.entries, wanderer).filter((entry) => entry.kind === 'game');
    const eventful = reportOf(entries, names).some(({ event, minor }) => !minor && isEventful(event));
    if (eventful || view.day !== last.day + 1 || !mayCarryOn(view, me, sheet)) return 'event';
    if (recent.error) return 'stopped';
    const forecast = await askForecaster(
      async (worker) => worker.forecastDay(view, { ...pack, stories: {} }, wanderer, sheet),
      signal,
    ).catch(() => undefined);
    if (!forecast?.ok) return 'stopped';
    const halt = haltOf(me, forecast.value, last.seen, last.from, view.day);
    if (halt) return halt;
    if (!(await send({ type: 'hand-in', wanderer, day: view.day, sheet }))) return 'stopped';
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
    start(day: number, seen: readonly Warning[]): void {
      wanted.current = new AbortController();
      setRun({ from: day, day, seen, earlier: [] });
    },
    stop: () => wanted.current.abort(),
  };
}
