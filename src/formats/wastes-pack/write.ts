import { stringify } from 'yaml';
import { type Fields, isFields } from '../../game/fields.ts';
import { checkPack } from '../../wastes/ruleset/check/pack.ts';
import { PACK_FORMAT, type Pack, packSchema } from '../../wastes/ruleset/index.ts';
import { COLLECTIONS, extendPack, extensionOf } from './merge.ts';

/** The land and the automatic Guide draw from entries in their order, and an extension cannot change that order. */
function keepsOrder(extended: Fields, pack: Pack): boolean {
  const idsOf = (section: unknown): string => (isFields(section) ? Object.keys(section).join() : '');
  return COLLECTIONS.every((key) => idsOf(extended[key]) === idsOf(pack[key]));
}

/** A pack as one file: only what differs from the standard pack where that is enough, and otherwise whole. */
export function writePack(pack: Pack, standard: Pack): string {
  const whole = packSchema.parse({ ...pack, format: PACK_FORMAT });
  const extension = extensionOf(standard, whole);
  const body = keepsOrder(extendPack(standard, extension), whole) ? { extends: 'standard', ...extension } : whole;
  const gaps = checkPack(whole).length > 0 && { gaps: 'allowed' };
  return stringify({ ...{ format: PACK_FORMAT }, ...gaps, ...body }, { aliasDuplicateObjects: false, lineWidth: 0 });
}
