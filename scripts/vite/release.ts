import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SOURCES = fileURLToPath(new URL('../../src', import.meta.url));

/** Names the build by a hash of its sources, in the script and in `release.json`, so an open tab can tell it is old. */
export function release(): Plugin {
  const hash = createHash('sha256');
  const files = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(tsx?|css|html)$/.test(name),
  );
  for (const name of files.sort()) hash.update(readFileSync(join(SOURCES, name)));
  const name = hash.digest('hex').slice(0, 12);
  return {
    name: 'release',
    config: () => ({ define: { 'import.meta.env.RELEASE': JSON.stringify(name) } }),
    generateBundle(): void {
      this.emitFile({ type: 'asset', fileName: 'release.json', source: JSON.stringify({ release: name }) });
    },
  };
}
