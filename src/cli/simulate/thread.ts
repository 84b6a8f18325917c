import { getEnvironmentData } from 'node:worker_threads';
import type { Ledger } from '../../wastes/analysis/simulator/ledger.ts';
import { playGames, type SimulationPlan } from '../../wastes/analysis/simulator/simulate.ts';

/** The plan comes once, when the thread starts, so that its pack is compiled once. */
export default function play([first, end]: readonly [number, number]): Ledger {
  return playGames(getEnvironmentData('plan') as SimulationPlan, first, end);
}
