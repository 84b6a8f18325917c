import { runTool } from './run.mjs';
import { installTestPrograms } from './test-programs.mjs';

installTestPrograms();
await import('./build.mjs');
runTool('vitest/vitest.mjs', ['run', '--project', '!install', ...process.argv.slice(2)]);
