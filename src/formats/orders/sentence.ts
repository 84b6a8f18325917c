import { type Action, SLOTS } from '../../wastes/orders.ts';
import { deedGist, isSupply, passedOver } from './clause-gist.ts';
import { type Clause, clausesOf, deedsOf } from './clauses.ts';
import { doubt, type Finding, found, type Gist, isOrder, NARRATION, type Timing } from './findings.ts';
import { all, has, only, type Term, type TermOf } from './terms.ts';
import type { QuestionCode, Scene } from './types.ts';
import { type Earlier, verblessGist } from './verbless-gist.ts';
import type { When } from './vocabulary/meaning.ts';
import { AUTHOR, type Doer, voiceOf } from './voice.ts';
import { describes, soundsPast } from './word-shapes.ts';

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

export interface Page {
  readonly scene: Scene;
  readonly text: string;
  quote(terms: readonly Term[]): string;
}

interface Progress {
  frame: Frame;
  earlier?: Earlier;
  /** Within «чтобы…» or "because…". */
  reason: boolean;
  readonly findings: Finding[];
}

function aboutOf(clause: Clause, deed: TermOf<'deed'> | undefined, carried: Frame['about']): Frame['about'] {
  const { terms, joint } = clause;
  const isOwn = deed?.form === 'own' || (deed?.form === 'bare' && has(terms, 'me') && !has(terms, 'was'));
  if (has(terms, 'yesterday')) return isOwn || has(terms, 'today') ? 'hearsay' : 'yesterday';
  if (has(terms, 'tomorrow')) return has(terms, 'today') ? 'hearsay' : 'tomorrow';
  if (has(terms, 'said') || (joint === 'that' && carried === 'today')) return 'hearsay';
  if (carried === 'hearsay') return joint === 'but' && has(terms, 'me') ? 'today' : carried;
  if (has(terms, 'today') || (carried !== 'tomorrow' && isOwn)) return 'today';
  return has(terms, 'stock') && !deed ? 'stock' : carried;
}

