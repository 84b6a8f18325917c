import { ROOT, run } from './run.mjs';

console.log('Building Prival… · Собираем «Привал»…');
await import('./build.mjs');
// Ctrl+C reaches the server too; this script stays until the server has shut down cleanly.
process.on('SIGINT', () => {});
run(process.execPath, [`${ROOT}/dist/cli/main.js`, 'serve', '--lan', ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD ?? ROOT,
});
