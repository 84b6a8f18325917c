import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gzip } from 'node:zlib';
import { pacer } from '../campaign/pacing.ts';
import { jsonPieces } from '../campaign/state/slices.ts';
import type { Export } from '../campaign/transfer/export.ts';

/** React sets its `style` props through the DOM, which a policy without `unsafe-inline` still allows. */
const PAGE_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export const PAGE_HEADERS: OutgoingHttpHeaders = {
  'content-security-policy': PAGE_POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
};

export const API_HEADERS: OutgoingHttpHeaders = {
  'content-security-policy': "default-src 'none'",
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

const JSON_HEADERS: OutgoingHttpHeaders = { ...API_HEADERS, 'content-type': 'application/json; charset=utf-8' };
const WORTH_COMPRESSING = 2048;
const gzipped = promisify(gzip);

export function accepts({ headers }: IncomingMessage, encoding: 'gzip' | 'br'): boolean {
  return (headers['accept-encoding'] ?? '')
    .split(',')
    .map((offer) => offer.trim().split(/\s*;\s*q=/))
    .some(([name, weight = '1']) => name === encoding && Number(weight) > 0);
}

export async function sendJson(outgoing: ServerResponse, status: number, value: unknown): Promise<void> {
  const text = JSON.stringify(value);
  if (text.length < WORTH_COMPRESSING || !accepts(outgoing.req, 'gzip')) {
    outgoing.writeHead(status, { 'content-length': Buffer.byteLength(text), ...JSON_HEADERS }).end(text);
    return;
  }
  const body = await gzipped(text);
  outgoing.writeHead(status, { ...JSON_HEADERS, 'content-encoding': 'gzip', 'content-length': body.length }).end(body);
}

/** Asks for the text no faster than the reader takes it. */
async function sendPieces(
  outgoing: ServerResponse,
  headers: OutgoingHttpHeaders,
  text: AsyncIterable<string>,
): Promise<void> {
  const compress = accepts(outgoing.req, 'gzip');
  outgoing.writeHead(200, { ...headers, ...(compress && { 'content-encoding': 'gzip' }) });
  const body = Readable.from(text, { objectMode: false });
  await (compress ? pipeline(body, createGzip(), outgoing) : pipeline(body, outgoing));
}

async function* paced(pieces: Iterable<string>): AsyncGenerator<string> {
  const pause = pacer();
  for (const piece of pieces) {
    await pause();
    if (piece !== '') yield piece;
  }
}

/** For an answer that is too large to be written in one go. */
export function sendLargeJson(outgoing: ServerResponse, value: object): Promise<void> {
  return sendPieces(outgoing, JSON_HEADERS, paced(jsonPieces(value)));
}

export function sendExport(outgoing: ServerResponse, { fileName, text }: Export): Promise<void> {
  const headers = {
    ...API_HEADERS,
    'content-type': 'application/x-ndjson; charset=utf-8',
    'content-disposition': `attachment; filename="campaign.prival.jsonl"; filename*=UTF-8''${encodeURIComponent(fileName)}`,
  };
  return sendPieces(outgoing, headers, text);
}
