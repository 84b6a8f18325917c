import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.mjs';

/**
 * @param {string} program
 * @returns {boolean}
 */
function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** @returns {boolean} */
function hasChromium() {
  return (
    Boolean(process.env.CHROMIUM) ||
    ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].some(isOnPath)
  );
}

/** @returns {boolean} */
function hasPostgres() {
  // Debian keeps the server's programs off the PATH.
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return isOnPath('initdb') || versions.some((version) => existsSync(join(debian, version, 'bin/initdb')));
}

/**
 * The tests use a real browser and a real PostgreSQL, and fail rather than skip without them.
 * @returns {void}
 */
export function installTestPrograms() {
  const missing = [
    ...(hasChromium() ? [] : ['chromium-headless-shell']),
    ...(hasPostgres() ? [] : ['postgresql']),
    ...(isOnPath('openssl') ? [] : ['openssl']),
  ];
  if (missing.length === 0) return;
  if (!isOnPath('apt-get')) {
    console.error(`The tests need ${missing.join(' and ')} on the PATH. CHROMIUM may name a browser's file instead.`);
    process.exit(1);
  }
  console.log(`Installing ${missing.join(' and ')} for the tests.`);
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...missing]]) {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '--quiet', ...args];
    if (process.getuid?.() === 0) run('env', command);
    else run('sudo', ['env', ...command]);
  }
}
