import { foldLetters } from '../../game/letters.ts';
import { memo } from '../../game/memo.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { englishNoun, type Pack, russianNoun } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import { excerpt } from '../schema-check.ts';
import { isBlank, tidyName } from '../table/cells.ts';
import type { Belongings, StrangeLot, StrangeThing } from './types.ts';
import { isAlike, keyOfName, stemsOf, wordsOf } from './wording.ts';

// Things as people write them: «вода х3», «2 костяных копья», «дерево - 4», "a knife and two torches".

export type Lot = { readonly item: string; readonly count: number } | StrangeLot;

type Lots = Result<Lot[], 'bad-count' | 'too-long'>;

/** The longest name that an item may have. */
const LONGEST_NAME = 80;
const MOST_GUESSES = 3;

/** A separator counts neither inside quotes or brackets, nor between digits, where it makes a fraction. */
const ENTRY = / {0,4}"((?:[^"]|""){1,200})"(?= *(?:[,;\n]|$))|(?:\([^()\n]*\)|\d,(?=\d)|[^,;\n•·|])+/g;
const BULLET_OR_STOP = /^(?:[-–—*+](?= |\p{L})|\d+[.)](?= ?\p{L})) ?|\.$/gu;
const SENTENCE_END = /(?<=\p{L}{3}|\p{L} ?\d{1,4})\. (?=\p{Lu})/u;
const AND = / (?:и|and|[+&/]) /i;
const NOTHING = /^(?:ничего|пусто|nothing|empty|n\/a)$/i;
const UNIT = String.raw`(?:шт(?:ук[аи]?)?|ед(?:иниц[аы]?)?|порци[яий]|pcs?|(?:unit|piece|portion)s?(?: of)?)(?!\p{L})\.?`;
const TIMES = '[xх×*✕]';
const COUNT_BY_SIGN = /^(.+?) ?(?:[×*✕]|(?<= )[xх]) ?(\d+)$/i;
const COUNT_FIRST = new RegExp(
  String.raw`^${TIMES}?(\d+) ?(?:${TIMES}(?!\p{L})|${UNIT}|[-–—:](?= ))? ?(?=[\p{L}«“"])(.+)$`,
  'iu',
);
const COUNT_LAST = new RegExp(
  String.raw`^(.*?[^\s\d])[ :=(\[–—-]*?(?:(?:(?<!\p{L})[xх]|[×*✕]) ?)?(\d+) ?(?:${TIMES}|${UNIT})?[)\]]?$`,
  'iu',
);
const NO_WHOLE_COUNT = /\d[.,/–-]\d|^[-−]\d|[:=x×х] ?[-−]\d|[½¼¾]/iu;
const SPREADSHEET_ERROR = /^#[\p{Lu}\d/]+[!?]?$/u;
const NUMERALS = [
  'один одна одно a an one',
  'два две пара two',
  'три three',
  'четыре four',
  'пять five',
  'шесть six',
  'семь seven',
  'восемь eight',
  'девять nine',
  'десять ten',
].map((words) => words.split(' '));

/** Every name that each item goes by. */
export const itemNamesOf: (pack: Pack) => ReadonlyMap<string, readonly string[]> = memo((pack: Pack) => {
  const named = Object.entries(pack.items).map(([id, { name }]): [string, string[]] => {
    const { nom, acc, gen, one, few, many, aliases } = russianNoun(name);
    const en = englishNoun(name);
    return [id, [...new Set([nom, en.name, acc, gen, one, few, many, en.one, en.many, ...aliases, ...en.aliases, id])]];
  });
  return new Map(named);
});

const literally = (name: string): string => `=${wordsOf(name).join(' ')}`;

/** Items by their own names, then by any name as it is spelt, then by its stems. */
const glossaryOf = memo((pack: Pack): ReadonlyMap<string, readonly string[]> => {
  const glossary = new Map<string, string[]>();
  for (const [id, names] of itemNamesOf(pack)) {
    const name = pack.items[id]?.name ?? id;
    const own = [russianNoun(name).nom, englishNoun(name).name].map((text) => `!${foldLetters(text)}`);
    for (const key of new Set([...own, ...names.map(literally), ...names.map(keyOfName)]))
      if (key !== '' && key !== '=') glossary.set(key, [...(glossary.get(key) ?? []), id]);
  }
  return glossary;
});

const stemmedNamesOf = memo((pack: Pack) =>
  [...itemNamesOf(pack)].map(([id, names]) => ({ id, names: names.map(stemsOf).filter(({ length }) => length > 0) })),
);

/** The items whose name stands within this one, or nearly. Of two that fit, the later word is the noun. */
function guessesFor(name: string, pack: Pack): string[] {
  const stems = stemsOf(name);
  const fitOf = (known: readonly string[]): number => {
    const places = known.map((stem) => stems.findIndex((other) => isAlike(stem, other)));
    if (places.includes(-1)) return 0;
    const exact = known.filter((stem) => stems.includes(stem)).length;
    return 10_000 * known.length + 100 * exact + Math.max(...places);
  };
  return stemmedNamesOf(pack)
    .map(({ id, names }) => ({ id, fit: Math.max(0, ...names.map(fitOf)) }))
    .filter(({ fit }) => fit > 0)
    .sort((one, other) => other.fit - one.fit)
    .slice(0, MOST_GUESSES)
    .map(({ id }) => id);
}

