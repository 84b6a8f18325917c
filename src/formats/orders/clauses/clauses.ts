import type { Deed } from '../model/meaning.ts';
import { all, has, type Kind, only, type Term, type TermOf } from '../words/terms.ts';

export type Joint = 'start' | 'colon' | 'comma' | 'and' | 'but' | 'or' | 'because' | 'that' | 'run-on';

/** A part of a sentence that holds at most one order. */
export interface Clause {
  /** How it hangs on the clause before it. */
  readonly joint: Joint;
  readonly terms: readonly Term[];
  /** Its time or its doer stands before a colon or a dash, as in «Утро: …». */
  readonly labelled: boolean;
}

const JOINTS: readonly Kind[] = ['colon', 'comma', 'and', 'but', 'or', 'because', 'that', 'stop', 'bullet'];
const PADDING: readonly Kind[] = ['filler', 'preposition', 'me', 'today', 'next', 'first'];
const LIGHT_DEEDS: readonly Deed[] = ['go', 'busy', 'craft', 'take'];

/** "By the fire", «для охоты» and «после охоты» mention a deed without ordering it. */
export function isMention(terms: readonly Term[], term: TermOf<'deed'>): boolean {
  const before = terms.slice(0, terms.indexOf(term)).findLast(({ kind }) => kind !== 'filler');
  if (!before || term.form !== 'bare') return false;
  if (has([before], 'after', 'before', 'without')) return true;
  if (before.kind !== 'preposition') return false;
  if (term.deed === 'fire') return !/^(?:в|во|на|для|on|onto|in|into|to|for)$/.test(before.text);
  return /^(?:для|ради|с|со|от|о|об|from|of|about)$/.test(before.text) || (term.deed === 'eat' && term.text !== 'eat');
}

/** The deeds that a clause orders: «иду охотиться» is one, and so is "put wood on the fire". */
export function deedsOf(terms: readonly Term[]): TermOf<'deed'>[] {
  const named = all(terms, 'deed').filter((term) => !isMention(terms, term));
  const deeds: TermOf<'deed'>[] = [];
  for (const term of named) {
    const last = deeds.at(-1);
    const fireOf = term.deed === 'fire' && (last?.deed === 'feed' || last?.deed === 'kindle' || last?.deed === 'cook');
    const repeats = last?.deed === term.deed || (last?.deed === 'leg' && term.deed === 'go');
    if (fireOf || (repeats && ['leg', 'fire', 'eat'].includes(last?.deed ?? ''))) continue;
    if (last && term.form === 'bare' && LIGHT_DEEDS.includes(last.deed))
      deeds.splice(-1, 1, { ...term, form: last.form });
    else if (last?.deed === 'fire' && (term.deed === 'feed' || term.deed === 'kindle')) deeds.splice(-1, 1, term);
    else if (last?.form === 'bare' && term.deed === 'go' && term.form === 'own' && !has(terms, 'direction')) continue;
    else if (term.deed !== 'busy' || !last) deeds.push(term);
  }
  return deeds;
}

function segmentsOf(sentence: readonly Term[]): Clause[] {
  const segments: Clause[] = [];
  let joint: Joint = 'start';
  let terms: Term[] = [];
  const close = (next: Joint): void => {
    if (terms.length > 0) segments.push({ joint, terms, labelled: false });
    // «, а» is a "but", and «потому что и» is still a reason.
    if (terms.length > 0 || (next !== 'comma' && joint !== 'because' && joint !== 'that')) joint = next;
    terms = [];
  };
  for (const [at, term] of sentence.entries()) {
    if (JOINTS.includes(term.kind)) close(has([term], 'stop', 'bullet') ? 'comma' : (term.kind as Joint));
    else {
      const deeds = deedsOf(terms).length;
      const isTimed = has(terms, 'when') && terms.at(-1)?.kind !== 'when';
      const nextTime =
        term.kind === 'when' &&
        (isTimed
          ? deeds > 0 || has(terms, 'count')
          : deeds > 0 && sentence[at + 1]?.text === ':' && sentence[at + 2]?.kind === 'deed');
      const nextDeed = deeds > 0 && term.kind === 'deed' && deedsOf([...terms, term]).length > deeds;
      if (nextDeed) close('run-on');
      else if (nextTime || (term.kind === 'next' && deeds > 0) || has([term, ...terms.slice(-1)], 'speech'))
        close('comma');
      terms.push(term);
    }
  }
  close('start');
  return segments;
}

function isTimeOnly({ terms }: Clause): boolean {
  return has(terms, 'when') && only(terms, 'when', ...PADDING);
}

function isDoerOnly({ terms }: Clause): boolean {
  return (
    has(terms, 'settler', 'settlers') && only(terms, 'settler', 'settlers', 'another', 'count', 'person', ...PADDING)
  );
}

const DETAILS: readonly Kind[] = [
  ...['thing', 'count', 'times', 'direction', 'diagonal', 'double', 'road', 'when', 'usual', 'nothing', 'vague'],
  ...['wounds', 'filler', 'preposition'],
] as Kind[];

/** «Вылазка — на север», «Розжиг (2 дров)», «охочусь утром и днём». */
function completes(last: Clause, clause: Clause, next: Clause | undefined): boolean {
  const { joint, terms } = clause;
  const [deed] = deedsOf(last.terms);
  if (isTimeOnly(clause)) {
    if (next?.joint === 'colon' && has(last.terms, 'when')) return false;
    return joint === 'colon' ? !has(last.terms, 'when') : joint === 'and' && last.terms.at(-1)?.kind === 'when';
  }
  if (joint === 'colon' && deed?.deed === 'fire' && deedsOf(terms).every((each) => /feed|kindle/.test(each.deed)))
    return true;
  if (joint === 'colon' && only(terms, 'not', 'filler', 'today')) return true;
  if (joint === 'colon' && deed?.deed === 'treat' && only(terms, 'person')) return true;
  if (!only(terms, ...DETAILS) || (has(terms, 'when') && has(last.terms, 'when'))) return false;
  if (joint === 'colon') return true;
  if (joint !== 'comma' && joint !== 'and') return false;
  const isFuel =
    joint === 'comma' &&
    has(terms, 'count') &&
    terms.some(({ text }) => /^(?:дров|дерев|полен|wood|logs?$)/.test(text));
  if (isFuel && (deed?.deed === 'kindle' || deed?.deed === 'fire')) return !has(last.terms, 'count', 'thing');
  if (has(terms, 'direction', 'diagonal', 'double')) return !has(terms, 'when') && !has(last.terms, 'not');
  return only(terms, 'usual', 'filler', 'preposition');
}

export function clausesOf(sentence: readonly Term[]): Clause[] {
  const segments = segmentsOf(sentence);
  const clauses: Clause[] = [];
  for (const [at, segment] of segments.entries()) {
    const last = clauses.at(-1);
    const opens = last && (isTimeOnly(last) || isDoerOnly(last)) && !['or', 'because', 'that'].includes(segment.joint);
    // «Утром, ночью сплю» does not put the sleep in both.
    const clashes =
      last &&
      has(last.terms, 'when') &&
      has(segment.terms, 'when') &&
      segment.joint === 'comma' &&
      !isTimeOnly(segment) &&
      sentence.every(({ kind }) => kind !== 'and');
    if (last && ((opens && !clashes) || completes(last, segment, segments[at + 1]))) {
      const labelled = last.labelled || (opens === true && segment.joint === 'colon');
      clauses.splice(-1, 1, { joint: last.joint, terms: [...last.terms, ...segment.terms], labelled });
    } else clauses.push(segment);
  }
  return clauses;
}
