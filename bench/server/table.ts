import { randomUUID } from 'node:crypto';
import type { TestServer } from '../../e2e/support/server.ts';
import type { Play, Turn } from './plays.ts';
import type { Servers } from './servers.ts';
import { Connection, Listener } from './wire.ts';

interface Client {
  readonly token: string;
  readonly connection: Connection;
  readonly listener: Listener;
}

/** One campaign and its connected clients, spread over the servers. */
export class Table {
  readonly campaign: string;
  readonly clients: readonly Client[];
  commands = 0;
  seq = 0;
  readonly #play: Play;

  constructor(campaign: string, clients: readonly Client[], play: Play) {
    this.campaign = campaign;
    this.clients = clients;
    this.#play = play;
  }

  /** Sends the next command, and gives the milliseconds until it is acknowledged and every client has it. */
  async next(): Promise<number> {
    const began = performance.now();
    await this.send(this.#play.cycle[this.commands++ % this.#play.cycle.length] as Turn);
    return performance.now() - began;
  }

  async send([seat, command]: Turn): Promise<void> {
    const { connection, token } = this.clients[seat] as Client;
    const path = `/api/campaigns/${this.campaign}/commands`;
    this.seq = (await connection.request<{ seq: number }>('POST', path, token, { id: randomUUID(), command })).seq;
    for (const { listener } of this.clients) await listener.reach(this.seq);
  }

  close(): void {
    for (const { connection, listener } of this.clients) for (const one of [connection, listener]) one.close();
  }
}

export async function openTable(servers: Servers, play: Play, size: number = 4): Promise<Table> {
  const door = new Connection(servers[0].url);
  const enter = async (key: string, name?: string): Promise<string> =>
    (await door.request<{ token: string }>('POST', '/api/links/enter', '-', { key, name, bearer: true })).token;
  const master = await enter(servers[0].hostKey);
  const founding = { id: 'bench', game: play.game, name: 'Bench', memberName: 'Master', setup: play.setup };
  const { campaign } = await door.request<{ campaign: string }>('POST', '/api/campaigns', master, founding);
  const { key } = await door.request<{ key: string }>('POST', `/api/campaigns/${campaign}/invitations`, master, {});
  const tokens = [master];
  while (tokens.length < size) tokens.push(await enter(key, `Player ${tokens.length}`));
  door.close();
  const clients = tokens.map((token, seat) => {
    const { url } = servers[seat % servers.length] as TestServer;
    return { token, connection: new Connection(url), listener: new Listener(url, campaign, token) };
  });
  const table = new Table(campaign, clients, play);
  for (const turn of play.opening) await table.send(turn);
  return table;
}
