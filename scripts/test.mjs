import { runTool } from './run.mjs';
import { installTestPrograms } from './test-programs.mjs';

installTestPrograms();
await import('./build.mjs');
runTool('vitest/vitest.mjs', ['run', ...process.argv.slice(2)]);
