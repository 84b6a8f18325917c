import { IANAZone } from 'luxon';
import { z } from 'zod';
import { memo } from '../../game/memo.ts';
import { BATTLES, EXTRAS, type Extra, extrasSchema, idSchema, type Pack } from '../ruleset/index.ts';

/** The switches of W1.1, W4.3, W5.2, W5.9, W7.9 and W8.7, and a pack's extras. The first value of each is the default. */
export const SWITCHES = {
  fatigue: ['scaled', 'flat'],
  fuel: ['needed', 'scraps'],
  risk: ['faces', 'literal'],
  sortie: ['round-trip', 'each-way'],
  course: ['rolled', 'told'],
  battles: BATTLES,
  ...EXTRAS,
} as const;

const optionsSchema = z.strictObject({
  fatigue: z.enum(SWITCHES.fatigue),
  /** The campaigns of release 0.1.0 have none. */
  fuel: z.enum(SWITCHES.fuel).optional(),
  risk: z.enum(SWITCHES.risk),
  sortie: z.enum(SWITCHES.sortie),
  course: z.enum(SWITCHES.course).optional(),
  /** Until it is set, the pack says. */
  battles: z.enum(SWITCHES.battles).optional(),
  ...extrasSchema.shape,
});

export type Options = z.infer<typeof optionsSchema>;

/** What W1.1 and W10 leave to the Guide, and the Guide may leave to the app. */
export const DUTIES = ['stories', 'creatures', 'camps', 'deeds', 'inventions'] as const;

export type Duty = (typeof DUTIES)[number];

const handling = z.enum(['human', 'suggest', 'auto']);

export type Handling = z.infer<typeof handling>;

const deadlineSchema = z.strictObject({
  /** On the campaign's wall clock, as `21:00`. */
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/),
  everyDays: z.int().min(1).max(30).default(1),
});

export type Deadline = z.infer<typeof deadlineSchema>;

export const MOST_FAMILIAR = 300;

const settingsSchema = z.strictObject({
  timeZone: z.string().max(80).refine(IANAZone.isValidZone),
  options: optionsSchema,
  duties: z.record(z.enum(DUTIES), handling),
  /** `draft` keeps each segment of a day from the players until the Guide publishes it. */
  publish: z.enum(['auto', 'draft']),
  /** `witnessed` tells a deed only to those who were there; `open` tells everyone, though never where. */
  reports: z.enum(['witnessed', 'open']),
  deadline: deadlineSchema.nullable(),
  /** The time to answer a prompt (W3.9). With none, it waits until the Guide moves the day on. */
  promptMinutes: z.int().min(1).max(20_160).nullable(),
  /** The day resolves by itself once all orders are in (W3.8). */
  resolveWhenReady: z.boolean(),
  /** The automatic Guide's first Stories teach the game. */
  tutorial: z.boolean(),
  /** The Stories that the founder met in earlier campaigns (W9.4). */
  familiar: z.array(idSchema).max(MOST_FAMILIAR).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const settingsPatchSchema = settingsSchema
  .extend({ options: optionsSchema.partial(), duties: z.partialRecord(z.enum(DUTIES), handling) })
  .partial();

export type SettingsPatch = z.infer<typeof settingsPatchSchema>;

export const DEFAULT_SETTINGS: Settings = {
  timeZone: 'UTC',
  options: { fatigue: 'scaled', fuel: 'needed', risk: 'faces', sortie: 'round-trip' },
  duties: { stories: 'human', creatures: 'human', camps: 'human', deeds: 'human', inventions: 'human' },
  publish: 'auto',
  reports: 'witnessed',
  deadline: null,
  promptMinutes: 720,
  resolveWhenReady: true,
  tutorial: true,
};

/** `base` with each value that `patch` does give. */
export function patched<Base extends object>(base: Base, patch: Partial<Base> | undefined): Base {
  const given = Object.entries(patch ?? {}).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(given) };
}

export function patchSettings(settings: Settings, { options, duties, ...rest }: SettingsPatch): Settings {
  return {
    ...patched(settings, rest),
    options: patched(settings.options, options),
    duties: patched(settings.duties, duties),
  };
}

export const NO_EXTRAS: Partial<Options> = Object.fromEntries(Object.keys(EXTRAS).map((extra) => [extra, 'off']));

/** These follow from a pack's own Stories and settlers, so any pack past format 1 has them unless it says otherwise. */
const UNASKED: Partial<Options> = { reputation: 'on', skills: 'on' };

/** The switches of a campaign on the standard pack, for a form that has not got that pack. */
export const STANDARD_EXTRAS: Partial<Options> = {
  ...UNASKED,
  tricks: 'on',
  omens: 'on',
  stakes: 'on',
  mileposts: 'on',
  opportunities: 'on',
};

const optionsOf = memo(({ format, options }: Pack): Partial<Options> => {
  if (format !== 1) return patched(UNASKED, options);
  return options ? { ...options, ...NO_EXTRAS } : {};
});

/** The settings in force: a switch that the campaign has not set is as its pack has it. */
export function settingsUnder(pack: Pack, settings: Settings): Settings {
  return { ...settings, options: patched({ ...settings.options, ...optionsOf(pack) }, settings.options) };
}

/** It reads the campaign's own pack, since house rules raise the format of the one in play. */
export function isOn({ pack, settings }: { readonly pack: Pack; readonly settings: Settings }, extra: Extra): boolean {
  return (settings.options[extra] ?? optionsOf(pack)[extra]) === 'on';
}
