import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:icon/';

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

/** Resolves `virtual:icon/NAME` to the outline of one game-icons.net icon, so that only those in use are shipped. */
export function gameIcons(): Plugin {
  const { icons }: IconSet = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id): string | undefined {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const outline = / d="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1];
      if (!outline) return this.error(`game-icons has no icon named "${name}"`);
      return `export default ${JSON.stringify(outline)};`;
    },
  };
}
