import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Vite's list of licences leaves out what only workers use. `collect` goes among their plugins, `append` the page's. */
export function workerLicences(fileName: string): { collect: Plugin; append: Plugin } {
  const packages = new Set<string>();
  return {
    collect: {
      name: 'collect-worker-licences',
      renderChunk(_, { moduleIds }): void {
        for (const id of moduleIds) {
          const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
          if (folder) packages.add(folder);
        }
      },
    },
    append: {
      name: 'append-worker-licences',
      writeBundle({ dir = '' }): void {
        const listed = readFileSync(join(dir, fileName), 'utf8');
        for (const folder of [...packages].sort()) {
          const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
          if (listed.includes(`## ${name} - `)) continue;
          const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
          const text = file ? readFileSync(join(folder, file), 'utf8') : '';
          appendFileSync(join(dir, fileName), `\n## ${name} - ${version} (${license})\n\n${text}`);
        }
      },
    },
  };
}
