import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

interface Table {
  read(): Promise<string>;
  /** A default route's line. `via` is an interface's name or its address. */
  readonly route: RegExp;
}

const run = async (program: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args, { timeout: 3000, windowsHide: true })).stdout;

/** Windows translates its headings and even "On-link", so only the numbers are read. */
const TABLES: Readonly<Partial<Record<NodeJS.Platform, Table>>> = {
  linux: {
    read: () => readFile('/proc/net/route', 'utf8'),
    route: /^(?<via>\S+)\s+0{8}(?:\s+\w+){4}\s+(?<metric>\d+)\s+0{8}\s/gm,
  },
  win32: {
    read: () => run('route', 'print', '-4', '0.0.0.0'),
    route: /^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.* (?<via>\d+(?:\.\d+){3}) +(?<metric>\d+)\s*$/gm,
  },
  darwin: {
    read: () => run('netstat', '-rn', '-f', 'inet'),
    route: /^default +\S+ +\S+ +(?:\d+ +\d+ +)?(?<via>\S+)/gm,
  },
};

/** The interfaces that have a default route in a system's table, the one in use first. */
export function defaultRoutesIn(table: string, platform: NodeJS.Platform): string[] {
  const route = TABLES[platform]?.route;
  return (route ? [...table.matchAll(route)] : [])
    .map(({ groups }) => ({ via: groups?.via ?? '', metric: Number(groups?.metric ?? 0) }))
    .sort((one, other) => one.metric - other.metric)
    .map(({ via }) => via);
}

const KEPT_MS = 5000;
let last: { readonly at: number; readonly routes: Promise<string[]> } | undefined;

/** Read from this computer's own table: nothing is sent anywhere. It is kept briefly, as reading may start a program. */
export function defaultRoutes(): Promise<string[]> {
  if (!last || Date.now() - last.at > KEPT_MS) {
    const table = TABLES[process.platform]?.read().catch(() => '') ?? Promise.resolve('');
    last = { at: Date.now(), routes: table.then((text) => defaultRoutesIn(text, process.platform)) };
  }
  return last.routes;
}
