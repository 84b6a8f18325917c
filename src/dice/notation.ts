import { ok, type Result, refuse } from '../result/result.ts';

export type NotationRefusal = 'dice-empty' | 'dice-too-long' | 'dice-unreadable';

/** `count` dice of `sides` sides, or with no `sides` the plain number `count`. */
export interface Term {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides?: number;
  /** The term as it was typed, for a refusal to quote. */
  readonly text: string;
}

/** Enough for a pot of 120 dice that are typed one by one. */
export const MAX_NOTATION_LENGTH = 2000;

/** Evens out what keyboards and chats do to a text: case, width, dashes, odd spaces and invisible marks. */
export function tidyNotation(text: string): Result<string, NotationRefusal> {
  if (text.length > MAX_NOTATION_LENGTH) return refuse('dice-too-long', undefined, { max: MAX_NOTATION_LENGTH });
  const tidy = text
    .normalize('NFC')
    // Only the full-width forms: folding everything would read "d6²" as "d62".
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  return tidy === '' ? refuse('dice-empty') : ok(tidy);
}

export function unreadable(rest: string): Result<never, 'dice-unreadable'> {
  return refuse('dice-unreadable', undefined, { text: rest.trim().slice(0, 30) });
}

// A term takes its sides before the next one takes its count, so "2d4 d6" is two terms and "2 d 4" is one.
const TERM = /^(?:(\d*) ?[dkкд] ?(\d+|%)(?![\ddkкд])|(\d+))/;

/** Reads the terms of a tidied text. `separator` matches, at the start of a text, what may stand between two. */
export function readTerms(tidy: string, separator: RegExp): Result<readonly Term[], NotationRefusal> {
  const terms: Term[] = [];
  for (let rest = tidy; rest !== ''; ) {
    const gap = separator.exec(rest)?.[0] ?? '';
    const match = TERM.exec(rest.slice(gap.length));
    if (!match || (gap === '' && terms.length > 0)) return unreadable(`${terms.at(-1)?.text ?? ''}${rest}`);
    const [text, count, sides, constant] = match;
    terms.push({
      sign: gap.split('-').length % 2 === 0 ? -1 : 1,
      count: Number(constant ?? (count || 1)),
      ...(sides !== undefined && { sides: sides === '%' ? 100 : Number(sides) }),
      text,
    });
    rest = rest.slice(gap.length + text.length);
  }
  return ok(terms);
}
