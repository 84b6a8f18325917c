import {
  FLAVORS,
  type Flavor,
  type Flavors,
  flavorsIn,
  isFlavorProfile,
  MAX_STRENGTH,
  SIDES_OF_FLAVOR,
} from '../../feast/model/flavors.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import { foldWord, tidyName } from '../table/cells.ts';

export type FlavorCode = 'unreadable-flavors' | 'repeated-flavor' | 'bad-strength' | 'flavor-count';

/** How a schema words a breach of F3.1. */
export const ONE_TO_THREE_FLAVORS = {
  params: { en: 'give one to three flavors.', ru: 'нужно от одного до трёх вкусов.' },
} as const;

function adjective(stem: string): string[] {
  return ['ый', 'ий', 'ой', 'ая', 'ое', 'ые', 'ие', 'о'].map((ending) => stem + ending);
}

const WORDS: Readonly<Record<Flavor, readonly string[]>> = {
  sweet: ['sweet', ...adjective('сладк'), 'сладость'],
  salty: ['salty', 'salt', ...adjective('солен'), 'соленость'],
  bitter: ['bitter', ...adjective('горьк'), 'горечь'],
  sour: ['sour', ...adjective('кисл'), 'кислота'],
  savory: [
    ...['savory', 'savoury', 'umami', 'умами', 'мясной/пряный', 'пряный/мясной', 'мясное/пряное'],
    ...adjective('мясн'),
    ...adjective('прян'),
  ],
  weird: ['weird', 'strange', ...adjective('странн'), 'странность'],
};

/** The headers of a flavor's column: its names, its die, or both. */
export const FLAVOR_HEADERS = Object.fromEntries(
  FLAVORS.map((flavor) => {
    const dice = ['d', 'к', 'д'].map((letter) => letter + SIDES_OF_FLAVOR[flavor]);
    return [flavor, [...WORDS[flavor], ...dice, ...WORDS[flavor].flatMap((word) => dice.map((die) => word + die))]];
  }),
) as Record<Flavor, string[]>;

const FLAVOR_OF_WORD = new Map(FLAVORS.flatMap((flavor) => WORDS[flavor].map((word) => [foldWord(word), flavor])));

export function flavorOfWord(word: string): Flavor | undefined {
  return FLAVOR_OF_WORD.get(foldWord(word));
}

/** Whether a text has a flavor's name or die anywhere in it. */
export function namesFlavors(text: string): boolean {
  const words = text.toLowerCase().match(/[dкд]\d+|\p{L}+/gu) ?? [];
  return words.some((word) => flavorOfWord(word) || /^[dкд](?:[468]|1[02]|20)$/.test(word));
}

interface Token {
  readonly flavor?: Flavor | undefined;
  readonly count?: number | undefined;
  readonly isDie?: true;
}

const TOKEN =
  /(\d*)[dкдk](\d+)|[xх×*] ?(\d+)|(\d+)(?: ?[xх×*](?!\p{L}))?|(\p{L}+(?: ?\/ ?\p{L}+)?)|[ :=()[\]]+| ?[–—]|- |(?<=\p{L})-(?=\d)|(?<=\d)-(?=\p{L})|(.)/gu;

function tokensOf(part: string): Token[] | undefined {
  const tokens: Token[] = [];
  for (const [, dice, sides, times, number, word, stray] of part.matchAll(TOKEN)) {
    const flavor = word ? flavorOfWord(word) : FLAVORS.find((f) => `${SIDES_OF_FLAVOR[f]}` === sides);
    if (stray || ((word || sides) && !flavor)) return undefined;
    if (sides) tokens.push({ flavor, count: dice ? Number(dice) : undefined, isDie: true });
    else if (word) tokens.push({ flavor });
    else if (times ?? number) tokens.push({ count: Number(times ?? number) });
  }
  return tokens;
}

/** Joins each flavor to its number, which may lead or follow, and to its die, as in `Sweet (2d4)`. */
function mentionsOf(tokens: readonly Token[]): Token[] | undefined {
  const mentions: Token[] = [];
  for (const token of tokens) {
    const last = mentions.at(-1);
    const isNumberOfLast = last?.flavor && last.count === undefined && !token.flavor;
    const isFlavorOfLast = last && !last.flavor && token.flavor && token.count === undefined;
    const isSameAgain = last?.flavor && last.flavor === token.flavor && last.isDie !== token.isDie;
    if (isSameAgain && (last.count ?? token.count) !== (token.count ?? last.count)) return undefined;
    if (last && (isNumberOfLast || isFlavorOfLast || isSameAgain)) {
      mentions[mentions.length - 1] = {
        ...last,
        flavor: last.flavor ?? token.flavor,
        count: last.count ?? token.count,
      };
    } else mentions.push(token);
  }
  return mentions;
}

/** F3.1. Leaves out the flavors of strength 0, and puts the rest in the order of their dice. */
export function checkFlavors(strengths: Flavors): Result<Flavors, FlavorCode> {
  const present = flavorsIn(strengths);
  const flavors = Object.fromEntries(present.map((flavor) => [flavor, strengths[flavor]]));
  if (isFlavorProfile(flavors)) return ok(flavors);
  const flavor = present.find((each) => (strengths[each] ?? 0) > MAX_STRENGTH);
  if (flavor) return refuse('bad-strength', 'F3.1', { flavor, value: strengths[flavor] ?? 0 });
  return refuse('flavor-count', 'F3.1', { count: present.length });
}

/** Reads `Сладкий 2, Солёный 1`, `2 sweet + salty` or `2к4 1к6`, however strong. */
export function readStrengths(text: string): Result<Flavors, FlavorCode> {
  const unreadable = refuse('unreadable-flavors', undefined, { value: excerpt(text) });
  if (text.length > 300) return unreadable;
  const strengths: Partial<Record<Flavor, number>> = {};
  const parts = tidyName(text.replaceAll('\n', ','))
    .toLowerCase()
    .replace(/\.$/, '')
    // The slash in «мясной/пряный» joins two names of one flavor.
    .split(/[,;+&|]| (?:и|and) |(?<!(?:мясн|прян)\p{L}{0,2} ?)\/|\/(?! ?(?:мясн|прян))/u);
  for (const part of parts) {
    const mentions = mentionsOf(tokensOf(part) ?? [{}]);
    if (!mentions) return unreadable;
    for (const { flavor, count = 1, isDie } of mentions) {
      if (!flavor) return unreadable;
      if (strengths[flavor] !== undefined && !isDie) return refuse('repeated-flavor', 'F3.1', { flavor });
      strengths[flavor] = (strengths[flavor] ?? 0) + count;
    }
  }
  return ok(strengths);
}

export function readFlavors(text: string): Result<Flavors, FlavorCode> {
  const strengths = readStrengths(text);
  return strengths.ok ? checkFlavors(strengths.value) : strengths;
}
