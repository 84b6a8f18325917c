// The scripts in this folder run before anything is installed, so they are JavaScript, typed by JSDoc.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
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

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/**
 * Installs what the lock file names, unless exactly that is already there.
 * @returns {void}
 */
export function installDependencies() {
  const installed = lockedPackages(`${ROOT}/node_modules/.package-lock.json`);
  const wanted = Object.entries(lockedPackages(`${ROOT}/package-lock.json`));
  if (wanted.every(([path, { version, optional }]) => !path || optional || installed[path]?.version === version))
    return;
  // A global install from git hands its own settings down to this script, and they would send the tools elsewhere.
  const here = ['--global=false', '--location=project', '--prefix', '.', '--dry-run=false'];
  run('npm', ['ci', '--include=dev', '--ignore-scripts', ...here], { shell: process.platform === 'win32' });
}
