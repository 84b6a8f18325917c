import { useEffect, useState } from 'react';
import type { Refusal, Result } from '../../../dice/result.ts';
import type { Forecast } from '../../../wastes/forecast/index.ts';
import type { OrderSheet } from '../../../wastes/orders.ts';
import type { WastesRefusalCode } from '../../../wastes/refusals.ts';
import { useWastes } from '../use-wastes.ts';
import type { ForecastQuestion } from './forecast.worker.ts';

export interface Outlook {
  readonly forecast?: Forecast;
  /** Why the sheet would be refused. */
  readonly refusal?: Refusal<WastesRefusalCode>;
  /** The worker could not be fetched, or threw. */
  readonly failed?: true;
}

let worker: Worker | undefined;
/** The worker answers one question at a time. */
let turn: Promise<unknown> = Promise.resolve();

function ask(question: ForecastQuestion): Promise<Outlook> {
  worker ??= new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
  const asked = worker;
  return new Promise((resolve) => {
    asked.onmessage = ({ data }: MessageEvent<Result<Forecast, WastesRefusalCode>>): void =>
      resolve(data.ok ? { forecast: data.value } : { refusal: data.refusal });
    asked.onerror = (): void => {
      asked.terminate();
      worker = undefined;
      resolve({ failed: true });
    };
    asked.postMessage(question);
  });
}

/**
 * Worked out on this device from the player's own view, so it needs no connection and can know no secret. A day of three
 * rolls can fall in hundreds of ways, which would freeze a phone's screen, so a worker goes through them.
 */
export function useForecast(wanderer: string, sheet: OrderSheet): Outlook {
  const { view, pack } = useWastes();
  const [outlook, setOutlook] = useState<Outlook>({});
  const written = JSON.stringify(sheet);
  useEffect(() => {
    let wanted = true;
    turn = turn.then(async () => {
      const answer =
        wanted && (await ask({ view, pack: { ...pack, stories: {} }, wanderer, sheet: JSON.parse(written) }));
      if (answer && wanted) setOutlook(answer);
    });
    return () => {
      wanted = false;
    };
  }, [view, pack, wanderer, written]);
  return outlook;
}
