// The scripts in this folder run before anything is installed, so they are JavaScript, typed by JSDoc.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * Runs a program in the project's folder, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} script a path inside node_modules
 * @param {string[]} args
 * @returns {void}
 */
export function runTool(script, args) {
  run(process.execPath, [`${ROOT}/node_modules/${script}`, ...args]);
}

/** @returns {void} */
export function installDependencies() {
  if (existsSync(`${ROOT}/node_modules/vite`)) return;
  run('npm', ['ci', '--include=dev', '--ignore-scripts'], { shell: process.platform === 'win32' });
}
