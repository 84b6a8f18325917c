import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLAYS } from './plays.ts';
import { type Servers, usageOf } from './servers.ts';
import { openTable, type Table } from './table.ts';

/** Between the quiet table's commands. */
const PAUSE_MS = 10;

export interface Stall {
  /** Of the quiet table, from sending a command until all four of its clients have it. */
  readonly worstWaitMs: number;
  readonly longestHoldMs: number;
}

/** Made beforehand, so that writing its JSON is not timed. */
export interface Request {
  readonly method: string;
  readonly path: string;
  readonly token: string;
  readonly body: Buffer;
}

export function requestTo(
  { campaign, clients }: Table,
  method: string,
  route: string,
  value?: unknown,
  seat: number = 0,
): Request {
  const body = Buffer.isBuffer(value) ? value : Buffer.from(JSON.stringify(value) ?? '');
  const path = route.startsWith('/api') ? route : `/api/campaigns/${campaign}${route}`;
  return { method, path, token: clients[seat]?.token ?? '', body };
}

export function command(table: Table, sent: unknown): Request {
  return requestTo(table, 'POST', '/commands', { id: randomUUID(), command: sent });
}

export function query(table: Table, name: string, input: unknown = {}): Request {
  return requestTo(table, 'POST', `/queries/${name}`, { input });
}

/** A quiet table, which plays on while other tables' requests are sent. */
export class Neighbour {
  readonly stalls: Record<string, Stall> = {};
  readonly servers: Servers;
  #quiet: Table;

  private constructor(servers: Servers, quiet: Table) {
    this.servers = servers;
    this.#quiet = quiet;
  }

  static async at(servers: Servers): Promise<Neighbour> {
    return new Neighbour(servers, await openTable(servers, PLAYS.marks));
  }

  async send({ method, path, token, body }: Request): Promise<{ status: number; chunks: Buffer[] }> {
    const headers = { authorization: `Bearer ${token}` };
    const [response] = await once(request(this.servers[0].url + path, { method, headers }).end(body), 'response');
    return { status: response.statusCode, chunks: await response.toArray() };
  }

  /** Sends the requests in turn, and gives the last answer. Any status but those expected fails the benchmark. */
  async beside(name: string, requests: readonly Request[], expected: readonly number[] = [200]): Promise<Buffer> {
    let [worstWaitMs, done] = [0, false];
    await usageOf(this.servers[0]);
    const playing = (async () => {
      for (; !done; await sleep(PAUSE_MS)) worstWaitMs = Math.max(worstWaitMs, await this.#quiet.next());
    })();
    let last: Buffer[] = [];
    for (const one of requests) {
      const { status, chunks } = await this.send(one);
      if (!expected.includes(status)) throw new Error(`${name}: ${status} ${Buffer.concat(chunks).subarray(0, 300)}`);
      last = chunks;
    }
    done = true;
    await playing;
    const { longestHoldMs } = await usageOf(this.servers[0]);
    this.stalls[name] = { worstWaitMs: Math.round(worstWaitMs), longestHoldMs: Math.round(longestHoldMs) };
    console.error(name, JSON.stringify(this.stalls[name]));
    return Buffer.concat(last);
  }

  /** Nothing is in memory afterwards. The quiet table is a new one. */
  async restart(): Promise<void> {
    this.close();
    await this.servers[0].restart();
    this.#quiet = await openTable(this.servers, PLAYS.marks);
  }

  close(): void {
    this.#quiet.close();
  }
}
