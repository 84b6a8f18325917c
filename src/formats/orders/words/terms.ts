import type { Meaning, When } from '../model/meaning.ts';
import type { Scene } from '../model/types.ts';
import { ASIDES } from '../vocabulary/asides.ts';
import { ENGLISH_DEEDS } from '../vocabulary/deeds.en.ts';
import { RUSSIAN_DEEDS } from '../vocabulary/deeds.ru.ts';
import { GRAMMAR } from '../vocabulary/grammar.ts';
import { type Glossary, glossaryOf, nounStemsOf } from './glossary.ts';
import { type Token, tokensOf, wordsOf } from './tokens.ts';
import { type HouseAction, houseActionsOf, houseDeed, verbByStem } from './verbs.ts';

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
const MOST_REMEMBERED = 20_000;

/** The names that a scene adds to the vocabulary. */
interface Lexicon {
  readonly glossary: Glossary;
  readonly actions: readonly HouseAction[];
}

const SOUND_ALIKE: Readonly<Record<string, string>> = { а: 'о', о: 'а', е: 'и', и: 'е' };
/** A shorter word with one vowel changed is too often another word. */
const SHORTEST_MISSPELT = 5;

/** The words for these are like no others. */
const MISSPELT_DEEDS = /^(?:hunt|rest|guard|gather|scout|extract|sortie|build|craft|leg)$/;
const SLOT_LETTERS: Readonly<Record<string, When>> = { у: 'morning', д: 'day', н: 'night', am: 'morning', pm: 'day' };

/** A post is read again at every keystroke, and each of its phrases is tried against the whole vocabulary. */
function remembering(look: (spelt: string) => Meaning | undefined): typeof look {
  const known = new Map<string, Meaning | undefined>();
  return (spelt) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(spelt)) known.set(spelt, look(spelt));
    return known.get(spelt);
  };
}

const listedAs = remembering((spelt) => VOCABULARY.find(([pattern]) => pattern.test(spelt))?.[1]);
const unlistedAs = remembering((word) => verbByStem(word) ?? misspelt(word));

/** «ахота»: a deed with one vowel of its root spelt by ear, or with two letters swapped. */
function misspelt(word: string): Meaning | undefined {
  if (word.length < SHORTEST_MISSPELT || !/[а-я]/.test(word)) return undefined;
  const mendings = (letter: string, at: number): string[] => [
    ...(SOUND_ALIKE[letter] ? [word.slice(0, at) + SOUND_ALIKE[letter] + word.slice(at + 1)] : []),
    ...(word.length > SHORTEST_MISSPELT ? [word.slice(0, at) + word[at + 1] + letter + word.slice(at + 2)] : []),
  ];
  return [...word.slice(0, -2)]
    .flatMap(mendings)
    .map((mended) => RUSSIAN_DEEDS.find(([pattern]) => pattern.test(mended))?.[1] ?? verbByStem(mended))
    .find((meaning) => meaning?.kind === 'deed' && meaning.form !== 'past' && MISSPELT_DEEDS.test(meaning.deed));
}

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
function phraseAt(
  tokens: readonly Token[],
  { glossary, actions }: Lexicon,
  wantsThing: boolean,
): [Meaning, number] | undefined {
  const end = tokens.findIndex(({ shape }) => shape !== 'word' && shape !== 'number');
  const words = tokens.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  for (let length = words.length; length > 0; length--) {
    const phrase = words.slice(0, length);
    const spelt = phrase.join(' ');
    const named = glossary.get(spelt) ?? glossary.get(nounStemsOf(phrase));
    const listed = listedAs(spelt);
    const house = named || actions.length === 0 ? undefined : houseDeed(phrase, actions, listed ?? verbByStem(spelt));
    const meaning = house ?? (wantsThing && listed?.kind === 'filler' ? (named ?? listed) : (listed ?? named));
    if (meaning) return [meaning, length];
  }
  const meaning = words[0] === undefined ? undefined : unlistedAs(words[0]);
  return meaning && [meaning, 1];
}

function looseTerms(post: string, tokens: readonly Token[], lexicon: Lexicon): Term[] {
  const terms: Term[] = [];
  const longest = Math.max(LONGEST_PHRASE, ...lexicon.actions.map(({ words }) => words.length));
  let wantsThing = false;
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const ahead = tokens.slice(at, at + longest);
    const [meaning, length]: [Meaning, number] = phraseAt(ahead, lexicon, wantsThing) ?? [meaningAlone(token), 1];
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
function unquoted(post: string, speech: Term, before: Term | undefined, lexicon: Lexicon): Term[] {
  const inner = looseTerms(post, tokensOf(speech.text.slice(1, -1), speech.start + 1), lexicon);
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
  const slot = Object.hasOwn(SLOT_LETTERS, term.text) ? SLOT_LETTERS[term.text] : undefined;
  if (slot && next?.kind === 'colon' && (!before || has([before], 'line', 'stop', 'comma', 'bullet', 'or')))
    return { ...term, kind: 'when', when: slot };
  // «долго охочусь»
  if (
    term.kind === 'unknown' &&
    /...[нвкгр]о$/.test(term.text) &&
    term.text !== 'тайно' &&
    next?.kind === 'deed' &&
    next.form !== 'bare'
  )
    return term.capital && before && !has([before], 'line', 'stop') ? term : { ...term, kind: 'filler' };
  // A smile, «))», ends a sentence as a full stop would.
  if (term.text === ')' && (next?.text === ')' || before?.text === ')')) return { ...term, kind: 'stop' };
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

export function termsOf(post: string, scene: Scene): Term[] {
  const lexicon = { glossary: glossaryOf(scene), actions: houseActionsOf(scene) };
  return looseTerms(post, tokensOf(post), lexicon)
    .flatMap((term, at, terms) => (term.kind === 'speech' ? unquoted(post, term, terms[at - 1], lexicon) : [term]))
    .map(inContext);
}

/** Whether a line holds a deed, a time or a direction, in any scene. */
export function hasOrderWords(line: string): boolean {
  return wordsOf(line).some((word) =>
    /^(?:deed|when|direction)$/.test((listedAs(word) ?? unlistedAs(word))?.kind ?? ''),
  );
}
