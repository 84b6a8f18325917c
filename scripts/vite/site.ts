import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

/** A static host sends no policy, so the page carries the server's. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

/** Builds the edition with no server: a module that has a twin named `*.site.ts` gives way to it. */
export function site(): Plugin {
  return {
    name: 'site',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\..*\.tsx?$/ },
      handler(id, importer = ''): string | undefined {
        const twin = resolve(dirname(importer), id).replace(/\.tsx?$/, '.site$&');
        return existsSync(twin) ? twin : undefined;
      },
    },
    transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
  };
}
