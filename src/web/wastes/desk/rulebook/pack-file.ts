import { writePack } from '../../../../formats/wastes-pack/write.ts';
import type { Pack } from '../../../../wastes/ruleset/index.ts';
import { standardPack } from '../../standard-pack.ts';

export function packFile(pack: Pack): string {
  return writePack(pack, standardPack());
}
