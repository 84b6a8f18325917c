import { LIMITS } from '../../feast/model/limits.ts';
import { nameKey } from '../../feast/model/party.ts';
import { pantryEntrySchema } from '../../feast/model/schemas.ts';
import { ok, type Refusal, type Refused, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import { splitList, tidyName } from '../table/cells.ts';
import { cellOf } from '../table/record-table.ts';

export type EntryCode = 'no-name' | 'too-long' | 'lost-letters' | 'repeated-name' | 'bad-number' | 'bad-tags';

export const NAME_HEADERS: readonly string[] = ['name', 'название', 'наименование', 'имя'];
export const NOTE_HEADERS: readonly string[] = [
  'note',
  'заметка',
  'notes',
  'заметки',
  'примечание',
  'примечания',
  'комментарий',
  'comment',
];
export const TAG_HEADERS: readonly string[] = ['tags', 'метки', 'теги'];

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

export function isHitPoints(hp: number | undefined): hp is number {
  return hp !== undefined && hp >= 1 && hp <= LIMITS.creatureHitPoints;
}

/** Foundry keeps a description as HTML. */
function withoutHtml(text: string): string {
  if (!/^<p[ >]/.test(text) || !text.endsWith('</p>')) return text;
  const signs: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };
  return text
    .replace(/<\/p>\s*|<br ?\/?>/g, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name: string) => signs[name] ?? '')
    .trim();
}

/** Several columns of remarks make one note. */
export function readNote(values: readonly unknown[]): Result<string, EntryCode> {
  const note = values
    .map((value) => withoutHtml(cellOf(value)))
    .filter(Boolean)
    .join('\n');
  return tooLong(note, LIMITS.text) ?? ok(note);
}

export function readTags(values: readonly unknown[]): Result<string[], EntryCode> {
  const tags = values.flatMap((value) => splitList(cellOf(value)));
  return pantryEntrySchema.shape.tags.safeParse(tags).success ? ok(tags) : refuse('bad-tags');
}
