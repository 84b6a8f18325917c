import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { reject } from './errors.ts';
import { accepts, PAGE_HEADERS } from './respond.ts';

const COMPRESSORS = {
  br: (bytes: Buffer): Promise<Buffer> =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer): Promise<Buffer> => promisify(gzip)(bytes, { level: 9 }),
};

interface Asset {
  readonly type: string;
  readonly bytes: Buffer;
  readonly tag: string;
  readonly compressed: { [Encoding in keyof typeof COMPRESSORS]?: Promise<Buffer> };
}

/** All are read at the start, so no request names a file on disk, and an upgrade cannot change them halfway. */
function readAssets(folder: string): Map<string, Asset> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(
    files.map((name) => {
      const bytes = readFileSync(join(folder, name));
      const tag = `W/"${createHash('sha256').update(bytes).digest('hex').slice(0, 20)}"`;
      const asset = { type: getMimeType(name) ?? 'application/octet-stream', bytes, tag, compressed: {} };
      return [`/${name.replaceAll(sep, '/')}`, asset];
    }),
  );
}

/** Serves the built web app. Any address that does not look like a file is one of the app's own pages. */
export function webApp(folder: string): (path: string, outgoing: ServerResponse) => Promise<void> {
  const assets = readAssets(folder);
  return async (path, outgoing) => {
    const isFile = /\.[a-z][a-z\d]+$/.test(path);
    const asset = assets.get(isFile ? path : '/index.html') ?? reject(isFile ? 'no-route' : 'no-web-app');
    const headers = {
      ...PAGE_HEADERS,
      etag: asset.tag,
      vary: 'accept-encoding',
      // The build puts a hash of its content in the name of everything under /assets.
      'cache-control': isFile && path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    };
    if (outgoing.req.headers['if-none-match'] === asset.tag) return void outgoing.writeHead(304, headers).end();
    const isText = /^text\/|json|xml/.test(asset.type);
    const encoding = (['br', 'gzip'] as const).find((one) => isText && accepts(outgoing.req, one));
    if (encoding) asset.compressed[encoding] ??= COMPRESSORS[encoding](asset.bytes);
    const body = (encoding && (await asset.compressed[encoding])) || asset.bytes;
    const content = { 'content-type': asset.type, 'content-length': body.length };
    outgoing.writeHead(200, { ...headers, ...content, ...(encoding && { 'content-encoding': encoding }) }).end(body);
  };
}
