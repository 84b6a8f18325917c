import type { IncomingMessage } from 'node:http';
import { parseJson } from '../campaign/json.ts';
import { LIMITS } from '../campaign/limits.ts';
import { Denial, deny } from '../campaign/refusals.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

const tooLarge = (maxBytes: number): Denial =>
  new Denial({ code: 'too-large', params: { kilobytes: maxBytes / 1024 } });

export function requireDeclaredSize(incoming: IncomingMessage, maxBytes: number): void {
  if (Number(incoming.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
}

/** An upload holds what others need. Waiting for it spends patience, and its bytes earn that back, but no more. */
class Patience {
  #leftMs: number = LIMITS.uploadPatienceMs;
  #since = 0;
  #timer: NodeJS.Timeout | undefined;

  wait(giveUp: (refusal: Denial) => void): void {
    this.#since = performance.now();
    this.#timer = setTimeout(() => giveUp(new Denial({ code: 'too-slow' })), Math.max(0, this.#leftMs));
  }

  got(bytes: number): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const earned = (1000 * bytes) / LIMITS.uploadBytesASecond - (performance.now() - this.#since);
    this.#leftMs = Math.min(LIMITS.uploadPatienceMs, this.#leftMs + earned);
  }
}

/** A body's chunks, for as long as they keep coming. The time that their reader takes is not held against the sender. */
export async function* steadily(incoming: IncomingMessage): AsyncGenerator<Uint8Array> {
  const chunks = incoming.iterator({ destroyOnReturn: false });
  const patience = new Patience();
  try {
    for (;;) {
      const next = await new Promise<IteratorResult<Uint8Array>>((resolve, reject) => {
        patience.wait(reject);
        chunks.next().then(resolve, reject);
      });
      if (next.done) return;
      patience.got(next.value.length);
      yield next.value;
    }
  } finally {
    patience.got(0);
    // Not awaited: it would wait for the chunk that is not coming.
    chunks.return?.().catch(() => {});
  }
}

/** The bytes of large bodies now being received, by caller. Small ones are not counted, so an upload never stops play. */
const receiving = new Map<string, number>();
let receivingInAll = 0;

/** Gives whether there is room for them. One caller may take a quarter of it. */
function receive(caller: string, bytes: number): boolean {
  const own = (receiving.get(caller) ?? 0) + bytes;
  if (own > 0) receiving.set(caller, own);
  else receiving.delete(caller);
  receivingInAll += bytes;
  return receivingInAll <= LIMITS.uploadingBytes && own <= LIMITS.uploadingBytes / 4;
}

function readBytes(incoming: IncomingMessage, maxBytes: number, caller: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const patience = new Patience();
    let [size, counted] = [0, 0];
    const finish = (refusal?: Denial): void => {
      incoming.off('data', take).off('end', finish).off('close', cut);
      patience.got(0);
      if (counted > 0) receive(caller, -counted);
      if (refusal) reject(refusal);
      else resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
    };
    const cut = (): void => finish(new Denial({ code: 'not-json' }));
    const take = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= LIMITS.bodyBytes) return;
      patience.got(chunk.length);
      const hasRoom = receive(caller, size - counted);
      counted = size;
      if (size > maxBytes) finish(tooLarge(maxBytes));
      else if (hasRoom) patience.wait(finish);
      else finish(new Denial({ code: 'busy' }));
    };
    if (incoming.destroyed) cut();
    else incoming.on('data', take).on('end', finish).on('close', cut);
  });
}

/** No body at all reads as `{}`, so that its missing fields are named. */
export async function readJson(incoming: IncomingMessage, maxBytes: number, caller: string): Promise<unknown> {
  requireDeclaredSize(incoming, maxBytes);
  const bytes = await readBytes(incoming, maxBytes, caller);
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch {
    return deny('not-json');
  }
  return text === '' ? {} : parseJson(text);
}
