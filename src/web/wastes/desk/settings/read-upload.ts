import { PACK_REFUSALS } from '../../../../formats/wastes-pack/pack.words.ts';
import { MAX_PACK_BYTES, readPack } from '../../../../formats/wastes-pack/read.ts';
import { standardPack } from '../../../../formats/wastes-pack/standard.site.ts';
import type { Language } from '../../../../game/language.ts';
import { wordRefusal } from '../../../../text/refusal.ts';
import type { Pack } from '../../../../wastes/ruleset/index.ts';

export { standardPack };

export type Upload = { readonly pack: Pack } | { readonly problems: readonly string[] };

export async function readUpload(files: readonly File[], language: Language): Promise<Upload> {
  // One byte over the limit is enough to have a huge file refused, without loading it.
  const sources = files.map(async (file) => ({
    name: file.name,
    source: new Uint8Array(await file.slice(0, MAX_PACK_BYTES + 1).arrayBuffer()),
  }));
  const read = readPack(await Promise.all(sources), standardPack);
  if (read.ok) return { pack: read.value };
  return { problems: read.problems.map((problem) => wordRefusal(PACK_REFUSALS, problem, language).message) };
}
