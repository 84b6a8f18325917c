import { LANGUAGES } from '../../game/language.ts';
import { foldLetters } from '../../game/letters.ts';
import { type Text, textIn } from '../../wastes/ruleset/index.ts';
import { stemOf } from '../stem.ts';

// How the words of a cell are compared with the names that a pack gives.

export function spellingsOf(text: Text): string[] {
  return [...new Set(LANGUAGES.map((language) => textIn(text, language)))];
}

export function wordsOf(text: string): string[] {
  return foldLetters(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

/** «Мясо сушёное» and «сушёного мяса» have one key. */
export function keyOfName(text: string): string {
  return stemsOf(text).sort().join(' ');
}

const SHORTEST_ALIKE = 4;

/** Two words differ by one slip of the hand, or by a short ending, as «шкур» and «шкурк» do. */
export function isAlike(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (short.length < SHORTEST_ALIKE || long.length - short.length > 2) return short === long;
  if (long.startsWith(short)) return true;
  const at = [...short].findIndex((letter, index) => letter !== long[index]);
  const rest = long.slice(at + 1);
  const swapped = long.charAt(at + 1) + long.charAt(at) + long.slice(at + 2);
  return [short.slice(at), short.slice(at + 1)].includes(rest) || short.slice(at) === swapped;
}
