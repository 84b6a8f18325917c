import { SLOTS } from '../../../wastes/model/orders.ts';
import { type Clause, clausesOf, deedsOf } from '../clauses/clauses.ts';
import { guessesOf } from '../clauses/guesses.ts';
import { doubt, type Finding, type Gist, isAct, isOrder } from '../model/findings.ts';
import type { Scene } from '../model/types.ts';
import { all, has, type Term } from '../words/terms.ts';
import { hasOwnVerb, soundsCovert } from '../words/word-shapes.ts';
import { readClause } from './clause-reading.ts';
import { type Frame, isStrangeHeading, type Progress, timingOf } from './frame.ts';
import { type ReadClause, withWavering } from './wavering.ts';

export interface Page {
  readonly scene: Scene;
  readonly text: string;
  quote(terms: readonly Term[]): string;
}

const COVERT: Gist = { kind: 'doubt', code: 'not-understood', covert: true };

/** «Поселенцы: охота, стража» is one task each. */
function sharedOut(clauses: readonly Clause[]): readonly Clause[] {
  const label = clauses[0]?.labelled ? all(clauses[0].terms, 'settlers')[0] : undefined;
  const isTask = ({ terms }: Clause): boolean => deedsOf(terms).length > 0 && !has(terms, 'me');
  if (!label || clauses.length < 2 || !clauses.every(isTask)) return clauses;
  return clauses.map((clause) => ({
    ...clause,
    terms: [
      { ...label, kind: 'settler', start: clause.terms[0]?.start ?? label.start },
      ...clause.terms.filter((term) => term !== label),
    ],
  }));
}

/** «Иду к ручью и собираю воду»: the walk is only the way to the work. */
function withoutErrands(findings: readonly Finding[]): Finding[] {
  return findings.map((finding, at) => {
    const next = findings[at + 1];
    const isWalk = finding.kind === 'doubt' && finding.code === 'which-way' && finding.unless?.length;
    const works = next?.kind === 'action' && ['hunt', 'gather', 'extract'].includes(next.action.id) && !next.sequence;
    return isWalk && works && String(next.whens) === String(finding.whens)
      ? { ...finding, kind: 'narration' }
      : finding;
  });
}

/** Beside an Action, words that are not understood are likely to be another, unless they only open or close the sentence. */
function strictly(findings: readonly Finding[], clauses: readonly ReadClause[]): readonly Finding[] {
  const acts = clauses.flatMap((read, at) => (read.findings.some(isAct) ? at : []));
  const mayBeAction = ({ clause: { terms, joint } }: ReadClause, at: number): boolean => {
    const [opens, closes] = [acts.every((act) => act > at), acts.every((act) => act < at)];
    const isDeed = has(terms, 'thing', 'deed') || hasOwnVerb(terms);
    const isPreamble = clauses.slice(at + 1, (acts[0] ?? 0) + 1).some(({ clause }) => clause.joint === 'colon');
    // «Мяса навалом, так что…» gives a reason.
    if (opens && clauses[at + 1]?.clause.joint === 'but' && !hasOwnVerb(terms) && !has(terms, 'deed')) return false;
    if (opens) return isDeed || (terms.length <= 2 && !isPreamble);
    return !closes || isDeed || joint === 'and' || terms.length <= 2;
  };
  const strict = acts.length > 0 ? clauses.filter(mayBeAction).flatMap((read) => read.findings) : [];
  return findings.map((finding) =>
    strict.includes(finding) &&
    finding.kind === 'doubt' &&
    finding.code === 'not-understood' &&
    finding.unless?.includes('pinned-day')
      ? { ...finding, unless: [] }
      : finding,
  );
}

