import { ok, type Result, refuse } from '../../dice/result.ts';
import { isFields } from '../../game/fields.ts';
import { valueAt } from '../schema-check.ts';
import type { Path, SourceDocument } from '../yaml.ts';
import { joinList } from './cells.ts';
import { assignColumns, headerMatcher, type Layout, type Row, type Table } from './layout.ts';

export type RecordTableCode = 'no-list' | 'repeated-column' | 'too-many-rows';

/** Where a document's records are: it is the list, or wraps just one list, or is one record, or keys them by id. */
export function recordPaths(value: unknown, listKeys: readonly string[], path: Path = []): Path[] | undefined {
  if (Array.isArray(value)) return value.map((_, index) => [...path, index]);
  if (!isFields(value)) return undefined;
  const named = Object.keys(value).find((key) => listKeys.includes(key.toLowerCase()));
  if (named) return recordPaths(value[named], [], [...path, named]);
  const entries = Object.entries(value);
  const [list, second] = entries.filter(([, part]) => Array.isArray(part) && part.some(isFields));
  if (entries.some(([key]) => /^(?:name|название|имя)$/i.test(key)) || entries.length === 0) return [path];
  if (list) return second ? undefined : recordPaths(list[1], [], [...path, list[0]]);
  return entries.every(([, part]) => isFields(part)) ? entries.map(([key]) => [...path, key]) : [path];
}

/** A field as a table would hold it: `{sweet: 2, salty: 1}` is `sweet 2, salty 1`. */
function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) {
    return joinList(value.map((item) => (isFields(item) ? Object.values(item).map(cellOf).join(' ') : cellOf(item))));
  }
  if (!isFields(value)) return String(value).trim().normalize('NFC');
  return Object.entries(value)
    .flatMap(([key, part]) => (cellOf(part) === '' ? [] : `${key} ${cellOf(part)}`))
    .join(', ');
}

/** Reads JSON or YAML records as the rows of a table, their keys being its headers. */
export function readRecordTable<Column extends string>(
  document: SourceDocument,
  paths: readonly Path[] | undefined,
  layout: Layout<Column>,
): Result<Table<Column>, RecordTableCode> {
  if (!paths) return refuse('no-list', undefined, { table: layout.id });
  if (paths.length > layout.maxRows) return refuse('too-many-rows', undefined, { limit: layout.maxRows });
  const match = headerMatcher(layout);
  const rows: Row<Column>[] = [];
  const read = new Set<Column>();
  const unread = new Map<string, { header: string; readonly line: number; cells: string[] }>();
  for (const path of paths) {
    const record = valueAt(document.value, path);
    if (!isFields(record)) return refuse('no-list', undefined, { line: document.lineOf(path), table: layout.id });
    const keys = Object.keys(record);
    const { columns, repeated } = assignColumns(keys.map(match));
    if (repeated >= 0) {
      return refuse('repeated-column', undefined, { line: document.lineOf(path), name: keys[repeated] ?? '' });
    }
    // Finding a line means parsing the file again, so it waits until a refusal needs it.
    const placed = <Fields extends object>(fields: Fields): Fields & { readonly line: number } => ({
      ...fields,
      get line(): number {
        return document.lineOf(path);
      },
    });
    const cells: Partial<Record<Column, string>> = {};
    for (const [index, key] of keys.entries()) {
      const column = columns[index];
      if (column) {
        cells[column] = cellOf(record[key]);
        read.add(column);
      } else {
        if (!unread.has(key)) unread.set(key, placed({ header: key, cells: [] }));
        unread.get(key)?.cells.push(cellOf(record[key]));
      }
    }
    rows.push(placed({ cells }));
  }
  if (rows.length > 0 && !layout.isComplete([...read])) return refuse('no-list', undefined, { table: layout.id });
  return ok({ rows, columns: [...read], unread: [...unread.values()] });
}
