import '../shell/no-eval.ts';
import { expose } from 'comlink';
import { exchangeOdds, forecastDay } from '../../wastes/analysis/forecast/index.ts';

const FORECASTS = { forecastDay, exchangeOdds };

/** All that the worker can be asked. The page imports only this type. */
export type Forecasts = typeof FORECASTS;

expose(FORECASTS);
