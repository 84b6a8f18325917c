import { foldLetters } from '../../game/letters.ts';

/** The cells of one record, and the line on which it starts. */
export interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Soft hyphens, marks of direction, a terminal's colour codes and other control characters. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060]|(?!\s)\p{Cc}(?:\[[\d;]*m)?/gu;

/** A word as it is compared: case, ё, spaces and punctuation make no difference. */
export function foldWord(text: string): string {
  return foldLetters(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]/gu, '');
}

/** A name on one line, with plain single spaces. */
export function tidyName(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** Nothing, or what people type for nothing. */
export function isBlank(cell: string): boolean {
  return /^(?:[-–—−]*|none|null|нет)$/i.test(tidyName(cell));
}

/** Reads `2` in the forms that spreadsheets give it. `1,000` and `1.000` may be a thousand, so they are not read. */
export function wholeNumber(cell: string): number | undefined {
  const text = tidyName(cell).normalize('NFKC');
  const digits = /^(?:'|="?)?\+?(\d{1,9}(?:[.,]0{1,2})?|\d(?:[.,]\d+)?e\+0?\d)"?$/i.exec(text)?.[1];
  const number = Number(digits?.replace(',', '.'));
  return Number.isInteger(number) ? number : undefined;
}

/** Several names in one cell. One that holds a separator goes in quotes. */
export function joinList(items: readonly string[]): string {
  return items.map((item) => (/^"|[,;]/.test(item) ? `"${item.replaceAll('"', '""')}"` : item)).join(', ');
}

export function splitList(cell: string): string[] {
  const items = tidyName(cell).matchAll(/ ?(?:"((?:[^"]|"")*)"(?= ?(?:[,;]|$))|([^,;]+))/g);
  return [...items].map(([, quoted, plain = '']) => (quoted?.replaceAll('""', '"') ?? plain).trim()).filter(Boolean);
}
