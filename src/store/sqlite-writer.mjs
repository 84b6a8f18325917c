// The thread that writes SQLite's commits, so that the server goes on working while the disk flushes.
// A worker is loaded by Node itself, even under the tests, so this file is JavaScript, typed by JSDoc.
import { parentPort, workerData } from 'node:worker_threads';
import Libsql from 'libsql';

const connection = new Libsql(workerData.file);
connection.exec(workerData.settings);

/** @type {Map<string, import('libsql').Statement<unknown[]>>} */
const prepared = new Map();

/**
 * @param {readonly import('./sqlite-commits.ts').Statement[]} statements
 * @returns {import('./sqlite-commits.ts').Failure | null}
 */
function commit(statements) {
  try {
    connection.exec('begin immediate');
    for (const [sql, parameters] of statements) {
      const statement = prepared.get(sql) ?? connection.prepare(sql);
      prepared.set(sql, statement);
      statement.run(parameters);
    }
    connection.exec('commit');
    return null;
  } catch (error) {
    if (connection.inTransaction) connection.exec('rollback');
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    return { code, message };
  }
}

parentPort?.on('message', (statements) => {
  if (statements) parentPort?.postMessage(commit(statements));
  else parentPort?.close();
});
