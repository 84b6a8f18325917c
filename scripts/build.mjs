import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installDependencies, ROOT, run, runTool } from './run.mjs';

const SOURCES = [
  'src',
  'packs',
  'scripts',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
  'tsconfig.json',
  'tsconfig.build.json',
];
const STAMP = `${ROOT}/dist/.sources`;

/**
 * @param {string} path from the project's folder
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

installDependencies();
const sources = SOURCES.flatMap(filesAt)
  .reduce((hash, file) => hash.update(file).update(readFileSync(join(ROOT, file))), createHash('sha256'))
  .digest('hex');

// `npm start`, `npm test` and `npm pack` each ask for a build, and an install from git asks twice.
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  rmSync(`${ROOT}/dist`, { recursive: true, force: true });
  runTool('typescript/bin/tsc', ['-p', 'tsconfig.build.json']);

  // Each of these computes something that is too large or too derived to commit.
  const steps = `${ROOT}/scripts/build-steps`;
  for (const step of readdirSync(steps).sort()) {
    run(process.execPath, ['--import', 'tsx', `${steps}/${step}`]);
  }
  for (const mode of ['production', 'site'])
    runTool('vite/bin/vite.js', ['build', '--mode', mode, '--logLevel', 'warn']);
  writeFileSync(STAMP, sources);
}
