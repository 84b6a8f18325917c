import { all, has, type Term } from '../words/terms.ts';

/** A line of the post, or one item of a list that was typed on a single line. */
export interface Line {
  /** Its number in a numbered list. */
  readonly rank?: number;
  readonly bullet: boolean;
  /** It opens with a dash in a post that has dialogue. */
  readonly spoken: boolean;
  readonly sentences: readonly (readonly Term[])[];
}

const LOOK_BACK = 40;

function split(terms: readonly Term[], endsAfter: (term: Term, next: Term | undefined) => boolean): Term[][] {
  const parts: Term[][] = [[]];
  for (const [at, term] of terms.entries()) {
    parts.at(-1)?.push(term);
    if (endsAfter(term, terms[at + 1])) parts.push([]);
  }
  return parts;
}

/** Three things between slashes are a list, and so are labelled parts; two are a choice. */
function withSlashes(terms: readonly Term[]): Term[] {
  const isList = terms.filter(({ text }) => text === '/').length > 1;
  return terms.map((term, at) => {
    const labelsNext = terms[at + 1]?.kind === 'when' && terms[at - 1]?.kind !== 'when';
    return term.text === '/' && (isList || labelsNext) ? { ...term, kind: 'comma' } : term;
  });
}

function numberOf(term: Term | undefined): number | undefined {
  return term?.kind === 'count' && /^\d\d?$/.test(term.text) ? term.value : undefined;
}

function startsItem(terms: readonly Term[], at: number, last: number | undefined): boolean {
  const [number, mark, next] = [numberOf(terms[at]), terms[at + 1]?.text ?? '', terms[at + 2]];
  if (number === undefined) return false;
  if (at === 0) return /^[.):]$/.test(mark) || (/^[-–—]$/.test(mark) && next?.kind !== 'count');
  const before = terms.slice(Math.max(0, at - LOOK_BACK), at);
  const inBrackets = before.findLast(({ text }) => text === '(' || text === ')')?.text === '(';
  if (!/^[.)]$/.test(mark) || !next || inBrackets) return false;
  if (last !== undefined) return number === last + 1;
  // «Костёр ночью: 1. Вода: 1.» has no list in it.
  const title = before.slice(before.findLastIndex(({ kind }) => kind === 'stop') + 1);
  return number === 1 && (title.length === 0 || (has(title.slice(-1), 'colon') && !has(title, 'thing', 'deed')));
}

function itemsOf(terms: readonly Term[], unmarked: boolean): { rank?: number; terms: Term[] }[] {
  const items: { rank?: number; terms: Term[] }[] = [{ terms: [] }];
  for (let at = 0, term = terms[0]; term; term = terms[++at]) {
    const marked = startsItem(terms, at, items.at(-1)?.rank);
    const rank = numberOf(term);
    if (term.kind === 'rank') items.push({ rank: term.value, terms: [] });
    else if (rank !== undefined && (marked || (at === 0 && unmarked))) items.push({ rank, terms: [] });
    else items.at(-1)?.terms.push(term);
    if (marked) at++;
  }
  return items.filter((item) => items.length === 1 || item.rank !== undefined || item.terms.length > 0);
}

/** «1 охота», «2 отдых»: bare numbers are a list only when they count up from one. */
function unmarkedList(rows: readonly (readonly Term[])[]): readonly (readonly Term[])[] {
  const numbered = rows.filter((row) => numberOf(row[0]) !== undefined && has(row.slice(1, 2), 'deed', 'when'));
  return numbered.length > 1 && numbered.every((row, index) => numberOf(row[0]) === index + 1) ? numbered : [];
}

export function linesOf(terms: readonly Term[]): Line[] {
  const rows = split(terms, ({ kind }) => kind === 'line').map((row) => row.filter(({ kind }) => kind !== 'line'));
  const isDashed = (row: readonly Term[]): boolean => /^[-–—•]$/.test(row[0]?.text ?? '');
  const isSpeech = (row: readonly Term[]): boolean =>
    isDashed(row) &&
    (has(row, 'said') || (row[0]?.kind !== 'bullet' && all(row, 'stop').some(({ text }) => /[?!]/.test(text))));
  const dialogue = new Set(rows.filter(isSpeech).map((row) => row[0]?.text));
  const unmarked = unmarkedList(rows);
  return rows.flatMap((row) => {
    const spoken = isDashed(row) && dialogue.has(row[0]?.text);
    const body = isDashed(row) && !spoken ? row.slice(1) : row;
    return itemsOf(withSlashes(body), unmarked.includes(row)).map(({ rank, terms: words }) => ({
      ...(rank !== undefined && { rank }),
      bullet: isDashed(row) && !spoken,
      spoken,
      sentences: split(words, (term, next) => term.kind === 'stop' && next?.kind !== 'stop').filter(
        (sentence) => sentence.length > 0,
      ),
    }));
  });
}
