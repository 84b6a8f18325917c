import { onTestFinished } from 'vitest';
import { issueHostKey } from '../../campaign/requests/keys.ts';
import { toyGame } from '../../campaign/testing/toy-game.ts';
import { openStore } from '../../store/open.ts';
import { createLog } from '../log.ts';
import { type ServerOptions, startServer } from '../server.ts';

/** A server in this process, on a free port of loopback, that logs everything to `logged`. It stops when the test ends. */
export async function serveOn(location: string, options: Partial<ServerOptions> = {}) {
  const store = await openStore(location);
  const logged: string[] = [];
  const log = createLog('debug', { write: (line) => void logged.push(line) });
  const settings = { host: '127.0.0.1', port: 0, open: false, rateLimit: 0, webFolder: '/nowhere' };
  const server = await startServer({ ...settings, games: [toyGame()], store, log, ...options });
  onTestFinished(async () => {
    await server.stop();
    await store.close();
  });
  return {
    ...server,
    ...server.services,
    store,
    logged,
    url: `http://127.0.0.1:${server.port}`,
    hostKey: await issueHostKey(store, 'keep'),
  };
}
