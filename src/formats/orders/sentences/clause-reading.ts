import type { Action } from '../../../wastes/model/orders.ts';
import { giftOf, gives, isRepeat, isWayBack, repeatOf } from '../clauses/campaign-gist.ts';
import { deedGist, isSupply, passedOver } from '../clauses/clause-gist.ts';
import { type Clause, deedsOf } from '../clauses/clauses.ts';
import { type Earlier, verblessGist } from '../clauses/verbless-gist.ts';
import { type Doer, voiceOf } from '../clauses/voice.ts';
import { doubt, found, type Gist, isOrder, NARRATION } from '../model/findings.ts';
import type { QuestionCode, Scene } from '../model/types.ts';
import { all, has, only, type Term, type TermOf } from '../words/terms.ts';
import { describes, soundsPast } from '../words/word-shapes.ts';
import { aboutOf, framed, type Progress } from './frame.ts';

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

/** «Пью две меры, сколько получится»: words that trail an amount may take it back, whatever they are. */
function softens({ terms, joint }: Clause, { findings, reason, earlier }: Progress): boolean {
  const last = findings.at(-1);
  if (!last || !isOrder(last) || deedsOf(terms).length > 0) return false;
  const isCounted = (last.kind === 'meal' && has(earlier?.terms ?? [], 'count', 'times')) || last.kind === 'fire';
  const trailsAmount = isCounted && joint !== 'and' && !reason;
  return has(terms, 'vague') || (trailsAmount && has(terms, 'unknown', 'stock', 'gesture', 'is'));
}

function literalGist(clause: Clause, doer: Doer, { earlier, frame }: Progress, scene: Scene): readonly Gist[] {
  const { terms } = clause;
  const [deed, second] = deedsOf(terms);
  if (has(terms, 'elsewhere')) {
    if (doer.who !== 'author' || has(terms, 'was') || (soundsPast(terms) && !gives(terms))) return NARRATION;
    return gives(terms) ? giftOf(terms, terms, scene) : doubt('not-on-sheet');
  }
  // In «охочусь, как вчера» the words are only a comparison.
  if (terms.some(isRepeat) && !soundsPast(terms))
    return doer.who === 'author' && (!earlier || has(terms, 'when')) ? repeatOf(terms, scene) : doubt('not-understood');
  if (second) return doubt('not-understood');
  if (deed) return deedGist(deed, terms, doer, scene);
  if (has(terms, 'when') && has(terms, 'likewise') && only(terms, 'when', 'likewise', 'filler'))
    return frame.last ? [{ kind: 'action', action: frame.last, times: 1 }] : doubt('not-understood');
  if (doer.who === 'author') return verblessGist(clause, earlier, scene);
  if (doer.who !== 'settlers' && describes(terms)) return NARRATION;
  return asides(verblessGist(clause, earlier, scene), terms, doer);
}

/** Why the words around an order keep it from being taken as it stands. */
function catchIn(
  { terms, joint }: Clause,
  literal: readonly Gist[],
  { earlier, frame }: Progress,
): QuestionCode | undefined {
  const [deed] = deedsOf(terms);
  const before = deed?.form === 'bare' && !has(terms, 'me', 'when') ? (earlier?.terms ?? []) : [];
  // «не буду охотиться и собирать»
  if (has(before, 'not') && joint === 'and') return 'not-understood';
  // "I hunted and cut wood": some English verbs look the same in the past.
  const followsPast = all(before, 'deed').some(({ form, text }) => form === 'past' && /[a-z]/.test(text));
  const isRead = (term: Term): boolean => isRepeat(term) || (literal[0]?.kind === 'leg' && isWayBack(term));
  if ((followsPast && !has(terms, 'today')) || !all(terms, 'baffling').every(isRead)) return 'not-understood';
  return has(terms, 'before') || (has(terms, 'after') && !followsLast(terms, frame.last)) ? 'which-slot' : undefined;
}

/** What a clause comes to where it stands. Its doer and its day are left in the frame for the next. */
export function readClause(whole: Clause, progress: Progress, scene: Scene): readonly Gist[] {
  const { frame, earlier, findings } = progress;
  const [deed] = deedsOf(whole.terms);
  const { doer, rest } = voiceOf(whole.terms, deed, frame.doer, scene);
  const clause = { ...whole, terms: withFood(rest, deed, earlier) };
  const about = aboutOf(whole, progress);
  const goesOn = progress.reason && clause.joint === 'and' && deed?.form !== 'own' && !has(rest, 'me', 'when');
  progress.reason = clause.joint === 'because' || goesOn;

  const literal = literalGist(clause, doer, progress, scene);
  const isNamed = rest.length < whole.terms.length;
  const isSecondTask = literal[0]?.kind === 'settler' && !isNamed && found(findings, 'settler').length > 0;
  const code = isSecondTask ? 'whose-order' : literal.some(isOrder) && catchIn(clause, literal, progress);
  const hasDeed = deed !== undefined && !(isSupply(deed.deed) && literal === NARRATION);
  const gists = framed([...(code ? doubt(code) : literal), ...passedOver(rest)], about, progress.reason, hasDeed);
  const softened = !gists.some(isOrder) && softens(clause, progress);

  progress.frame = { ...frame, doer, about: progress.reason ? frame.about : about };
  progress.recalls ||= deed?.form === 'past' || soundsPast(rest);
  const listed = earlier === undefined && literal[0]?.kind === 'meal' ? 'take' : undefined;
  const verb = gives(rest) ? 'give' : (deed?.deed ?? listed);
  if (verb) progress.earlier = { deed: verb, terms: clause.terms };
  return softened ? doubt('how-much') : gists;
}
