import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { wordRefusal } from '../../text/refusal.ts';
import type { Pack } from '../../wastes/ruleset/index.ts';
import { packFilesIn } from './folder.ts';
import { PACK_REFUSALS } from './pack.words.ts';
import { readPack } from './read.ts';

export const STANDARD_PACK_FOLDER: string = fileURLToPath(new URL('../../../packs/wastes', import.meta.url));

/** The build leaves one of these beside this module, because the YAML takes longer to read than a play file to play. */
export interface CompiledPack {
  /** Of the files it was made from, so that an edit to them is never missed. */
  readonly hash: string;
  readonly pack: Pack;
}

/** Reads the pack in a folder, unless `earlier` was made from the same files. */
export function compilePack(folder: string, earlier?: CompiledPack): CompiledPack {
  const files = packFilesIn(folder).map((name) => ({ name, source: readFileSync(name) }));
  const hash = files.reduce((sum, { source }) => sum.update(source), createHash('sha256')).digest('hex');
  if (earlier?.hash === hash) return earlier;
  const read = readPack(files);
  if (read.ok) return { hash, pack: read.value };
  throw new Error(read.problems.map((problem) => wordRefusal(PACK_REFUSALS, problem, 'en').message).join('\n'));
}

let cached: Pack | undefined;

/** The pack that comes with the app. Callers share one copy, and must not change it. */
export function standardPack(): Pack {
  if (!cached) {
    const built = new URL('./standard.json', import.meta.url);
    cached = compilePack(
      STANDARD_PACK_FOLDER,
      existsSync(built) ? JSON.parse(readFileSync(built, 'utf8')) : undefined,
    ).pack;
  }
  return cached;
}
