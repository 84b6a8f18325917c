import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import { getHeapStatistics } from 'node:v8';
import type { Logger } from 'pino';
import { Campaigns } from '../campaign/live/campaigns.ts';
import { type Job, startJob } from '../campaign/live/jobs.ts';
import type { Quotas } from '../campaign/live/quotas.ts';
import { Sessions } from '../campaign/requests/keys.ts';
import { upkeepOf } from '../campaign/requests/upkeep.ts';
import type { AnyHostedGame } from '../campaign/state/revision.ts';
import { connectChat } from '../chat/chat.ts';
import type { Store } from '../store/store.ts';
import { linkTo } from './addresses.ts';
import { createApp } from './app.ts';
import { paceCollections } from './heap.ts';
import { faultReporter } from './log.ts';
import { RELEASE, type Services, type Settings } from './services.ts';
import { HEARTBEAT_MS, Streams } from './streams.ts';
import type { ThreadPool } from './threads.ts';

export const BUILT_WEB_APP: string = fileURLToPath(new URL('../../dist/web', import.meta.url));

const SHUTDOWN_MS = 5000;

export interface ServerOptions extends Settings {
  readonly port: number;
  readonly store: Store;
  readonly games: readonly AnyHostedGame[];
  readonly log: Logger;
  readonly quotas?: Quotas;
  /** For costly work. Without it, that is done on the main thread. It is closed with the server. */
  readonly pool?: ThreadPool;
}

export interface RunningServer {
  readonly port: number;
  readonly services: Services;
  /** Takes no more requests, and answers those under way. The store is left open. */
  stop(): Promise<void>;
}

function jobsOf({ campaigns, streams, sessions, settings: { chat = {}, publicUrl } }: Services): Job[] {
  const webLink = publicUrl
    ? async (person: string): Promise<string> => linkTo(publicUrl, await sessions.issuePersonalLink(person))
    : undefined;
  return [
    ...connectChat(campaigns, chat, { url: publicUrl ?? 'http://localhost', release: RELEASE, webLink }),
    ...upkeepOf(campaigns),
    { pauseMs: 1000, round: paceCollections },
    { pauseMs: HEARTBEAT_MS, round: () => streams.beat() },
  ];
}

function socketsOf(http: Server): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  http.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return sockets;
}

async function drain(http: Server, sockets: ReadonlySet<Socket>): Promise<void> {
  const closed = new Promise((resolve) => http.close(resolve));
  http.prependListener('request', (_, outgoing) => outgoing.setHeader('connection', 'close'));
  const closing = setInterval(() => {
    http.closeIdleConnections();
    // Clients open connections ahead of need, and Node does not count an unused one as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 50);
  const deadline = setTimeout(() => http.closeAllConnections(), SHUTDOWN_MS);
  await closed;
  clearInterval(closing);
  clearTimeout(deadline);
}

export async function startServer({
  port,
  store,
  games,
  log,
  quotas,
  pool,
  ...settings
}: ServerOptions): Promise<RunningServer> {
  // The rest of the heap is for the heaviest campaign, requests under way and garbage.
  const memoryBytes = getHeapStatistics().heap_size_limit / 5;
  const campaigns = new Campaigns({
    store,
    games,
    report: faultReporter(log),
    quotas,
    memoryBytes,
    threads: pool?.run,
  });
  const sessions = new Sessions(store);
  const services = { settings, campaigns, sessions, streams: new Streams(campaigns, sessions), log };
  // Longer than a proxy keeps an idle connection, so that it never sends a command down one that is closing.
  const http = createServer({ keepAliveTimeout: 130_000 }, createApp(services));
  const sockets = socketsOf(http);
  // A connection on which nothing moves is cut. A stream's heartbeat keeps it clear of this.
  http.timeout = 3 * HEARTBEAT_MS;
  await once(http.listen({ port, host: settings.host, backlog: 4096 }), 'listening');
  http.on('error', (error) => campaigns.report(error));
  const stopJobs = jobsOf(services).map((job) => startJob(campaigns, job));
  return {
    port: (http.address() as AddressInfo).port,
    services,
    async stop(): Promise<void> {
      const drained = drain(http, sockets);
      services.streams.close();
      await Promise.all([drained, ...stopJobs.map((stop) => stop())]);
      await pool?.close();
    },
  };
}
