import { foldLetters } from '../../game/letters.ts';
import type { Viewer } from '../../game/people.ts';
import { type Character, carryLimit, tierOfLevel } from './character.ts';
import type { FeastState, Table } from './state.ts';
import type { TableNumbers } from './table-numbers.ts';

export function characterAt(table: Table, id: string | null): Character | undefined {
  return table.characters.find((character) => character.id === id);
}

export function presentIn(table: Table): Character[] {
  return table.characters.filter((character) => !character.away);
}

/** F1.2 */
export function tierOf(table: Table): number {
  return table.tier ?? tierOfLevel(Math.max(1, ...presentIn(table).map(({ level }) => level)));
}

/** F9.1: a rest keeps the numbers that it began with. */
export function numbersOf(table: Table): TableNumbers {
  return table.rest?.numbers ?? table.numbers;
}

export function byTier(table: Table, name: 'longRestBonus' | 'recipeTokens'): number {
  return numbersOf(table)[name][tierOf(table) - 1] ?? 0;
}

/** F3.2 and F3.3: one who holds more than their limit keeps it, and takes no more. */
export function roomOf(table: Table, character: Character): number {
  const carried = table.portions.reduce((sum, { holder }) => sum + Number(holder === character.id), 0);
  return Math.max(0, carryLimit(character, numbersOf(table)) - carried);
}

export function playerOf(state: FeastState, character: string): string | null {
  return state.players.find((entry) => entry.character === character)?.member ?? null;
}

export function actsFor(state: FeastState, viewer: Viewer, character: string): boolean {
  if (viewer.role === 'gm') return true;
  return viewer.role === 'player' && viewer.member !== null && playerOf(state, character) === viewer.member;
}

/** Two names are the same when they differ only in case, spacing, ё or how their letters are composed. */
export function nameKey(name: string): string {
  return foldLetters(name).replace(/\s+/g, ' ').trim();
}
