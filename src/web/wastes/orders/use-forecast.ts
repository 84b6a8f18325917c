import type { Forecast } from '../../../wastes/forecast/types.ts';
import type { OrderSheet } from '../../../wastes/orders.ts';
import { useGameQuery } from '../../campaign/index.ts';

export interface Outlook {
  readonly forecast?: Forecast;
  /** Why the sheet would be refused. */
  readonly refusal?: { readonly message: string; readonly rule?: string };
}

export function useForecast(wanderer: string, sheet: OrderSheet): Outlook {
  const { data, error } = useGameQuery<Forecast>('forecast', { wanderer, sheet });
  return error ? { refusal: error } : { forecast: data };
}
