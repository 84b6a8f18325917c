import type { Meaning } from '../model/meaning.ts';
import { ASIDES } from '../vocabulary/asides.ts';
import { ENGLISH_DEEDS } from '../vocabulary/deeds.en.ts';
import { RUSSIAN_DEEDS } from '../vocabulary/deeds.ru.ts';
import { GRAMMAR } from '../vocabulary/grammar.ts';
import { type Glossary, stemsOf } from './glossary.ts';
import { type Token, tokensOf } from './tokens.ts';

/** A word, a set phrase or a mark, with its meaning and its place in the post. */
export type Term = Meaning & {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly capital: boolean;
};

export type Kind = Term['kind'];
export type TermOf<Of extends Kind> = Term & { readonly kind: Of };

export function all<Of extends Kind>(terms: readonly Term[], kind: Of): TermOf<Of>[] {
  return terms.filter((term): term is TermOf<Of> => term.kind === kind);
}

export function has(terms: readonly Term[], ...kinds: Kind[]): boolean {
  return terms.some(({ kind }) => kinds.includes(kind));
}

export function only(terms: readonly Term[], ...kinds: Kind[]): boolean {
  return terms.every(({ kind }) => kinds.includes(kind));
}

const VOCABULARY = [...RUSSIAN_DEEDS, ...ENGLISH_DEEDS, ...GRAMMAR, ...ASIDES];
const LONGEST_PHRASE = 5;

const MARKS: readonly (readonly [marks: RegExp, kind: Kind])[] = [
  [/\n/, 'line'],
  [/•/, 'bullet'],
  [/→|>/, 'next'],
  [/[.!?…]/, 'stop'],
  [/[-:([=–—−|]/, 'colon'],
  [/[+&]/, 'and'],
  [/\//, 'or'],
  [/[«»“”„"]/, 'said'],
  [/[,;)\]]/, 'comma'],
];

function meaningAlone({ shape, text }: Token): Meaning {
  if (shape === 'word') return { kind: 'unknown' };
  if (shape === 'speech') return { kind: 'speech' };
  if (shape === 'mark') return { kind: MARKS.find(([marks]) => marks.test(text))?.[1] ?? 'correction' } as Meaning;
  if (shape === 'multiplier') return { kind: 'times', value: Number(text) };
  return /^\d+$/.test(text) ? { kind: 'count', value: Number(text) } : { kind: 'vague' };
}

/** "Well" and «дом» are things after "build" and asides elsewhere, so `wantsThing` settles a tie. */
function phraseAt(tokens: readonly Token[], glossary: Glossary, wantsThing: boolean): [Meaning, number] | undefined {
  const end = tokens.findIndex(({ shape }) => shape !== 'word' && shape !== 'number');
  const words = tokens.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  for (let length = words.length; length > 0; length--) {
    const phrase = words.slice(0, length);
    const spelt = phrase.join(' ');
    const named = glossary.get(spelt) ?? glossary.get(stemsOf(phrase));
    const listed = VOCABULARY.find(([pattern]) => pattern.test(spelt))?.[1];
    const meaning = wantsThing && listed?.kind === 'filler' ? (named ?? listed) : (listed ?? named);
    if (meaning) return [meaning, length];
  }
  return undefined;
}

function looseTerms(post: string, tokens: readonly Token[], glossary: Glossary): Term[] {
  const terms: Term[] = [];
  let wantsThing = false;
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const ahead = tokens.slice(at, at + LONGEST_PHRASE);
    const [meaning, length]: [Meaning, number] = phraseAt(ahead, glossary, wantsThing) ?? [meaningAlone(token), 1];
    const used = ahead.slice(0, length);
    const { start } = token;
    const text = used.map((each) => each.text).join(' ');
    terms.push({
      ...meaning,
      text,
      start,
      end: used.at(-1)?.end ?? start,
      capital: /\p{Lu}/u.test(post.charAt(start)),
    });
    if (meaning.kind === 'deed') wantsThing = meaning.deed === 'build' || meaning.deed === 'craft';
    else if (meaning.kind !== 'filler' && meaning.kind !== 'colon') wantsThing = false;
    at += length;
  }
  return terms;
}

/** Quotation marks round a lone name, as in `делаю «факел»`, quote nobody. */
function unquoted(post: string, speech: Term, before: Term | undefined, glossary: Glossary): Term[] {
  const inner = looseTerms(post, tokensOf(speech.text.slice(1, -1), speech.start + 1), glossary);
  const isName = inner.length === 1 && inner.every((term) => term.kind !== 'deed' || term.form === 'bare');
  if (isName && has(inner, 'thing', 'deed') && before && !has([before], 'line', 'stop')) return inner;
  const ends = /[.!?…].$/.test(speech.text) && /^ ?\p{Lu}/u.test(post.slice(speech.end, speech.end + 2));
  return ends ? [speech, { ...speech, kind: 'stop', text: '.', start: speech.end }] : [speech];
}

/** A few words mean one thing or another by their neighbours. */
function inContext(term: Term, at: number, terms: readonly Term[]): Term {
  const [before, next, afterNext] = [terms[at - 1], terms[at + 1], terms[at + 2]];
  const isDayNumber = (word?: Term, number?: Term, rest?: Term): boolean =>
    /^(?:день|day)$/.test(word?.text ?? '') &&
    number?.kind === 'count' &&
    (!rest || has([rest], 'stop', 'colon', 'comma', 'line', 'heading'));
  if (isDayNumber(term, next, afterNext) || isDayNumber(before, term, next)) return { ...term, kind: 'heading' };
  if (term.text === 'есть') {
    const eats = next?.kind === 'not' || before?.kind === 'wish' || next?.kind === 'wish' || next?.text === 'буду';
    return eats ? { ...term, kind: 'deed', deed: 'eat', form: 'bare' } : { ...term, kind: 'stock' };
  }
  if (term.text === 'еду' && /^(?:на|по|к)(?: |$)/.test(next?.text ?? '')) return { ...term, kind: 'unknown' };
  if (/^legs?$/.test(term.text) && /^(?:my|his|her|our)$/.test(before?.text ?? '')) return { ...term, kind: 'wounds' };
  if (term.text === 'watch' && before?.kind === 'colon') return { ...term, kind: 'deed', deed: 'guard', form: 'bare' };
  if (
    term.kind === 'direction' &&
    /^(?:с|со|from)$/.test((before?.text === 'the' ? terms[at - 2] : before)?.text ?? '')
  )
    return { ...term, kind: 'unknown' };
  return term;
}

export function termsOf(post: string, glossary: Glossary): Term[] {
  return looseTerms(post, tokensOf(post), glossary)
    .flatMap((term, at, terms) => (term.kind === 'speech' ? unquoted(post, term, terms[at - 1], glossary) : [term]))
    .map(inContext);
}
