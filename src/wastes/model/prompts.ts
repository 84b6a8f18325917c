import { z } from 'zod';
import { type Counts, outcomeSchema, possibilitySchema, type StateId, type Work } from '../ruleset/index.ts';
import { id, name, prose } from '../ruleset/schema/limits.ts';
import type { WandererId } from './campaign.ts';
import { DIRECTIONS, type Direction } from './grid.ts';
import type { Happening } from './happening.ts';
import { type Action, MOVES_AND_TRICKS } from './orders.ts';
import { callSchema, roundSchema, rulingSchema } from './rulings.ts';

/** What a player is asked. */
export type PlayerQuestion =
  | { readonly kind: 'scene'; readonly telling: string }
  | { readonly kind: 'move'; readonly battle: string }
  | { readonly kind: 'blow'; readonly battle: string; readonly blow: number; readonly use: 'worsen' | 'lighten' }
  | { readonly kind: 'death'; readonly face: number; readonly cause: StateId };

/** Work that has stirred something up, and what it found (W6.1). */
export interface Stirring {
  readonly wanderer: WandererId;
  readonly work: Work;
  readonly finds: Counts;
}

/** W3.10: an Action that is for the Guide to rule on. With `settler`, that one of the wanderer's is to do it. */
export interface ActionQuestion {
  readonly kind: 'action';
  readonly by: WandererId;
  readonly settler?: string;
  readonly action: Action;
}

/** What the Guide is asked. */
export type GuideQuestion =
  | ActionQuestion
  /** W3.10: a move in a fighter's own words, in a Battle that is rolled. */
  | { readonly kind: 'feat'; readonly by: WandererId; readonly battle: string; readonly text: string }
  /** W8.7: every fighter has spoken, and the round is to be told. */
  | { readonly kind: 'round'; readonly battle: string }
  /** W1.1: where a Leg with no compass ends. */
  | { readonly kind: 'course'; readonly group: readonly WandererId[]; readonly meant: Direction }
  | {
      readonly kind: 'suggestion';
      readonly happening: Happening;
      readonly group: readonly WandererId[];
      readonly stirring?: Stirring;
    }
  | { readonly kind: 'consent'; readonly attacker: WandererId; readonly target: WandererId }
  /** A free-form answer to a scene; with `fate`, a Fate has been spent on one more possibility. */
  | {
      readonly kind: 'ruling';
      readonly telling: string;
      readonly wanderer: WandererId;
      readonly text: string;
      readonly fate: boolean;
    };

export type Question = PlayerQuestion | GuideQuestion;

/** W3.9: the day waits while any prompt is open. */
export type Prompt = Question & {
  readonly id: string;
  /** Any one of these answers it. With none, the Guide does. */
  readonly for: readonly WandererId[];
  readonly openedAt: number;
  /** A question to the Guide that came of something private, which these wanderers were in (W1.5). */
  readonly circle?: readonly WandererId[];
};

const possibility = z.int().min(0).max(99);

export const answerSchema = z.discriminatedUnion('kind', [
  /** To a scene: a possibility, by its `index`. */
  z.strictObject({ kind: z.literal('choose'), index: possibility }),
  /** To a scene or a move: something else, for the Guide to rule on. */
  z.strictObject({ kind: z.literal('say'), text: prose.min(1) }),
  /** To a move. */
  z.strictObject({
    kind: z.literal('move'),
    move: z.enum(MOVES_AND_TRICKS),
    target: id.optional(),
    item: id.optional(),
  }),
  /** Spends a Fate: on a scene (use 1), a blow (use 5), a move (use 6) or a Death Die (use 7). On a scene, `index` is then chosen. */
  z.strictObject({ kind: z.literal('fate'), text: prose, index: possibility.optional() }),
  /** To a blow or a Death Die: let it be. To a suggestion or a consent: yes. To a course: roll for it. */
  z.strictObject({ kind: z.literal('accept') }),
  /** To a suggestion, a consent, an Action or a feat. */
  z.strictObject({ kind: z.literal('decline') }),
  /** To a ruling: what came of it, or a possibility to add. With neither, the scene is offered again. */
  z.strictObject({
    kind: z.literal('rule'),
    outcome: outcomeSchema.optional(),
    possibility: possibilitySchema.optional(),
  }),
  /** To an Action or a feat. With `keep`, the ruling on an Action also becomes a new Action of that name. */
  rulingSchema.extend({ kind: z.literal('judge'), keep: name.optional() }),
  /** To a round, which is then asked about again. */
  callSchema.extend({ kind: z.literal('call') }),
  /** To a round. */
  roundSchema.extend({ kind: z.literal('tell') }),
  /** To a course. */
  z.strictObject({ kind: z.literal('lead'), direction: z.enum(DIRECTIONS) }),
  /** To anything: the standing answer, now. */
  z.strictObject({ kind: z.literal('standing') }),
]);

export type Answer = z.infer<typeof answerSchema>;
