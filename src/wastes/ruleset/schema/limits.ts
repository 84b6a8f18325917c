import { z } from 'zod';

/** Input past any of these is refused at once. */
export const LIMITS = {
  name: 60,
  prose: 2_000,
  post: 10_000,
  count: 9_999,
  list: 30,
  route: 200,
  wanderers: 40,
  foes: 12,
  /** The latest day on which a running campaign may move in. */
  firstDay: 9_999,
  /** Notes, plans, the Guide's own entries of one kind, and everyone who was ever on the roster. */
  kept: 500,
  paintedAtOnce: 400,
  mapSide: 101,
  /** Kinds of item in one list of counts. */
  kinds: 1_000,
  /** Entries in one section of a pack. */
  section: 10_000,
  /** States, Actions or terrains of one pack. */
  rules: 50,
  /** Characters in the Guide's own text of a chapter. */
  chapter: 20_000,
  /** Of a Story in a pack: more than a pack's files can hold, as a pack that was once read must always be. */
  packScenes: 60_000,
  /** Of a Story in a command. */
  scenes: 500,
  /** Texts, numbers, lists and sets of fields in the scenes of such a Story. */
  storyValues: 50_000,
} as const;

export const id = z.string().min(1).max(80);
export const count = z.int().min(0).max(LIMITS.count);
export const name = z.string().trim().min(1).max(LIMITS.name);

/** May be blank: a rule that needs the words (W1.4, W10.2) refuses under its own id. */
export const prose = z.string().trim().max(LIMITS.prose);
