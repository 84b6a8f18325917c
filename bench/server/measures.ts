import { setTimeout as sleep } from 'node:timers/promises';
import { oversized } from '../../e2e/hosting/oversized.ts';
import type { AnswerOf } from '../../src/server/api.ts';
import { PLAYS, type Play } from './plays.ts';
import { type Servers, usageOf } from './servers.ts';
import { openTable, type Table } from './table.ts';
import type { Listener } from './wire.ts';

// The same shape and times as the peer's script.
const CAMPAIGNS = 50;
const WARMUP_MS = 2000;
const LOAD_MS = 10_000;

export type Figures = Readonly<Record<string, number>>;

const round = (value: number): number => Math.round(value * 100) / 100;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const quantile = (values: readonly number[], share: number): number =>
  round(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN);
const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

async function drive(tables: readonly Table[], ms: number): Promise<number[]> {
  const delays: number[] = [];
  const end = performance.now() + ms;
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < end) delays.push(await table.next());
    }),
  );
  return delays;
}

/** Every campaign sends its next command as soon as all its clients have the last. */
export async function load(servers: Servers, play: Play): Promise<Figures> {
  const tables = await Promise.all(Array.from({ length: CAMPAIGNS }, () => openTable(servers, play)));
  const listeners = tables.flatMap(({ clients }) => clients.map(({ listener }) => listener));
  const cpuMs = async (): Promise<number> => sum((await Promise.all(servers.map(usageOf))).map((usage) => usage.cpuMs));
  // Real tables do not all end their day in the same instant, so each starts at its own place in the cycle.
  for (const [index, table] of tables.entries()) while (table.commands < index % play.cycle.length) await table.next();
  await drive(tables, WARMUP_MS);
  for (const listener of listeners) listener.bytes = 0;
  const [cpuBefore, began] = [await cpuMs(), performance.now()];
  const delays = await drive(tables, LOAD_MS);
  const [elapsed, cpu] = [performance.now() - began, (await cpuMs()) - cpuBefore];
  for (const table of tables) table.close();
  return {
    commandsPerSecond: Math.round((delays.length / elapsed) * 1000),
    p50Ms: quantile(delays, 0.5),
    p99Ms: quantile(delays, 0.99),
    bytesPerCommandPerClient: Math.round(sum(listeners.map(({ bytes }) => bytes)) / delays.length / 4),
    serverCpuMsPerCommand: round(cpu / delays.length),
  };
}

/** What a screen fetches on opening, as it is sent to a browser: the view, the latest journal, the pack. */
async function openingBytes([{ url }]: Servers, { campaign, clients }: Table, { game }: Play): Promise<number> {
  const token = clients[0]?.token ?? '';
  const sizeOf = async (method: string, route: string): Promise<number> => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/campaigns/${campaign}${route}`, { method, headers });
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    return Number(response.headers.get('content-length'));
  };
  return (
    (await sizeOf('GET', '')) +
    (await sizeOf('GET', '/journal?limit=200')) +
    (game === 'wastes' ? await sizeOf('POST', '/queries/pack') : 0)
  );
}

/** One campaign grows to 100,000 events. Its commands then take turns with a young one's, on the same warm server. */
export async function growth(servers: Servers, play: Play): Promise<Figures> {
  const old = await openTable(servers, play);
  const sizes: Record<string, number> = {};
  const note = async (when: string): Promise<void> => {
    sizes[`openingBytesAt${when}`] = await openingBytes(servers, old, play);
  };
  while (old.seq < 100_000) {
    await old.next();
    if (old.commands === 100 || old.commands === 10_000) await note(`${old.commands}Commands`);
  }
  await note('100000Events');
  const young = await openTable(servers, play);
  const delays = { young: [] as number[], old: [] as number[] };
  for (let turn = 0; turn < 1000; turn++) {
    delays.young.push(await young.next());
    delays.old.push(await old.next());
  }
  for (const table of [young, old]) table.close();
  await servers[0].restart();
  const began = performance.now();
  await openingBytes(servers, old, play);
  return {
    ...sizes,
    meanMsEarly: round(sum(delays.young) / delays.young.length),
    meanMsLate: round(sum(delays.old) / delays.old.length),
    lateOverEarly: round(sum(delays.old) / sum(delays.young)),
    coldOpenMs: Math.round(performance.now() - began),
  };
}

/** A thousand campaigns with five open streams each play a cycle, and then fall idle. */
export async function crowd(servers: Servers, play: Play): Promise<Figures> {
  const [server] = servers;
  const health = async (): Promise<AnswerOf<'GET /api/health'>> => (await fetch(`${server.url}/api/health`)).json();
  const listeners: Listener[] = [];
  for (let batch = 0; batch < 20; batch++) {
    const tables = await Promise.all(Array.from({ length: CAMPAIGNS }, () => openTable(servers, play, 5)));
    for (const _ of play.cycle) await Promise.all(tables.map((table) => table.next()));
    for (const { connection, listener } of tables.flatMap(({ clients }) => clients)) {
      connection.close();
      listeners.push(listener);
    }
  }
  const [busy, busyHealth] = [await usageOf(server), await health()];
  await sleep(100_000);
  const [idle, idleHealth] = [await usageOf(server), await health()];
  for (const listener of listeners) listener.close();
  return {
    streams: idleHealth.streams,
    campaignsInMemory: busyHealth.campaignsInMemory,
    rssMb: megabytes(busy.rss),
    peakRssMb: megabytes(idle.peakRss),
    campaignsInMemoryWhenIdle: idleHealth.campaignsInMemory,
    rssMbWhenIdle: megabytes(idle.rss),
  };
}

/** How long the slowest refusal of an oversized request takes. */
export async function refusals(servers: Servers): Promise<Figures> {
  const table = await openTable(servers, PLAYS.marks);
  const headers = { authorization: `Bearer ${table.clients[0]?.token}` };
  const delays: number[] = [];
  for (const { code, route, body } of oversized(table.campaign)) {
    const began = performance.now();
    const { error } = await (await fetch(servers[0].url + route, { method: 'POST', headers, body })).json();
    if (error?.code !== code) throw new Error(`Expected ${code}, and got ${JSON.stringify(error)}.`);
    delays.push(performance.now() - began);
  }
  table.close();
  return { slowestMs: Math.round(Math.max(...delays)), peakRssMb: megabytes((await usageOf(servers[0])).peakRss) };
}
