import { useDeferredValue, useMemo } from 'react';
import type { Refusal } from '../../../dice/result.ts';
import { type Forecast, forecastDay } from '../../../wastes/forecast/index.ts';
import type { OrderSheet } from '../../../wastes/orders.ts';
import type { WastesRefusalCode } from '../../../wastes/refusals.ts';
import { useWastes } from '../use-wastes.ts';

export interface Outlook {
  readonly forecast?: Forecast;
  /** Why the sheet would be refused. */
  readonly refusal?: Refusal<WastesRefusalCode>;
}

/** Worked out on this device from the player's own view, so it needs no connection and can know no secret. */
export function useForecast(wanderer: string, sheet: OrderSheet): Outlook {
  const { view, pack } = useWastes();
  const settled = useDeferredValue(sheet);
  return useMemo(() => {
    const result = forecastDay(view, pack, wanderer, settled);
    return result.ok ? { forecast: result.value } : { refusal: result.refusal as Refusal<WastesRefusalCode> };
  }, [view, pack, wanderer, settled]);
}
