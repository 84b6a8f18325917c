import type { Action } from '../../../wastes/model/orders.ts';
import { isRepeat } from '../clauses/campaign-gist.ts';
import { type Clause, deedsOf } from '../clauses/clauses.ts';
import type { Earlier } from '../clauses/verbless-gist.ts';
import { AUTHOR, type Doer } from '../clauses/voice.ts';
import { doubt, type Finding, type Gist, isOrder, NARRATION, type Timing } from '../model/findings.ts';
import type { When } from '../model/meaning.ts';
import { all, has } from '../words/terms.ts';
import { describes, soundsPast } from '../words/word-shapes.ts';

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
  /** The sentence passes on somebody's words. */
  readonly reports: boolean;
  /** Within «чтобы…» or "because…". */
  reason: boolean;
  /** A clause before was in the past tense. */
  recalls: boolean;
  readonly findings: Finding[];
}

export function aboutOf({ terms, joint }: Clause, { frame, recalls, reports }: Progress): Frame['about'] {
  const carried = frame.about;
  const [deed] = deedsOf(terms);
  const isOwn = deed?.form === 'own' || (deed?.form === 'bare' && has(terms, 'me') && !has(terms, 'was'));
  if (terms.some(isRepeat)) return carried;
  if (has(terms, 'yesterday')) return isOwn || has(terms, 'today') ? 'unclear' : 'yesterday';
  if (has(terms, 'tomorrow')) return has(terms, 'today') ? 'unclear' : 'tomorrow';
  if (has(terms, 'said') || (joint === 'that' && carried === 'today')) return 'hearsay';
  // «Сплю как убитый, утром охочусь»: a comparison ends at the next time of day.
  const resumes = !reports && joint !== 'and' && has(terms, 'when');
  if (carried === 'hearsay') return resumes || (joint === 'but' && has(terms, 'me')) ? 'today' : carried;
  if (
    has(terms, 'today') ||
    (isOwn && (carried === 'yesterday' || carried === 'stock')) ||
    (carried === 'stock' && joint === 'but' && !has(terms, 'thing'))
  )
    return 'today';
  // «Вчера устал, утром охота» may have come back to today without saying so.
  const leavesPast = recalls && joint !== 'colon' && deed?.form === 'bare' && !soundsPast(terms);
  if (carried === 'yesterday' && leavesPast) return 'unclear';
  return has(terms, 'stock') && !deed && !has(terms, 'when') ? 'stock' : carried;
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

/** When a clause's orders fall. Its time is then left in the frame, for the clauses that name none. */
export function timingOf(clause: Clause, gists: readonly Gist[], progress: Progress, manyTimes: boolean): Timing {
  const { terms, joint } = clause;
  const own = all(terms, 'when').map(({ when }) => when);

  const afterSortie = progress.frame.last?.id === 'sortie' && terms.some(({ text }) => /^(?:там|there)$/.test(text));
  const sequence = has(terms, 'first') ? 'first' : has(terms, 'next', 'after') || afterSortie ? 'next' : undefined;
  const acts = gists.filter((gist) => gist.kind === 'action');
  const { frame } = progress;
  const movesOn = sequence === 'next' && frame.filled && acts.length > 0;
  const whens = own.length > 0 ? own : movesOn ? [] : frame.whens;
  const lightsForNight =
    acts.every(({ action }) => action.id === 'kindle') && !whens.includes('morning') && !whens.includes('day');
  const filled = (own.length === 0 && frame.filled) || (acts.length > 0 && !lightsForNight);
  // «Ночь была холодной» does not date what follows.
  const dates = frame.about === 'today' && !progress.reason && !describes(terms);
  const isOwn = frame.doer.who === 'author';
  if (gists.some(({ kind }) => kind === 'leg')) progress.frame = { ...frame, whens: [] };
  else if (isOwn && (dates || clause.labelled)) progress.frame = { ...frame, whens, filled };
  const last = acts.at(-1)?.action;
  if (last) progress.frame = { ...progress.frame, last };
  return {
    whens,
    borrowed: own.length === 0 && manyTimes && joint !== 'and' && joint !== 'colon',
    rank: frame.rank,
    sequence,
  };
}
