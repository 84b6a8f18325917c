import type { Action } from '../../../wastes/model/orders.ts';
import { type Clause, deedsOf } from '../clauses/clauses.ts';
import type { Earlier } from '../clauses/verbless-gist.ts';
import { AUTHOR, type Doer } from '../clauses/voice.ts';
import { doubt, type Finding, type Gist, isOrder, NARRATION } from '../model/findings.ts';
import type { When } from '../model/meaning.ts';
import { all, has } from '../words/terms.ts';
import { soundsPast } from '../words/word-shapes.ts';

/** What a heading, or the words before, say of the words that follow. */
export interface Frame {
  readonly doer: Doer;
  readonly about: 'today' | 'yesterday' | 'tomorrow' | 'stock' | 'hearsay' | 'unclear';
  readonly whens: readonly When[];
  readonly rank: number | undefined;
  /** An Action already fills `whens`, so that «потом» moves on to the next slot. */
  readonly filled: boolean;
  /** The post's last Action so far. */
  readonly last?: Action;
}

export const PLAIN_FRAME: Frame = { doer: AUTHOR, about: 'today', whens: [], rank: undefined, filled: false };

/** How far the reading of a sentence has come. */
export interface Progress {
  frame: Frame;
  earlier?: Earlier;
  /** Within «чтобы…» or "because…". */
  reason: boolean;
  /** A clause before was in the past tense. */
  recalls: boolean;
  readonly findings: Finding[];
}

export function aboutOf({ terms, joint }: Clause, { frame, recalls }: Progress): Frame['about'] {
  const carried = frame.about;
  const [deed] = deedsOf(terms);
  const isOwn = deed?.form === 'own' || (deed?.form === 'bare' && has(terms, 'me') && !has(terms, 'was'));
  if (has(terms, 'yesterday')) return isOwn || has(terms, 'today') ? 'unclear' : 'yesterday';
  if (has(terms, 'tomorrow')) return has(terms, 'today') ? 'unclear' : 'tomorrow';
  if (has(terms, 'said') || (joint === 'that' && carried === 'today')) return 'hearsay';
  if (carried === 'hearsay') return joint === 'but' && has(terms, 'me') ? 'today' : carried;
  if (has(terms, 'today') || (isOwn && (carried === 'yesterday' || carried === 'stock'))) return 'today';
  // «Вчера устал, утром охота» may have come back to today without saying so.
  const leavesPast = recalls && joint !== 'colon' && deed?.form === 'bare' && !soundsPast(terms);
  if (carried === 'yesterday' && leavesPast) return 'unclear';
  return has(terms, 'stock') && !deed ? 'stock' : carried;
}

/** An order that is framed as something else is never taken, and is dropped only where that is surely safe. */
export function framed(
  gists: readonly Gist[],
  about: Frame['about'],
  reason: boolean,
  hasDeed: boolean,
): readonly Gist[] {
  if (about === 'today' && !reason) return gists;
  const orders = gists.some((gist) => isOrder(gist) || (hasDeed && gist.kind === 'doubt'));
  if (!orders || about === 'yesterday') return NARRATION;
  if (about === 'unclear') return doubt('whose-order');
  if (gists.every((gist) => gist.kind === 'doubt' && gist.unless?.includes('own-voice'))) return gists;
  if (about === 'stock') return hasDeed ? doubt('not-understood') : NARRATION;
  if (about === 'tomorrow') return doubt('other-day', 'today-given');
  const supplies = gists.some(({ kind }) => kind === 'meal' || kind === 'fire');
  if (about === 'hearsay') return supplies ? doubt('whose-order') : doubt('whose-order', 'full-day');
  return supplies ? doubt('undecided') : doubt('undecided', 'full-day');
}

/** «Получено: …», «Борис: …»: what stands under it may be anything but the author's orders. */
export function isStrangeHeading({ terms, joint }: Clause): boolean {
  const namesOther = all(terms, 'person').some(({ role }) => role === 'companion' || role === 'namesake');
  return (
    joint === 'start' &&
    terms.length <= 3 &&
    (namesOther || has(terms, 'unknown')) &&
    !has(terms, 'deed', 'when', 'heading', 'me', 'today', 'remark', 'settler', 'settlers')
  );
}
