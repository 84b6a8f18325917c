import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Releases {
  readonly url: string;
  /** From now on the web app is another build: a new name, new addresses for its files, and none of the old ones. */
  release(): void;
  close(): void;
}

/** Stands in front of a test server, so that a second release needs no second build. */
export async function withReleases(serverUrl: string): Promise<Releases> {
  const { release: current } = await (await fetch(`${serverUrl}/release.json`)).json();
  let released = false;
  const rebuilt = (source: string) =>
    source
      .replaceAll(current, 'the-next-one')
      .replaceAll('assets/', 'assets-next/')
      .replace(/(revision"?:")/g, '$1next');

  const proxy = createServer((asked, answer) => {
    const path = asked.url!;
    if (released && path.startsWith('/assets/')) return void answer.writeHead(404).end();
    const { 'accept-encoding': _encoding, 'if-none-match': _tag, ...headers } = asked.headers;
    const upstream = request(
      serverUrl + path.replace('/assets-next/', '/assets/'),
      { method: asked.method, headers },
      async (given) => {
        const rewritten =
          released && !path.startsWith('/api/') && /html|script|css|json/.test(given.headers['content-type'] ?? '');
        if (!rewritten) return void given.pipe(answer.writeHead(given.statusCode!, given.headers));
        const { 'content-length': _length, ...kept } = given.headers;
        answer.writeHead(given.statusCode!, kept).end(rebuilt(await text(given)));
      },
    );
    asked.pipe(upstream).on('error', () => answer.destroy());
    answer.on('close', () => upstream.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    release() {
      released = true;
      proxy.closeAllConnections();
    },
    close: () => proxy.close().closeAllConnections(),
  };
}
