import { type Clause, clausesOf } from '../clauses/clauses.ts';
import { doubt, type Finding, type Gist, isOrder, NARRATION } from '../model/findings.ts';
import type { QuestionCode } from '../model/types.ts';
import { has, only, type Term } from '../words/terms.ts';
import { soundsPast } from '../words/word-shapes.ts';
import type { Frame } from './frame.ts';

/** How a sentence stops short of a plain statement, if it does. */
export function wavering(sentence: readonly Term[], clauses: readonly Clause[]): QuestionCode | undefined {
  const isDeniedList = has(clauses[0]?.terms ?? [], 'not') && clauses.slice(1).every(({ joint }) => joint === 'or');
  // «Это было вчера» redates what went before, and «вот и всё, что есть» makes a stock of a meal.
  const redates = ({ terms }: Clause): boolean =>
    has(terms, 'yesterday', 'tomorrow') &&
    has(terms, 'is', 'was') &&
    only(terms, 'yesterday', 'tomorrow', 'is', 'was', 'filler', 'preposition', 'heading', 'that', 'vague');
  const isList = ({ terms }: Clause): boolean =>
    has(terms, 'thing') && only(terms, 'thing', 'count', 'times', 'filler');
  const restocks = clauses[0] !== undefined && isList(clauses[0]) && has(sentence, 'stock', 'yesterday');
  if (has(sentence, 'correction') || clauses.some(redates)) return 'correction';
  if (restocks) return 'not-understood';
  if (has(sentence, 'if')) return 'condition';
  if (has(sentence, 'or')) return isDeniedList ? 'not-understood' : 'alternative';
  return has(sentence, 'hedge') || sentence.some(({ text }) => text === '?') ? 'undecided' : undefined;
}

/** A sentence that wavers orders nothing. One with no order in it may still take back the orders around it. */
export function waveringGist(
  code: QuestionCode,
  sentence: readonly Term[],
  findings: readonly Finding[],
  frame: Frame,
): readonly Gist[] {
  const acts = findings.some(
    (finding) => isOrder(finding) || finding.kind === 'denial' || (finding.kind === 'doubt' && !finding.unless?.length),
  );
  if (
    acts ||
    (code === 'correction' && !(soundsPast(sentence) && has(sentence, 'unknown'))) ||
    (frame.whens.length > 0 && code !== 'undecided')
  )
    return doubt(code);
  if (frame.about !== 'today' || (soundsPast(sentence) && !has(sentence, 'hedge') && code !== 'condition'))
    return NARRATION;
  const isLoose = findings.some(({ kind }) => kind === 'doubt');
  if (code === 'undecided') {
    if (only(sentence, 'hedge', 'filler', 'stop', 'comma', 'but', 'not')) return doubt(code);
    return isLoose ? doubt(code, 'pinned-day') : NARRATION;
  }
  const opening = sentence.find((term) => !has([term], 'but', 'and', 'filler', 'colon'));
  const hangs = (opening?.kind === 'if' || opening?.kind === 'or') && clausesOf(sentence).length === 1;
  return hangs || isLoose ? doubt(code) : doubt(code, 'full-day');
}
