import { z } from 'zod';
import { type Counts, outcomeSchema, possibilitySchema, type StateId, type Work } from '../ruleset/index.ts';
import { id, prose } from '../ruleset/schema/limits.ts';
import type { WandererId } from './campaign.ts';
import type { Happening } from './happening.ts';
import { MOVES } from './orders.ts';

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

/** What the Guide is asked. */
export type GuideQuestion =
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

export const answerSchema = z.discriminatedUnion('kind', [
  /** To a scene: a possibility, by its `index`. */
  z.strictObject({ kind: z.literal('choose'), index: z.int().min(0).max(99) }),
  /** To a scene: something else, for the Guide to rule on. */
  z.strictObject({ kind: z.literal('say'), text: prose.min(1) }),
  /** To a move. */
  z.strictObject({ kind: z.literal('move'), move: z.enum(MOVES), target: id.optional(), item: id.optional() }),
  /** Spends a Fate: on a scene (use 1), a blow (use 5), a move (use 6) or a Death Die (use 7). */
  z.strictObject({ kind: z.literal('fate'), text: prose }),
  /** To a blow or a Death Die: let it be. To a suggestion or a consent: yes. */
  z.strictObject({ kind: z.literal('accept') }),
  /** To a suggestion or a consent. */
  z.strictObject({ kind: z.literal('decline') }),
  /** To a ruling: what came of it, or a possibility to add. With neither, the scene is offered again. */
  z.strictObject({
    kind: z.literal('rule'),
    outcome: outcomeSchema.optional(),
    possibility: possibilitySchema.optional(),
  }),
  /** To anything: the standing answer, now. */
  z.strictObject({ kind: z.literal('standing') }),
]);

export type Answer = z.infer<typeof answerSchema>;
