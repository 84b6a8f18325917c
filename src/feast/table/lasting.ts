import { propertyOf } from '../model/effects.ts';
import type { FactOf } from '../model/events.ts';
import { characterAt } from '../model/party.ts';
import type { Lasting, Move, Table } from '../model/state.ts';

/** A move has done all that it will. On their own sheets, the cooks eat as soon as the dish is done (F9.2). */
export function isFinished({ rest, ownSheets }: Table, { gain, pot }: Move): boolean {
  return gain !== null || (ownSheets && pot !== null && rest?.pots[pot - 1]?.next === 'done');
}

function eatenInThisRest(table: Table): Lasting[] {
  return (table.rest?.moves ?? []).flatMap((move) => {
    const property = move.pot && propertyOf(table.rest?.pots[move.pot - 1]?.properties ?? [], 'lasting');
    return property && isFinished(table, move) ? { character: move.character, property } : [];
  });
}

/** F8.5: what is on the characters' cards. */
export function lastingAt(table: Table): readonly Lasting[] {
  return [...table.lasting, ...eatenInThisRest(table)];
}

/** F8.5 and F1.7: a rest that ends takes the old texts from those who were in it, and an interrupted one gives none. */
export function lastingAfter(table: Table, { countsAs }: FactOf<'rest-ended'>): Lasting[] {
  const kept = table.lasting.filter(({ character }) => characterAt(table, character)?.away);
  return countsAs ? [...kept, ...eatenInThisRest(table)] : kept;
}
