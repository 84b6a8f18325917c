import { runTool } from './run.mjs';
import { installTestPrograms } from './test-programs.mjs';

installTestPrograms();
await import('./build.mjs');
runTool('vitest/vitest.mjs', ['run', '--project', 'unit', '--project', 'e2e', ...process.argv.slice(2)]);
