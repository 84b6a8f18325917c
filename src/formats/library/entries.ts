import { ok, type Refusal, type Refused, type Result, refuse } from '../../dice/result.ts';
import { LIMITS } from '../../feast/limits.ts';
import { nameKey } from '../../feast/party.ts';
import { excerpt } from '../schema-check.ts';
import { tidyName } from '../table/cells.ts';
import type { Table } from '../table/layout.ts';

export type EntryCode = 'no-name' | 'too-long' | 'lost-letters' | 'repeated-name' | 'bad-number';

/** A whole file, ready to be saved. */
export interface Imported<Entry> {
  readonly entries: readonly Entry[];
  /** The headers of the columns that were left out. */
  readonly unread: readonly string[];
}

export const NAME_HEADERS: readonly string[] = ['name', 'название', 'наименование', 'имя'];

export function atLine<Code extends string>({ refusal }: Refused<Code>, line: number): Refused<Code> {
  return refuse(refusal.code, refusal.rule, { line, ...refusal.params });
}

export function tooLong(text: string, limit: number): Refused<EntryCode> | undefined {
  return text.length > limit ? refuse('too-long', undefined, { value: excerpt(text), limit }) : undefined;
}

export function readName(cell: string | undefined): Result<string, EntryCode> {
  const name = tidyName(cell ?? '');
  if (name === '') return refuse('no-name');
  return tooLong(name, LIMITS.name) ?? ok(name);
}

export function badNumber(field: string, cell: string, min: number, max: number): Refused<EntryCode> {
  const params: Refusal['params'] = { field, value: excerpt(cell), min, max };
  return refuse('bad-number', undefined, params);
}

/** Reads every row or none. Two different entries of one name are refused, since saving would keep only one. */
export function readEntries<Row extends { readonly line: number }, Entry extends { name: string }, Code extends string>(
  rows: readonly Row[],
  read: (row: Row) => Result<Entry, Code>,
): Result<Entry[], Code | EntryCode> {
  const entries: Entry[] = [];
  const seen = new Map<string, { readonly row: Row; readonly content: string }>();
  for (const row of rows) {
    const entry = read(row);
    if (!entry.ok) return atLine(entry, row.line);
    const { name, ...rest } = entry.value;
    if (name.includes('\ufffd')) return refuse('lost-letters', undefined, { line: row.line, name });
    const content = JSON.stringify(rest);
    const earlier = seen.get(nameKey(name));
    if (earlier && earlier.content !== content) {
      return refuse('repeated-name', undefined, { line: row.line, name, first: earlier.row.line });
    }
    seen.set(nameKey(name), { row, content });
    entries.push(entry.value);
  }
  return ok(entries);
}

export function unreadHeaders(table: Table<string>): string[] {
  return table.unread.map(({ header }) => excerpt(header)).filter(Boolean);
}
