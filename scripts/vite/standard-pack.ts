import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const BUILT_PACK = new URL('../../dist/formats/wastes-pack/standard.json', import.meta.url);

/** The standard pack as the build has read it, since a phone would take seconds over the YAML. */
export function standardPack(): Plugin {
  return {
    name: 'standard-pack',
    resolveId: { filter: { id: /^virtual:standard-pack$/ }, handler: (id: string): string => `\0${id}` },
    load: {
      filter: { id: /virtual:standard-pack$/ },
      handler(): string {
        const { pack } = JSON.parse(readFileSync(BUILT_PACK, 'utf8'));
        return `export default JSON.parse(${JSON.stringify(JSON.stringify(pack))});`;
      },
    },
  };
}
