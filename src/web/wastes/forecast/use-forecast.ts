import { useEffect, useState } from 'react';
import type { Refusal } from '../../../result/result.ts';
import type { Forecast } from '../../../wastes/analysis/forecast/index.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import type { WastesRefusalCode } from '../../../wastes/model/refusals.ts';
import { askForecaster } from '../forecaster.ts';
import { useWastes } from '../use-wastes.ts';

export interface Outlook {
  readonly forecast?: Forecast;
  /** Why the sheet would be refused. */
  readonly refusal?: Refusal<WastesRefusalCode>;
  /** The worker could not be fetched, or threw. */
  readonly failed?: true;
}

export function useForecast(wanderer: string, sheet: OrderSheet): Outlook {
  const { view, pack } = useWastes();
  const [outlook, setOutlook] = useState<Outlook>({});
  const written = JSON.stringify(sheet);
  useEffect(() => {
    const wanted = new AbortController();
    askForecaster(
      async (worker) => worker.forecastDay(view, { ...pack, stories: {} }, wanderer, JSON.parse(written)),
      wanted.signal,
    ).then(
      (result) =>
        setOutlook(result.ok ? { forecast: result.value } : { refusal: result.refusal as Refusal<WastesRefusalCode> }),
      () => wanted.signal.aborted || setOutlook({ failed: true }),
    );
    return () => wanted.abort();
  }, [view, pack, wanderer, written]);
  return outlook;
}
