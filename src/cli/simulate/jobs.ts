import { setEnvironmentData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { addLedger, blankLedger, type Ledger } from '../../wastes/analysis/simulator/ledger.ts';
import { reportOf, type SimulationPlan, type SimulationReport } from '../../wastes/analysis/simulator/simulate.ts';

/** Games differ in length, so each thread takes several batches, and none is left to finish alone. */
const BATCHES_A_JOB = 8;
const LARGEST_BATCH = 25;

/** `simulate` on several threads. The batches are added up in order, so the report is the same to the byte. */
export async function simulateInJobs(
  plan: SimulationPlan,
  jobs: number,
  onProgress: (gamesDone: number) => void,
): Promise<SimulationReport> {
  const threads = Math.min(jobs, plan.runs);
  const size = Math.min(LARGEST_BATCH, Math.ceil(plan.runs / (threads * BATCHES_A_JOB)));
  const filename = new URL('./thread.js', import.meta.url).href;
  setEnvironmentData('plan', plan);
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  let done = 0;
  try {
    const batches = Array.from({ length: Math.ceil(plan.runs / size) }, async (_, batch): Promise<Ledger> => {
      const ledger: Ledger = await pool.run([batch * size, Math.min(plan.runs, (batch + 1) * size)]);
      for (let game = 0; game < ledger.lives; game++) onProgress(++done);
      return ledger;
    });
    return reportOf(plan, (await Promise.all(batches)).reduce(addLedger, blankLedger(plan.days)));
  } finally {
    await pool.destroy();
  }
}