/** An order that is framed as something else is never taken, and is dropped only where that is surely safe. */
function framed(gists: readonly Gist[], about: Frame['about'], reason: boolean, hasDeed: boolean): readonly Gist[] {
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

/** «Жарю мясо и съедаю два куска»: the food was named a clause before. */
function withFood(
  terms: readonly Term[],
  deed: TermOf<'deed'> | undefined,
  earlier: Earlier | undefined,
): readonly Term[] {
  if (deed?.deed !== 'eat' || earlier?.deed !== 'cook' || has(terms, 'thing')) return terms;
  const cooked = earlier.terms.filter(({ kind }) => kind === 'thing' || (kind === 'count' && !has(terms, 'count')));
  return [...terms.filter(({ text }) => !/^(?:его|их|it|them)$/.test(text)), ...cooked];
}

function gistsOf(clause: Clause, progress: Progress, scene: Scene): readonly Gist[] {
  const { frame, earlier } = progress;
  const [deed, second] = deedsOf(clause.terms);
  const { doer, rest } = voiceOf(clause.terms, deed, frame.doer, scene);
  const about = aboutOf(clause, deed, frame.about);
  const continuesReason = progress.reason && clause.joint === 'and' && deed?.form !== 'own' && !has(rest, 'me', 'when');
  progress.reason = clause.joint === 'because' || continuesReason;
  progress.frame = { ...frame, doer, about: progress.reason ? frame.about : about };
  const terms = withFood(rest, deed, earlier);
  if (deed) progress.earlier = { deed: deed.deed, terms };
  const { last } = frame;
  let gists: readonly Gist[];
  if (has(terms, 'elsewhere')) gists = doer.who === 'author' && !soundsPast(terms) ? doubt('not-on-sheet') : NARRATION;
  else if (second) gists = doubt('not-understood');
  else if (deed) gists = deedGist(deed, terms, doer, scene);
  else if (has(terms, 'when') && has(terms, 'likewise') && only(terms, 'when', 'likewise', 'filler'))
    gists = last ? [{ kind: 'action', action: last, times: 1 }] : doubt('not-understood');
  else if (doer.who === 'author') gists = verblessGist({ ...clause, terms }, earlier, scene);
  else
    gists =
      describes(terms) && doer.who !== 'settlers'
        ? NARRATION
        : asides(verblessGist({ ...clause, terms }, earlier, scene), terms, doer);
  if (gists.some(isOrder)) {
    // «не буду охотиться и собирать», "I won't hunt and gather"
    const deniedToo =
      earlier &&
      has(earlier.terms, 'not') &&
      deed?.form === 'bare' &&
      clause.joint === 'and' &&
      !has(terms, 'me', 'when');
    const afterPast =
      earlier &&
      deed?.form === 'bare' &&
      !has(terms, 'me', 'when', 'today') &&
      /[a-z]/.test(deed.text) &&
      all(earlier.terms, 'deed').some(({ form }) => form === 'past');
    if (deniedToo || afterPast || has(terms, 'baffling')) gists = doubt('not-understood');
    else if (has(terms, 'before') || (has(terms, 'after') && !followsLast(terms, last))) gists = doubt('which-slot');
  }
  if (
    terms.some(({ kind, text }) => kind === 'baffling' && /вчера|yesterday|повтор|repeat/.test(text)) &&
    !soundsPast(terms)
  )
    gists = doubt('not-understood');
  return framed(
    [...gists, ...passedOver(terms)],
    about,
    progress.reason,
    deed !== undefined && !(isSupply(deed.deed) && gists === NARRATION),
  );
}

/** Words with no deed that follow another person's name are never the author's supplies. */
function asides(gists: readonly Gist[], terms: readonly Term[], doer: Doer): readonly Gist[] {
  if (gists.some(isOrder)) return doubt('whose-order');
  const isUnknownTask = doer.who === 'settlers' && has(terms, 'unknown') && !soundsPast(terms);
  return isUnknownTask ? doubt('not-understood') : gists;
}

/** «После охоты отдыхаю» is a plain "then" when the hunt was the last Action. */
function followsLast(terms: readonly Term[], last: Action | undefined): boolean {
  const mentioned = terms
    .slice(terms.findIndex(({ kind }) => kind === 'after') + 1)
    .find(({ kind }) => kind !== 'filler');
  return mentioned?.kind === 'deed' && mentioned.deed === last?.id;
}

function timingOf(clause: Clause, gists: readonly Gist[], progress: Progress, manyTimes: boolean): Timing {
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
  // «Ночь была холодной» does not date what follows, and neither does the night of a denial.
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

/** «Получено: …», «Борис: …»: what stands under it may be anything but the author's orders. */
function isStrangeHeading({ terms, joint }: Clause): boolean {
  return (
    joint === 'start' &&
    terms.length <= 3 &&
    has(terms, 'unknown') &&
    !has(terms, 'deed', 'when', 'heading', 'me', 'today', 'remark', 'settler', 'settlers')
  );
}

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

/** `manyTimes`: the line names several times of day, so that a clause with none cannot be sure of its neighbour's. */
export function readSentence(
  sentence: readonly Term[],
  frame: Frame,
  page: Page,
  manyTimes: boolean,
): { findings: Finding[]; frame: Frame } {
  const clauses = sharedOut(clausesOf(sentence));
  // `Иди на север, — сказал он` is hearsay from its first word.
  const attributed = clauses
    .slice(1)
    .some(({ terms }) => terms[0]?.kind === 'said' || (has(terms, 'said') && has(sentence, 'colon')));
  const progress: Progress = {
    frame: attributed && frame.about === 'today' ? { ...frame, about: 'hearsay' } : frame,
    reason: false,
    findings: [],
  };
  const whole: Omit<Finding, 'kind'> = {
    whens: [],
    borrowed: false,
    rank: undefined,
    sequence: undefined,
    quote: page.quote(sentence),
    firstPerson: false,
  };
  for (const [at, clause] of clauses.entries()) {
    const { terms } = clause;
    let gists = gistsOf(clause, progress, page.scene);
    const before = clauses[at - 1]?.terms ?? [];
    // «охочусь днём сплю» may put either in the day.
    const runsOn =
      clause.joint === 'run-on' &&
      ((before.at(-1)?.kind === 'when' && !has(terms, 'when')) ||
        has(before.slice(-1), 'preposition', 'not', 'filler', 'unknown'));
    const dangles =
      at > 0 &&
      gists.length === 0 &&
      (has(terms, 'when', 'next', 'likewise') ||
        terms.some(({ text }) => /^(?:еще раз|снова|опять|again|once more)$/.test(text)));
    // «спать охота» is no list, though «охота сбор сон» is.
    const isPair =
      clause.joint === 'run-on' &&
      !has(terms, 'when', 'count', 'times') &&
      deedsOf(terms)[0]?.form === 'bare' &&
      (clauses.length < SLOTS.length || gists.some(({ kind }) => kind !== 'action'));
    if (((runsOn || isPair) && gists.some(isOrder)) || dangles) gists = doubt('which-slot');
    const isSecondTask =
      !has(terms, 'settler', 'settlers', 'another', 'count', 'person') &&
      found(progress.findings, 'settler').length > 0;
    if (isSecondTask && gists[0]?.kind === 'settler') gists = doubt('whose-order');
    const timing = timingOf(clause, gists, progress, manyTimes);
    const firstPerson =
      progress.frame.doer.who === 'author' &&
      (has(terms, 'me') || all(terms, 'deed').some(({ form }) => form === 'own'));
    const quote = page.quote(terms);
    const heads = (clauses[at + 1]?.joint ?? (sentence.at(-1)?.text === ':' && 'colon')) === 'colon';
    if (heads && isStrangeHeading(clause) && progress.frame.about === 'today')
      progress.frame = { ...progress.frame, about: 'unclear' };
    progress.findings.push(
      ...gists.map((gist) => ({ ...gist, ...timing, quote: gist.kind === 'doubt' ? whole.quote : quote, firstPerson })),
    );
  }
  const code = wavering(sentence, clauses);
  if (code) {
    const gists = waveringGist(code, sentence, progress.findings, progress.frame);
    return { findings: gists.map((gist) => ({ ...whole, ...gist })), frame: progress.frame };
  }
  // Beside an order, a deed that is not understood is likely to be another order.
  const findings = withoutErrands(progress.findings);
  const isStrict = findings.some(({ kind }) => kind === 'action' || kind === 'leg');
  return {
    frame: progress.frame,
    findings: findings.map((finding) =>
      isStrict &&
      finding.kind === 'doubt' &&
      finding.code === 'not-understood' &&
      finding.unless?.includes('pinned-day')
        ? { ...finding, unless: [] }
        : finding,
    ),
  };
}
