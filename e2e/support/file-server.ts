import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

const SUB_PATH = '/games/prival/';

export interface FileServer {
  readonly url: string;
  stop(): Promise<void>;
}

export type SendFile = (name: string, bytes: Buffer, outgoing: ServerResponse) => unknown;

/** Serves a folder under a sub-path of loopback, with no header but the type, and no page for an unknown address. */
export async function serveFiles(
  folder: string,
  send: SendFile = (_, bytes, outgoing) => outgoing.end(bytes),
): Promise<FileServer> {
  const server = createServer((incoming, outgoing) => {
    const { pathname } = new URL(incoming.url ?? '', 'http://files');
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    if (!pathname.startsWith(SUB_PATH) || !existsSync(join(folder, name))) return void outgoing.writeHead(404).end();
    outgoing.setHeader('content-type', getMimeType(name) ?? 'application/octet-stream');
    send(name, readFileSync(join(folder, name)), outgoing);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    async stop(): Promise<void> {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}
