import type { Gender } from '../../game/people.ts';
import { characterWith } from './copies.ts';
import type { TableNumbers } from './table-numbers.ts';

export const TRAITS = ['agility', 'strength', 'finesse', 'instinct', 'presence', 'knowledge'] as const;
export type Trait = (typeof TRAITS)[number];

export const TRACKS = ['hp', 'stress', 'armor'] as const;
export type TrackId = (typeof TRACKS)[number];

export const MAX_LEVEL = 10;
export const MAX_TRACK = 12;
export const USUAL_HOPE = 6;
export const MAX_HOPE = 12;
export const MAX_TRAIT = 12;
export const MAX_MOVES = 4;

export interface Track {
  readonly max: number;
  readonly marked: number;
}

/** F1.1: all that is written on a character's sheet. */
export interface Sheet extends Readonly<Record<TrackId, Track>> {
  readonly name: string;
  readonly gender: Gender;
  readonly level: number;
  readonly traits: Readonly<Record<Trait, number>>;
  readonly hope: number;
  /** F1.1: before scars lower it. */
  readonly maxHope: number;
  readonly scars: number;
  /** F1.3: moves in a rest. */
  readonly moves: number;
  /** F1.3: how many of them may be long-rest moves in a short rest. */
  readonly longMoves: number;
  /** F9.2: a carrying limit of their own, in place of F3.2. */
  readonly carry: number | null;
  /** Not with the party: takes no part in rests. */
  readonly away: boolean;
}

/** Any part of a sheet. */
export type SheetChanges = Partial<Omit<Sheet, 'traits' | TrackId>> & {
  readonly [Part in 'traits' | TrackId]?: Partial<Sheet[Part]>;
};

export interface Character extends Sheet {
  readonly id: string;
}

/** A character as an event names them, so that a sentence needs nothing but its event. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly gender: Gender;
}

/** Hit Points, Stress and Armor Slots cleared, and Hope gained. */
export type Recovery = Readonly<Record<TrackId | 'hope', number>>;

export const NO_RECOVERY: Recovery = { hp: 0, stress: 0, armor: 0, hope: 0 };

export const BLANK_SHEET: Sheet = {
  name: '',
  gender: 'masculine',
  level: 1,
  traits: { agility: 0, strength: 0, finesse: 0, instinct: 0, presence: 0, knowledge: 0 },
  hp: { max: 6, marked: 0 },
  stress: { max: 6, marked: 0 },
  armor: { max: 3, marked: 0 },
  hope: 2,
  maxHope: USUAL_HOPE,
  scars: 0,
  moves: 2,
  longMoves: 0,
  carry: null,
  away: false,
};

function given<Fields extends object>(
  fields: Fields | undefined,
): { [Key in keyof Fields]?: Exclude<Fields[Key], undefined> } {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined)) as object;
}

/** A lowered maximum or a new scar takes with it what no longer fits. */
export function withChanges<Whole extends Sheet>(before: Whole, changes: SheetChanges): Whole {
  const track = (id: TrackId): Track => {
    const max = changes[id]?.max ?? before[id].max;
    return { max, marked: changes[id]?.marked ?? Math.min(before[id].marked, max) };
  };
  const { scars = before.scars, maxHope = before.maxHope } = changes;
  return {
    ...before,
    ...given(changes),
    traits: { ...before.traits, ...given(changes.traits) },
    hp: track('hp'),
    stress: track('stress'),
    armor: track('armor'),
    hope: changes.hope ?? Math.min(before.hope, hopeLimit({ maxHope, scars })),
  };
}

export function personOf({ id, name, gender }: Person): Person {
  return { id, name, gender };
}

/** F1.1 */
export function hopeLimit(sheet: Pick<Sheet, 'maxHope' | 'scars'>): number {
  return Math.max(0, sheet.maxHope - sheet.scars);
}

/** F1.2 */
export function tierOfLevel(level: number): number {
  if (level <= 1) return 1;
  if (level <= 4) return 2;
  return level <= 7 ? 3 : 4;
}

/** F3.2 and F9.1 */
export function carryLimit(sheet: Pick<Sheet, 'traits' | 'carry'>, { carry }: TableNumbers): number {
  const base = carry.base === 'trait' ? Math.max(...Object.values(sheet.traits)) : 0;
  return sheet.carry ?? Math.max(0, base + carry.amount);
}

/** The most that a character could recover. */
export function needOf(sheet: Sheet): Recovery {
  const { hp, stress, armor } = sheet;
  return { hp: hp.marked, stress: stress.marked, armor: armor.marked, hope: hopeLimit(sheet) - sheet.hope };
}

export function pointsIn(recovery: Recovery): number {
  return recovery.hp + recovery.stress + recovery.armor + recovery.hope;
}

/** As much of what is offered as the character has room for. */
export function fitting(sheet: Sheet, offered: Partial<Recovery>): Recovery {
  const need = needOf(sheet);
  const upTo = (key: keyof Recovery): number => Math.min(need[key], offered[key] ?? 0);
  return { hp: upTo('hp'), stress: upTo('stress'), armor: upTo('armor'), hope: upTo('hope') };
}

/** Gives a recovery, or with `direction` -1 takes it back as far as the sheet allows. */
export function recovered(character: Character, recovery: Recovery, direction: 1 | -1 = 1): Character {
  const within = (value: number, limit: number): number => Math.max(0, Math.min(limit, value));
  const cleared = (track: TrackId): Track => {
    const { max, marked } = character[track];
    return { max, marked: within(marked - direction * recovery[track], max) };
  };
  const hope = within(character.hope + direction * recovery.hope, hopeLimit(character));
  return characterWith(character, { hp: cleared('hp'), stress: cleared('stress'), armor: cleared('armor'), hope });
}
