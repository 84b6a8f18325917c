import { useEffect, useState } from 'react';
import type { ExchangeOdds } from '../../../wastes/analysis/forecast/types.ts';
import { askForecaster } from '../forecaster.ts';
import { useWastes } from '../use-wastes.ts';

/** The odds of each move; none until the worker has them. A move can be chosen without them, so a failure is silent. */
export function useExchangeOdds(wanderer: string, battle: string): readonly ExchangeOdds[] {
  const { view, pack } = useWastes();
  const [odds, setOdds] = useState<readonly ExchangeOdds[]>([]);
  useEffect(() => {
    const wanted = new AbortController();
    askForecaster(
      (worker) => worker.exchangeOdds(view, { ...pack, stories: {} }, wanderer, battle),
      wanted.signal,
    ).then(setOdds, () => {});
    return () => wanted.abort();
  }, [view, pack, wanderer, battle]);
  return odds;
}
