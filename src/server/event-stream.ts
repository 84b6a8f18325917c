import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { API_HEADERS } from './respond.ts';
import type { Outlet } from './stream.ts';

class EventStream implements Outlet {
  readonly #outgoing: ServerResponse;
  readonly #socket: Socket;

  constructor(outgoing: ServerResponse) {
    this.#outgoing = outgoing;
    this.#socket = outgoing.req.socket;
    // The stream ends with its connection, so frames need no chunking and go straight to the socket.
    outgoing.useChunkedEncodingByDefault = false;
    outgoing.writeHead(200, {
      ...API_HEADERS,
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    outgoing.flushHeaders();
    this.#socket.write('retry: 1000\n\n');
  }

  get open(): boolean {
    return !this.#outgoing.writableEnded && !this.#outgoing.destroyed;
  }

  get behind(): boolean {
    return this.#socket.writableNeedDrain;
  }

  send(name: string, json: string): void {
    this.#socket.write(`event: ${name}\ndata: ${json}\n\n`);
  }

  close(): void {
    if (this.behind) this.#outgoing.destroy();
    else this.#outgoing.end();
  }

  watch(closed: () => void, caughtUp: () => void): void {
    this.#outgoing.on('close', closed);
    this.#socket.on('drain', caughtUp);
  }
}

/** Begins an answer of server-sent events, if there is still anyone to read it. */
export function eventStreamOver(outgoing: ServerResponse): Outlet | undefined {
  // A request pipelined behind another has no socket of its own yet.
  return outgoing.destroyed || !outgoing.socket ? void outgoing.destroy() : new EventStream(outgoing);
}
