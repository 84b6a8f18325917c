import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PACK = 'virtual:standard-pack';
const BUILT_PACK = new URL('../../dist/formats/wastes-pack/standard.json', import.meta.url);
/** A static host sends no policy, so the page carries the server's. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

/** Builds the edition with no server: a module that has a twin named `*.site.ts` gives way to it. */
export function site(): Plugin {
  return {
    name: 'site',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\..*\.tsx?$|^virtual:standard-pack$/ },
      handler(id, importer = ''): string | undefined {
        if (id === PACK) return `\0${PACK}`;
        const twin = resolve(dirname(importer), id).replace(/\.tsx?$/, '.site$&');
        return existsSync(twin) ? twin : undefined;
      },
    },
    load: {
      filter: { id: /virtual:standard-pack$/ },
      handler(): string {
        const { pack } = JSON.parse(readFileSync(BUILT_PACK, 'utf8'));
        return `export default JSON.parse(${JSON.stringify(JSON.stringify(pack))});`;
      },
    },
    transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
  };
}
