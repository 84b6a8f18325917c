import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { wordRefusal } from '../../text/refusal.ts';
import type { Pack } from '../../wastes/pack/index.ts';
import { packFilesIn } from './folder.ts';
import { PACK_REFUSALS } from './pack.words.ts';
import { readPack } from './read.ts';

export const STANDARD_PACK_FOLDER: string = fileURLToPath(new URL('../../../packs/wastes', import.meta.url));

let cached: Pack | undefined;

/** The pack that comes with the app. Callers share one copy, and must not change it. */
export function standardPack(): Pack {
  if (cached) return cached;
  const read = readPack(packFilesIn(STANDARD_PACK_FOLDER).map((name) => ({ name, source: readFileSync(name) })));
  if (!read.ok)
    throw new Error(read.problems.map((problem) => wordRefusal(PACK_REFUSALS, problem, 'en').message).join('\n'));
  cached = read.value;
  return cached;
}
