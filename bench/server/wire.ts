import { connect, type Socket } from 'node:net';

// The clients share the machine with the server, so like the peer's they are bare sockets that parse what they get.

function socketTo(url: string): Socket {
  return connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
}

function head(method: string, path: string, token: string): string {
  return `${method} ${path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer ${token}\r\n`;
}

/** A kept-alive connection that carries one request at a time. */
export class Connection {
  readonly #socket: Socket;
  #received: Buffer = Buffer.alloc(0);
  #answer: ((status: number, body: string) => void) | undefined;

  constructor(url: string) {
    this.#socket = socketTo(url);
    this.#socket.on('data', (chunk) => {
      const bytes = this.#received.length > 0 ? Buffer.concat([this.#received, chunk]) : chunk;
      const start = bytes.indexOf('\r\n\r\n') + 4;
      const headers = bytes.toString('latin1', 0, start);
      const whole = start >= 4 && bytes.length - start >= Number(/content-length: (\d+)/i.exec(headers)?.[1]);
      this.#received = whole ? bytes.subarray(0, 0) : bytes;
      if (whole) this.#answer?.(Number(headers.slice(9, 12)), bytes.toString('utf8', start));
    });
  }

  /** Any refusal fails the benchmark: only commands that were played count. */
  request<Answer>(method: string, path: string, token: string, value?: unknown): Promise<Answer> {
    const body = value === undefined ? '' : JSON.stringify(value);
    const about = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n`;
    this.#socket.write(head(method, path, token) + about + body);
    return new Promise((resolve, reject) => {
      this.#answer = (status, text) =>
        status === 200 ? resolve(JSON.parse(text)) : reject(new Error(`${body}: ${text}`));
    });
  }

  close(): void {
    this.#socket.destroy();
  }
}

/** An open event stream. */
export class Listener {
  bytes = 0;
  seq = -1;
  readonly #socket: Socket;
  #unread = '';
  #waiting: { readonly seq: number; resolve(): void } | undefined;

  constructor(url: string, campaign: string, token: string) {
    this.#socket = socketTo(url).setEncoding('utf8');
    this.#socket.write(`${head('GET', `/api/campaigns/${campaign}/stream`, token)}\r\n`);
    this.#socket.on('data', (chunk: string) => {
      this.bytes += Buffer.byteLength(chunk);
      const frames = (this.#unread + chunk).split('\n\n');
      this.#unread = frames.pop() ?? '';
      for (const text of frames.filter((one) => one.startsWith('event: '))) {
        const frame = JSON.parse(text.slice(text.indexOf('data: ') + 6));
        this.seq = frame.seq ?? this.seq;
      }
      if (this.#waiting && this.seq >= this.#waiting.seq) this.#waiting.resolve();
    });
  }

  reach(seq: number): Promise<void> | undefined {
    if (this.seq >= seq) return undefined;
    return new Promise((resolve) => {
      this.#waiting = { seq, resolve };
    });
  }

  close(): void {
    this.#socket.destroy();
  }
}
