import { type DestinationStream, type Logger, pino } from 'pino';
import { StoreError } from '../store/errors.ts';

const OUTAGE_LINE_MS = 10_000;

/** One JSON object a line. A log that cannot be written, as on a full disk, is dropped rather than ending play. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  if (!destination) process.stderr.on('error', () => {});
  return pino(
    { level, base: { pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime },
    destination ?? process.stderr,
  );
}

/** Logs a fault by its message and stack alone: a driver's other fields may quote a row, and with it a secret. */
export function faultReporter(log: Logger): (error: unknown, campaign?: string) => void {
  let outageLoggedAt = 0;
  return (error, campaign) => {
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    if (!(error instanceof StoreError)) log.error({ campaign, stack }, message);
    else if (Date.now() - outageLoggedAt >= OUTAGE_LINE_MS) {
      outageLoggedAt = Date.now();
      log.error({ campaign, code: error.code }, message);
    }
  };
}