/** With no comma to go by, or with a time and no deed, a clause may belong to either neighbour. */
function isAdrift({ terms, joint }: Clause, gists: readonly Gist[], before: Clause, clauses: number): boolean {
  const isAgain = terms.some(({ text }) => /^(?:еще раз|снова|опять|again|once more)$/.test(text));
  if (gists.length === 0) return isAgain || has(terms, 'when', 'next', 'likewise');
  if (joint !== 'run-on' || !gists.some(isOrder)) return false;
  const end = before.terms.slice(-1);
  // «охочусь днём сплю»
  if ((has(end, 'when') && !has(terms, 'when')) || has(end, 'preposition', 'not', 'filler', 'unknown')) return true;
  // «спать охота» is no list, though «охота сбор сон» is.
  const isList = clauses >= SLOTS.length && gists.every(({ kind }) => kind === 'action');
  return !isList && !has(terms, 'when', 'count', 'times') && deedsOf(terms)[0]?.form === 'bare';
}

/** A doubt is about its whole sentence, unless the sentence also holds an order, or doubts about other times. */
function quotedWhole(findings: readonly Finding[], whole: string, isPart: boolean): readonly Finding[] {
  const times = new Set(findings.filter(({ kind }) => kind === 'doubt').map(({ whens }) => String(whens)));
  if (isPart || times.size > 1 || findings.some(isOrder)) return findings;
  return findings.map((finding) => (finding.kind === 'doubt' ? { ...finding, quote: whole } : finding));
}

/** `manyTimes`: the line names several times of day, so that a clause with none cannot be sure of its neighbour's. */
export function readSentence(
  sentence: readonly Term[],
  frame: Frame,
  page: Page,
  manyTimes: boolean,
): { readonly findings: readonly Finding[]; readonly frame: Frame } {
  const clauses = sharedOut(clausesOf(sentence));
  const done: ReadClause[] = [];
  // «Иди на север, — сказал он» is hearsay from its first word.
  const attributed = clauses
    .slice(1)
    .some(({ terms }) => terms[0]?.kind === 'said' || (has(terms, 'said') && has(sentence, 'colon')));
  const about = attributed && frame.about === 'today' ? 'hearsay' : frame.about;
  const progress: Progress = {
    frame: { ...frame, about },
    reports: about === 'hearsay' || has(sentence, 'said'),
    reason: false,
    recalls: false,
    findings: [],
  };
  for (const [at, clause] of clauses.entries()) {
    const { terms } = clause;
    const [before, next] = [clauses[at - 1], clauses[at + 1]];
    const read = readClause(clause, progress, page.scene);
    // «Агата и Ефим охотятся», «лечу себя и Ждана»
    const isPartner =
      read.length === 0 && has(terms, 'person', 'settler') && [clause.joint, next?.joint].includes('and');
    const adrift = before && isAdrift(clause, read, before, clauses.length);
    const gists = isPartner && has(sentence, 'deed') ? doubt('whose-order') : adrift ? doubt('which-slot') : read;
    const timing = timingOf(clause, gists, progress, manyTimes);
    const isOwn = has(terms, 'me') || all(terms, 'deed').some(({ form }) => form === 'own');
    const firstPerson = progress.frame.doer.who === 'author' && isOwn;
    const placed = (gist: Gist): Finding => ({ ...gist, ...timing, firstPerson, quote: page.quote(terms) });
    const isCovert = soundsCovert(terms) && !gists.some(isOrder) && !has(terms, 'not');
    const findings = (isCovert ? [COVERT] : gists).map((gist) =>
      placed(
        gist.kind === 'doubt'
          ? { ...gist, readings: guessesOf(terms, page.scene).map((guess) => guess.map(placed)) }
          : gist,
      ),
    );
    progress.findings.push(...findings);
    done.push({ clause, findings });
    const heads = next ? next.joint === 'colon' : sentence.at(-1)?.text === ':';
    if (heads && isStrangeHeading(clause) && progress.frame.about === 'today')
      progress.frame = { ...progress.frame, about: 'unclear' };
  }
  const { plain, doubts } = withWavering(sentence, done, progress.frame, page.quote);
  const findings = strictly(withoutErrands(plain), done);
  return {
    findings: [...quotedWhole(findings, page.quote(sentence), doubts.length > 0), ...doubts],
    frame: progress.frame,
  };
}