function itemsCalled(name: string, pack: Pack): readonly string[] {
  const glossary = glossaryOf(pack);
  return glossary.get(`!${foldLetters(name)}`) ?? glossary.get(literally(name)) ?? glossary.get(keyOfName(name)) ?? [];
}

function withCount(written: string): [name: string, count: number] {
  const [, signed, times] = COUNT_BY_SIGN.exec(written) ?? [];
  if (signed) return [signed, Number(times)];
  const [, last, lastCount] = COUNT_LAST.exec(written) ?? [];
  const [, firstCount, first] = COUNT_FIRST.exec(written) ?? [];
  if (last && !first) return [last.replace(/[ :=([–—-]+$/, ''), Number(lastCount)];
  if (first) return [first, Number(firstCount)];
  const [word = '', ...rest] = written.split(' ');
  const numeral = NUMERALS.findIndex((forms) => forms.includes(word.toLowerCase())) + 1;
  return numeral > 0 && rest.length > 0 ? [rest.join(' '), numeral] : [written, 1];
}

function lotOf(written: string, pack: Pack): Lot {
  const isName = glossaryOf(pack).has(`!${foldLetters(written)}`);
  const [name, count] = isName ? [written, 1] : withCount(written);
  const [item, ...others] = itemsCalled(name, pack);
  if (item && others.length === 0) return { item, count };
  const thing = { key: keyOfName(name) || name, name, count, written };
  return item ? { ...thing, maybe: [item, ...others], shared: true } : { ...thing, maybe: guessesFor(name, pack) };
}

/** «Нож и компас» are two things, and «лук и стрелы», of which the pack knows neither, one. */
function lotsOf(written: string, pack: Pack): Lot[] {
  const whole = lotOf(written, pack);
  if ('item' in whole || !AND.test(written.replace(/\([^()]*\)/g, ''))) return [whole];
  const parts = written.split(AND).map((part) => lotOf(part, pack));
  return parts.some((part) => 'item' in part || part.count > 1) ? parts : [whole];
}

interface Entry {
  readonly text: string;
  /** It is one thing, whatever signs and words its name holds. */
  readonly quoted: boolean;
}

/** The entries of a list in one cell, without their bullets and full stops. */
export function entriesOf(cell: string): Entry[] {
  return [...cell.matchAll(ENTRY)]
    .flatMap(([plain, quoted]): Entry[] => {
      if (quoted) return [{ text: tidyName(quoted.replaceAll('""', '"')), quoted: true }];
      return plain
        .split(SENTENCE_END)
        .map((part) => ({ text: tidyName(part).replace(BULLET_OR_STOP, ''), quoted: false }));
    })
    .filter(({ text }) => !isBlank(text) && !NOTHING.test(text));
}

export function readThings(cell: string, pack: Pack): Lots {
  const lots: Lot[] = [];
  for (const { text, quoted } of entriesOf(cell)) {
    const value = excerpt(text);
    if (text.length > 2 * LONGEST_NAME) return refuse('too-long', undefined, { value, limit: LONGEST_NAME });
    const read = quoted ? [lotOf(text, pack)] : lotsOf(text, pack);
    const isUnclear = !/\p{L}/u.test(text) || SPREADSHEET_ERROR.test(text) || NO_WHOLE_COUNT.test(text);
    if ((isUnclear && !quoted) || read.some(({ count }) => count > LIMITS.count))
      return refuse('bad-count', undefined, { value, limit: LIMITS.count });
    if (read.some((lot) => 'name' in lot && lot.name.length > LONGEST_NAME))
      return refuse('too-long', undefined, { value, limit: LONGEST_NAME });
    lots.push(...read);
  }
  return ok(lots);
}

/** One entry as `readThings` reads it back. */
export function writeThing(name: string, count: number): string {
  const entry = `${name} ×${count}`;
  return /^\p{L}[\p{L} -]*$/u.test(name) && !AND.test(name) ? entry : `"${entry.replaceAll('"', '""')}"`;
}

export function belongingsOf(lots: readonly Lot[]): Belongings {
  const items = new Map<string, number>();
  const held = lots.filter(({ count }) => count > 0);
  for (const lot of held) if ('item' in lot) items.set(lot.item, (items.get(lot.item) ?? 0) + lot.count);
  return { items: Object.fromEntries(items), unknown: held.filter((lot) => 'key' in lot) };
}

/** Each strange thing once, under the name that it has where there is just one of it, as that is its plain form. */
export function strangeThingsOf(holders: readonly Belongings[]): StrangeThing[] {
  const things = new Map<string, StrangeLot>();
  for (const lot of holders.flatMap(({ unknown }) => unknown)) {
    const earlier = things.get(lot.key);
    if (!earlier || (earlier.count > 1 && lot.count === 1)) things.set(lot.key, lot);
  }
  return [...things.values()].map(({ count: _count, written: _written, ...thing }) => thing);
}
