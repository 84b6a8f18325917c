export { forecastDay } from './day.ts';
export { exchangeOdds } from './exchange.ts';
export { planRoute } from './route.ts';
export type * from './types.ts';
