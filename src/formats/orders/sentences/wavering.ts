import { type Clause, clausesOf } from '../clauses/clauses.ts';
import { doubt, type Finding, type Gist, isOrder, NARRATION, untimed } from '../model/findings.ts';
import type { QuestionCode } from '../model/types.ts';
import { has, only, type Term } from '../words/terms.ts';
import { soundsPast } from '../words/word-shapes.ts';
import type { Frame } from './frame.ts';

export interface ReadClause {
  readonly clause: Clause;
  readonly findings: readonly Finding[];
}

/** How a sentence stops short of a plain statement, if it does. */
function wavering(sentence: readonly Term[], clauses: readonly Clause[]): QuestionCode | undefined {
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
function waveringGist(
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

/** Where the wavering begins. What has a time of its own before that stands: «Утром охота, днём сбор или разведка». */
function waversFrom(clauses: readonly ReadClause[]): number {
  const wavers = ({ clause }: ReadClause): boolean =>
    clause.joint === 'or' || has(clause.terms, 'if', 'hedge', 'correction');
  const first = clauses.findIndex(wavers);
  const from = clauses.findLastIndex(
    ({ clause, findings }, at) =>
      at < first && clause.joint !== 'and' && has(clause.terms, 'when') && findings.some(isOrder),
  );
  const isTimed = clauses
    .slice(0, from)
    .every(({ findings }) => findings.every((each) => !isOrder(each) || each.whens.length > 0));
  return from > 0 && isTimed ? from : 0;
}

/** Where it ends: an alternative, unlike a condition, does not reach past the next time of day. */
function waversUntil(clauses: readonly ReadClause[], code: QuestionCode): number {
  const last = clauses.findLastIndex(({ clause }) => clause.joint === 'or' || has(clause.terms, 'hedge'));
  const until = clauses.findIndex(
    ({ clause }, at) => at > last && clause.joint === 'comma' && has(clause.terms, 'when'),
  );
  const isOfOneTime = clauses.every(({ clause }) => clause.joint !== 'or' || !has(clause.terms, 'when'));
  return code === 'alternative' && until > 0 && isOfOneTime ? until : clauses.length;
}

/** A sentence's findings: those that stand, and the doubt that takes the place of the rest. */
export function withWavering(
  sentence: readonly Term[],
  clauses: readonly ReadClause[],
  frame: Frame,
  quote: (terms: readonly Term[]) => string,
): { readonly plain: readonly Finding[]; readonly doubts: readonly Finding[] } {
  const findingsOf = (some: readonly ReadClause[]): Finding[] => some.flatMap(({ findings }) => findings);
  const code = wavering(
    sentence,
    clauses.map(({ clause }) => clause),
  );
  if (!code) return { plain: findingsOf(clauses), doubts: [] };
  const [from, until] = [waversFrom(clauses), waversUntil(clauses, code)];
  const inDoubt = findingsOf(clauses.slice(from, until));
  const start = from === 0 ? 0 : (clauses[from]?.clause.terms[0]?.start ?? 0);
  const end = clauses[until]?.clause.terms[0]?.start ?? Number.POSITIVE_INFINITY;
  const orders = inDoubt.filter(isOrder);
  const guessed = inDoubt.flatMap((finding) => (finding.kind === 'doubt' && finding.readings) || []);
  const isEither = code === 'alternative' || code === 'condition';
  const readings = [...(isEither ? [] : [orders]), ...orders.map((order) => [order]), ...guessed];
  const covert = inDoubt.some((finding) => finding.kind === 'doubt' && finding.covert);
  const gists = waveringGist(code, sentence, inDoubt, frame).map((gist) =>
    gist.kind === 'doubt' ? { ...gist, covert, readings: readings.filter(({ length }) => length > 0) } : gist,
  );
  const { whens = [], rank } = inDoubt.find((finding) => finding.whens.length > 0) ?? inDoubt[0] ?? {};
  return {
    plain: findingsOf([...clauses.slice(0, from), ...clauses.slice(until)]),
    doubts: untimed(gists, quote(sentence.filter((term) => term.start >= start && term.start < end))).map(
      (finding) => ({
        ...finding,
        whens,
        rank,
      }),
    ),
  };
}
