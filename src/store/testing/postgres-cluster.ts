import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

function binaries(): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((one) => join(debian, one, 'bin'))];
  const found = folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
  if (!found) throw new Error('These tests need PostgreSQL’s initdb and postgres. `npm test` installs them.');
  return found;
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as { port: number };
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export interface Cluster {
  /** The URL of a new, empty database, made with these options of `create database`. */
  database(options?: string): Promise<string>;
  execute(statement: string): Promise<void>;
  /** Turns TLS on, with a certificate that signs itself, and gives its file. */
  useTls(): Promise<string>;
  /** Stops at once, as a power cut would, and keeps the data. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A throwaway PostgreSQL on loopback, with the default settings: every commit is flushed. */
export async function startCluster(): Promise<Cluster> {
  const [bin, user, port] = [binaries(), unprivileged(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'prival-postgres-'));
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid!);
  const options = { ...user, cwd: folder };
  const layout = ['-D', folder, '-U', 'prival', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(bin, 'initdb'), layout, { ...options, stdio: 'pipe' });
  const url = (name: string) => `postgres://prival@127.0.0.1:${port}/${name}`;
  let server: ReturnType<typeof spawn> | undefined;
  let databases = 0;
  const quit = () => server?.kill('SIGQUIT');
  process.on('exit', quit);

  async function execute(statement: string) {
    const client = new pg.Client(url('postgres'));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  const cluster: Cluster = {
    execute,
    async useTls() {
      const files = ['-keyout', 'server.key', '-out', 'server.crt'];
      const name = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
      execFileSync('openssl', ['req', '-x509', '-nodes', ...files, ...name], { ...options, stdio: 'pipe' });
      await execute('alter system set ssl = on');
      await cluster.crash();
      await cluster.start();
      return join(folder, 'server.crt');
    },
    async database(more = '') {
      const name = `prival_${++databases}`;
      await execute(`create database ${name} ${more}`);
      return url(name);
    },
    async start() {
      const settings = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''];
      server = spawn(join(bin, 'postgres'), settings, { ...options, stdio: 'ignore' });
      for (;;) {
        try {
          return await execute('select 1');
        } catch (error) {
          if (server.exitCode !== null) throw error;
          await sleep(50);
        }
      }
    },
    async crash() {
      if (!server || server.exitCode !== null) return;
      quit();
      await once(server, 'exit');
    },
    async remove() {
      await cluster.crash();
      process.off('exit', quit);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await cluster.start();
  return cluster;
}
