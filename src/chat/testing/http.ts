import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

/** A JSON service on a free port of loopback, for one test. To give no reply is to drop the connection. */
export async function serveJson(
  answer: (request: IncomingMessage, body, response: ServerResponse) => Promise<Reply | undefined>,
) {
  const server = createServer(async (request, response) => {
    const reply = await answer(request, await json(request).catch(() => ({})), response);
    if (!reply) return void response.destroy();
    response.writeHead(reply.status, reply.headers);
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
