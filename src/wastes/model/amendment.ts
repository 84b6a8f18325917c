import { z } from 'zod';
import {
  actionSchema,
  chapterIdSchema,
  chapterSchema,
  idSchema,
  RULE_PARTS,
  stateSchema,
  terrainSchema,
} from '../ruleset/index.ts';
import type { House } from './campaign.ts';

const set = z.literal('set');

/** One change to the rulebook. `put-back` makes an entry as the pack has it again. */
export const amendmentSchema = z.discriminatedUnion('step', [
  z.discriminatedUnion('part', [
    z.strictObject({ step: set, part: z.literal('states'), id: idSchema, entry: stateSchema }),
    z.strictObject({ step: set, part: z.literal('actions'), id: idSchema, entry: actionSchema }),
    z.strictObject({ step: set, part: z.literal('terrains'), id: idSchema, entry: terrainSchema }),
    z.strictObject({ step: set, part: z.literal('chapters'), id: chapterIdSchema, entry: chapterSchema }),
  ]),
  z.strictObject({
    step: z.literal('put-back'),
    part: z.enum([...RULE_PARTS, 'chapters']),
    id: z.union([idSchema, chapterIdSchema]),
  }),
  z.strictObject({ step: z.enum(['leave-out', 'bring-back']), part: z.enum(RULE_PARTS), id: idSchema }),
]);

export type Amendment = z.infer<typeof amendmentSchema>;

export function amended(house: House, amendment: Amendment): House {
  const { id } = amendment;
  if (amendment.step === 'set')
    return { ...house, [amendment.part]: { ...house[amendment.part], [id]: amendment.entry } };
  if (amendment.step === 'put-back') {
    const { [id]: _own, ...others } = house[amendment.part] ?? {};
    return { ...house, [amendment.part]: others };
  }
  const { part, step } = amendment;
  return { ...house, without: { ...house.without, [part]: { ...house.without?.[part], [id]: step === 'leave-out' } } };
}
