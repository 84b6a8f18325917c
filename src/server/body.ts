import type { IncomingMessage } from 'node:http';
import { LIMITS } from '../campaign/limits.ts';
import { Denial, deny } from '../campaign/refusals.ts';
import { parseJson } from '../campaign/validation.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The bytes of large bodies now being received. Small ones are not counted, so an upload never stops play. */
let receiving = 0;

const tooLarge = (maxBytes: number): Denial =>
  new Denial({ code: 'too-large', params: { kilobytes: maxBytes / 1024 } });

export function requireDeclaredSize(incoming: IncomingMessage, maxBytes: number): void {
  if (Number(incoming.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
}

function readBytes(incoming: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let [size, counted] = [0, 0];
    const finish = (refusal?: Denial): void => {
      incoming.off('data', take).off('end', finish).off('close', cut);
      receiving -= counted;
      if (refusal) reject(refusal);
      else resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
    };
    const cut = (): void => finish(new Denial({ code: 'not-json' }));
    const take = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= LIMITS.bodyBytes) return;
      receiving += size - counted;
      counted = size;
      if (size > maxBytes) finish(tooLarge(maxBytes));
      else if (receiving > LIMITS.uploadingBytes) finish(new Denial({ code: 'busy' }));
    };
    if (incoming.destroyed) cut();
    else incoming.on('data', take).on('end', finish).on('close', cut);
  });
}

/** No body at all reads as `{}`, so that its missing fields are named. */
export async function readJson(incoming: IncomingMessage, maxBytes: number): Promise<unknown> {
  requireDeclaredSize(incoming, maxBytes);
  const bytes = await readBytes(incoming, maxBytes);
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch {
    return deny('not-json');
  }
  return text === '' ? {} : parseJson(text);
}
