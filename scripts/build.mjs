import { readdirSync, rmSync } from 'node:fs';
import { installDependencies, ROOT, run, runTool } from './run.mjs';

installDependencies();
rmSync(`${ROOT}/dist`, { recursive: true, force: true });
runTool('typescript/bin/tsc', ['-p', 'tsconfig.build.json']);

// Each of these computes something that is too large or too derived to commit.
const steps = `${ROOT}/scripts/build-steps`;
for (const step of readdirSync(steps).sort()) {
  run(process.execPath, ['--import', 'tsx', `${steps}/${step}`]);
}
runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn']);
