import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestServer } from '../../e2e/support/server.ts';
import { startCluster } from '../../src/store/testing/postgres-cluster.ts';

export interface Usage {
  readonly cpuMs: number;
  readonly rss: number;
  readonly heapUsed: number;
  readonly peakRss: number;
  /** Since the last time that it was asked, if the deployment has `holds`. */
  readonly longestHoldMs: number;
}

export async function usageOf(server: TestServer): Promise<Usage> {
  const seen = server.log().length;
  process.kill(server.pid(), 'SIGUSR2');
  for (;;) {
    const line = /\{"probe":.*\n/.exec(server.log().slice(seen));
    if (line) return JSON.parse(line[0]).probe;
    await sleep(2);
  }
}

export type Servers = readonly [TestServer, ...TestServer[]];

export interface Deployment {
  readonly store: 'sqlite' | 'postgres';
  readonly processes: number;
  /** Watch how long the main thread is held, which costs some of its time. */
  readonly holds?: true;
}

/** The built server as a host runs it, but with no limit on the rate of requests, and in a 512 MB heap. */
export async function withServers<Value>(
  { store, processes, holds }: Deployment,
  use: (servers: Servers) => Promise<Value>,
): Promise<Value> {
  const cluster = store === 'postgres' ? await startCluster() : undefined;
  const node = [process.execPath, '--max-old-space-size=512', '--import', new URL('./probe.mjs', import.meta.url).href];
  const setup = {
    data: await cluster?.database(),
    args: ['--rate-limit', '0'],
    node,
    env: holds && { PROBE_HOLDS: '1' },
  };
  const servers: [TestServer, ...TestServer[]] = [await startServer(setup)];
  try {
    while (servers.length < processes) servers.push(await startServer(setup));
    return await use(servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await cluster?.remove();
  }
}
