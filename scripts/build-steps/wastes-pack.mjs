import { writeFileSync } from 'node:fs';
import { compilePack, STANDARD_PACK_FOLDER } from '../../src/formats/wastes-pack/standard.ts';
import { ROOT } from '../run.mjs';

writeFileSync(`${ROOT}/dist/formats/wastes-pack/standard.json`, JSON.stringify(compilePack(STANDARD_PACK_FOLDER)));
