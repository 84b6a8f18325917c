import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Engine, Notice } from './engine.ts';
import { SetupError } from './errors.ts';
import { type Database, inOrder, type Tables } from './tables.ts';

const CHANNEL = 'prival';
const CHECK_MS = 1000;

/** Every bigint here is a time or a count, and fits a number. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (oid: number) => (oid === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(oid)),
};

/** The one long-lived connection, which hears notices and holds leases. Both end with it, and it comes back by itself. */
class Watch {
  readonly #config: pg.ClientConfig;
  readonly #origin: string;
  readonly #leases = new Set<string>();
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;
  #lastQuery: Promise<unknown> = Promise.resolve();

  constructor(config: pg.ClientConfig, origin: string) {
    this.#config = { ...config, query_timeout: 5000 };
    this.#origin = origin;
  }

  async start(hear: (notice: Notice) => void): Promise<void> {
    await this.#connect(hear);
    const check = async (): Promise<void> => {
      const client = this.#client;
      try {
        if (client) await this.#ask(client, 'select 1');
        else await this.#connect(hear).then(() => hear({ type: 'missed' }));
      } catch {
        if (client) this.#drop(client);
      }
      if (!this.#closed) this.#timer = setTimeout(check, CHECK_MS);
    };
    this.#timer = setTimeout(check, CHECK_MS);
  }

  async #connect(hear: (notice: Notice) => void): Promise<void> {
    const client = new pg.Client(this.#config);
    client.on('error', () => this.#drop(client));
    client.on('notification', ({ payload = '' }) => {
      const [, origin, notice] = /^([\w-]{36}) (\{.*\})$/.exec(payload) ?? [];
      if (notice && origin !== this.#origin) hear(JSON.parse(notice));
    });
    try {
      await client.connect();
      // The keepalives free the leases of a machine that lost its power or its network.
      await client.query(
        `set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3; listen ${CHANNEL}`,
      );
    } catch (error) {
      this.#drop(client);
      throw error;
    }
    this.#client = client;
    if (this.#closed) this.#drop(client);
  }

  /** A connection takes one query at a time, and every job asks for its lease on this one. */
  #ask(client: pg.Client, text: string, values?: unknown[]): Promise<pg.QueryResult> {
    const answer = this.#lastQuery.then(() => client.query(text, values));
    this.#lastQuery = answer.catch(() => {});
    return answer;
  }

  #drop(client: pg.Client): void {
    client.end().catch(() => {});
    if (this.#client !== client) return;
    this.#client = undefined;
    this.#leases.clear();
  }

  async holds(lease: string): Promise<boolean> {
    const client = this.#client;
    if (!client || this.#leases.has(lease)) return client !== undefined;
    const { rows } = await this.#ask(client, 'select pg_try_advisory_lock(hashtext($1)) as taken', [`prival ${lease}`]);
    if (rows[0].taken && client === this.#client) this.#leases.add(lease);
    return this.#leases.has(lease);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }
}

export function postgresPlace(url: string): string {
  if (!URL.canParse(url)) return 'PostgreSQL';
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

/** Asked only of a database that Prival has never used: one that holds campaigns must go on opening. */
export async function requireFit(database: Database): Promise<void> {
  const asked = sql<{ encoding: string; creates: boolean | null; name: string }>`select current_user as name,
    current_setting('server_encoding') as encoding, has_schema_privilege(current_schema(), 'CREATE') as creates`;
  for (const { encoding, creates, name } of (await asked.execute(database)).rows) {
    if (encoding !== 'UTF8') throw new SetupError('not-utf8', new Error(encoding));
    if (!creates) throw new SetupError('no-grant', new Error(name));
  }
}

export function openPostgres(url: string): Engine {
  const config = { connectionString: url, connectionTimeoutMillis: 3000, keepAlive: true, types };
  const pool = new pg.Pool({ ...config, max: 8, query_timeout: 30_000 });
  // A broken connection fails the query that was using it. Unheard, it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const origin = randomUUID();
  const watch = new Watch(config, origin);
  return {
    kind: 'postgres',
    place: postgresPlace(url),
    database,
    reader: database,
    commit: (operations) => database.transaction().execute(inOrder(operations)),
    announce: (notice) => (transaction) =>
      sql`select pg_notify(${CHANNEL}, ${`${origin} ${JSON.stringify(notice)}`})`.execute(transaction),
    listen: (hear) => watch.start(hear),
    holds: (lease) => watch.holds(lease),
    async close(): Promise<void> {
      await Promise.all([watch.close(), database.destroy()]);
    },
  };
}
