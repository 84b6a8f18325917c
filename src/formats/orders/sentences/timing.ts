import type { Clause } from '../clauses/clauses.ts';
import type { Gist, Timing } from '../model/findings.ts';
import { all, has } from '../words/terms.ts';
import { describes } from '../words/word-shapes.ts';
import type { Progress } from './frame.ts';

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
