import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const PRIVAL: string = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface ServerSetup {
  /** A folder or a `postgres://` URL. By default a temporary folder, which `stop` removes. */
  readonly data?: string;
  /** More options for `prival serve`. */
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** What to run the script with, in place of plain `node`. */
  readonly node?: readonly string[];
}

export interface TestServer {
  readonly url: string;
  readonly hostLink: string;
  /** Works as a bearer token. */
  readonly hostKey: string;
  readonly data: string;
  pid(): number;
  /** All that the server has logged, across restarts. */
  log(): string;
  /** Ends the process, keeps the data, and gives the exit code. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Starts it again on the same port and data, ending it first if it runs. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the built `prival serve` on a free port of loopback. */
export async function startServer(setup: ServerSetup = {}): Promise<TestServer> {
  const data = setup.data ?? mkdtempSync(join(tmpdir(), 'prival-data-'));
  const [program = process.execPath, ...flags] = setup.node ?? [];
  let child: ReturnType<typeof spawn>;
  let log = '';
  const abandon = () => child.kill('SIGKILL');

  async function launch(port: string): Promise<{ url: string; hostLink?: string }> {
    const args = [...flags, PRIVAL, 'serve', '--json', '--port', port, '--data', data, ...(setup.args ?? [])];
    child = spawn(program, args, { env: { ...process.env, ...setup.env }, stdio: ['ignore', 'pipe', 'pipe'] });
    child.stderr!.on('data', (chunk) => {
      log += chunk;
    });
    for await (const line of createInterface(child.stdout!)) {
      if (!JSON.parse(line).error) return JSON.parse(line);
      log += line;
    }
    throw new Error(`The server did not start: ${log}`);
  }

  async function kill(signal: NodeJS.Signals = 'SIGTERM') {
    if (child.exitCode === null && child.signalCode === null)
      await Promise.all([once(child, 'exit'), child.kill(signal)]);
    return child.exitCode;
  }

  const { url, hostLink = '' } = await launch('0');
  process.on('exit', abandon);
  return {
    url,
    hostLink,
    hostKey: hostLink.split('#')[1] ?? '',
    data,
    pid: () => child.pid!,
    log: () => log,
    kill,
    async restart() {
      await kill();
      await launch(new URL(url).port);
    },
    async stop() {
      await kill();
      process.off('exit', abandon);
      if (setup.data === undefined) rmSync(data, { recursive: true, force: true });
    },
  };
}
