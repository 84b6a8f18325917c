import { type AskWorker, workerQueue } from '../kit/worker.ts';
import type { Forecasts } from './forecast.worker.ts';

/**
 * Odds are worked out on this device from the player's own view, so they need no connection and can know no secret.
 * Going through every way that the dice can fall would freeze a phone's screen, so a worker does it.
 */
export const askForecaster: AskWorker<Forecasts> = workerQueue(
  () => new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' }),
);
