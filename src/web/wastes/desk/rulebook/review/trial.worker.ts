import '../../../../shell/no-eval.ts';
import { expose } from 'comlink';
import { simulate } from '../../../../../wastes/analysis/simulator/simulate.ts';
import { sampleDay } from '../../../../../wastes/analysis/trial/sample-day.ts';

const TRIALS = { sampleDay, simulate };

/** All that the worker can be asked. The page imports only this type. */
export type Trials = typeof TRIALS;

expose(TRIALS);
