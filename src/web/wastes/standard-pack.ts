import { readPack } from '../../formats/wastes-pack/read.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';

const STANDARD_FILES = import.meta.glob<string>('../../../packs/wastes/**/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The app's own pack, whatever a campaign plays with now. It is large, so a screen imports it only when it is needed. */
export function standardPack(): Pack {
  const read = readPack(Object.entries(STANDARD_FILES).map(([name, source]) => ({ name, source })));
  if (!read.ok) throw new Error(`The standard pack is broken: ${read.refusal.code}`);
  return read.value;
}
