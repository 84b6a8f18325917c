import { standardPack } from '../../../../formats/wastes-pack/standard.site.ts';
import { writePack } from '../../../../formats/wastes-pack/write.ts';
import type { Options } from '../../../../wastes/model/settings.ts';
import { type Pack, packSchema } from '../../../../wastes/ruleset/index.ts';

/** The campaign's switches go with its rules, as far as a pack can hold them. */
export function packFile(pack: Pack, switches: Options): string {
  const held = packSchema.shape.options.unwrap().strip().parse(switches);
  return writePack({ ...pack, options: { ...pack.options, ...held } }, standardPack());
}
