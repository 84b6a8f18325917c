import { z } from 'zod';
import { GENDERS } from '../../game/people.ts';
import { boundedRecord } from '../../game/records.ts';
import { idSchema, itemSchema, packSchema, stagesSchema, whole } from '../ruleset/index.ts';
import { count, id, LIMITS, name, prose } from '../ruleset/schema/limits.ts';
import { pointSchema } from './grid.ts';
import { settingsPatchSchema } from './settings.ts';

/** A stroke of the Guide's brush. What it leaves out stays as it was. */
export const paintSchema = z.strictObject({
  at: pointSchema,
  terrain: idSchema.optional(),
  water: z.boolean().optional(),
  food: z.boolean().optional(),
  cold: z.boolean().optional(),
  barren: z.boolean().optional(),
  landmark: idSchema.nullable().optional(),
  name: name.nullable().optional(),
});

export type Paint = z.infer<typeof paintSchema>;

/** How a wanderer enters the world, when the Guide says. `items` replaces the pack's kit. */
export const outfitSchema = z.strictObject({
  at: pointSchema.optional(),
  items: boundedRecord(idSchema, count, { entries: LIMITS.kinds }).optional(),
  states: stagesSchema.optional(),
  fate: whole(0, 99).optional(),
});

export type Outfit = z.infer<typeof outfitSchema>;

export const newcomerSchema = z.strictObject({
  name,
  gender: z.enum(GENDERS).default('masculine'),
  about: prose.optional(),
  /** The Guide alone may give these two. */
  member: id.nullable().optional(),
  outfit: outfitSchema.optional(),
});

export type Newcomer = z.infer<typeof newcomerSchema>;

/** A campaign that has been played elsewhere, as it stands at the dawn of `day`. */
export const movingInSchema = z.strictObject({
  day: whole(1, LIMITS.firstDay),
  /** Items that the pack lacks, by their new ids. They are the Guide's own, as if made in the Workshop. */
  things: boundedRecord(idSchema, itemSchema, { entries: LIMITS.kept }).default({}),
  /** `items` are a Shelter's store, and elsewhere lie on the ground. */
  places: z
    .array(
      z.strictObject({
        at: pointSchema,
        name: name.optional(),
        shelter: z.boolean().optional(),
        items: outfitSchema.shape.items,
      }),
    )
    .max(LIMITS.paintedAtOnce)
    .default([]),
  /** They have no players until these claim them. `home` is one of the Shelters, and `note` is the Guide's secret. */
  wanderers: z
    .array(
      newcomerSchema
        .omit({ member: true })
        .extend({ home: pointSchema.optional(), dead: z.boolean().optional(), note: prose.optional() }),
    )
    .min(1)
    .max(LIMITS.wanderers),
});

export type MovingIn = z.infer<typeof movingInSchema>;

export const setupSchema = settingsPatchSchema.extend({
  /** `alone` has no time limits. Who the Guide is follows from the members' roles. */
  mode: z.enum(['guided', 'unguided', 'alone']).optional(),
  land: z.enum(['seeded', 'blank']).optional(),
  /** The host fills in the standard one. */
  pack: packSchema.optional(),
  /** Those who begin in a Place with `shelter` have their home there. */
  places: z
    .array(paintSchema.extend({ shelter: z.boolean().optional() }))
    .max(LIMITS.paintedAtOnce)
    .optional(),
  /** Admitted at once. Those with no `member` are the founder's own, unless the founder is the Guide. */
  wanderers: z.array(newcomerSchema).max(LIMITS.wanderers).optional(),
  /** In place of `wanderers`, for a Guide who brings a running campaign. */
  party: movingInSchema.optional(),
});

export type WastesSetup = z.infer<typeof setupSchema>;
