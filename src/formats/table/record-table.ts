import { isFields } from '../../game/fields.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { valueAt } from '../schema-check.ts';
import type { Path, SourceDocument } from '../yaml.ts';
import { isBlank, joinList } from './cells.ts';
import { assignColumns, type Field, headerMatcher, type Layout, type Row, type Table } from './layout.ts';

export type RecordTableCode = 'no-list' | 'repeated-column' | 'too-many-rows';

export interface PlacedRecord {
  readonly value: unknown;
  /** Finding a line may mean parsing the file again, so it is read only when a refusal needs it. */
  readonly line: number;
}

type Entries = [key: string, value: unknown][];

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

/** A document's records. A group gives way to its entries, and a record kept under its name is given that name. */
export function recordsOf<Column extends string>(
  document: SourceDocument,
  layout: Layout<Column>,
): PlacedRecord[] | undefined {
  const match = headerMatcher(layout);
  const { listKeys = [], groupKeys = [], title } = layout;
  const root = document.value;
  const isEntry = (record: unknown): boolean => {
    const keys = Object.keys(isFields(record) ? record : {}).filter((key) => !listKeys.includes(key.toLowerCase()));
    return layout.isComplete(keys.flatMap((key) => match(key)?.column ?? []));
  };
  const membersOf = (path: Path): Path[] | undefined => {
    const record = valueAt(root, path);
    const group = Object.entries(isFields(record) ? record : {}).find(
      ([key, part]) => groupKeys.includes(key.toLowerCase()) && Array.isArray(part) && part.some(isFields),
    );
    return group && !isEntry(record) ? recordPaths(group[1], [], [...path, group[0]]) : undefined;
  };
  const named = (value: unknown, key: PropertyKey | undefined): unknown => {
    if (!title || typeof key !== 'string' || !isFields(value)) return value;
    const hasName = Object.keys(value).some((each) => match(each)?.column === title);
    return hasName ? value : { [layout.headers[title][0] ?? title]: key, ...value };
  };
  const paths = isEntry(root) ? [[]] : recordPaths(root, listKeys);
  // Among groups, a record that is no entry is an empty group: a creature that has yielded nothing.
  const hasGroups = paths?.some(membersOf);
  const entries = paths?.flatMap(
    (path) => membersOf(path) ?? (!hasGroups || isEntry(valueAt(root, path)) ? [path] : []),
  );
  return entries?.map((path) => ({
    value: named(valueAt(root, path), path.at(-1)),
    get line(): number {
      return document.lineOf(path);
    },
  }));
}

/** A field as a table would hold it: `{sweet: 2, salty: 1}` is `sweet 2, salty 1`. */
export function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) {
    return joinList(value.map((item) => (isFields(item) ? Object.values(item).map(cellOf).join(' ') : cellOf(item))));
  }
  if (!isFields(value)) return String(value).trim().normalize('NFC');
  return Object.entries(value)
    .map(([key, part]) => [key, cellOf(part)])
    .flatMap(([key, cell]) => (cell === '' ? [] : `${key} ${cell}`))
    .join(', ');
}

/** Other tools keep the numbers a level or two down, under `stats` or `system`. A record that lacks them is opened out. */
function openedOut<Column extends string>(
  entries: Entries,
  layout: Layout<Column>,
  columnOf: (key: string) => Column | undefined,
  depth: number,
): Entries {
  const columns = entries.flatMap(([key]) => columnOf(key) ?? []);
  if (depth === 0 || layout.isComplete(columns)) return entries;
  const isLacking = ([key]: Entries[number]): boolean => !columns.includes(columnOf(key) as Column);
  const opened = entries.flatMap(
    ([key, part]): Entries =>
      isFields(part) && !columnOf(key) ? Object.entries(part).filter(isLacking) : [[key, part]],
  );
  return openedOut(opened, layout, columnOf, depth - 1);
}

/** Reads JSON or YAML records as the rows of a table, their keys being its headers. */
export function readRecordTable<Column extends string>(
  records: readonly PlacedRecord[] | undefined,
  layout: Layout<Column>,
): Result<Table<Column>, RecordTableCode> {
  if (!records) return refuse('no-list', undefined, { table: layout.id });
  if (records.length > layout.maxRows) return refuse('too-many-rows', undefined, { limit: layout.maxRows });
  const match = headerMatcher(layout);
  const rows: Row<Column>[] = [];
  const read = new Set<Column>();
  const unread = new Map<string, { header: string; readonly line: number; cells: string[] }>();
  for (const record of records) {
    if (!isFields(record.value)) return refuse('no-list', undefined, { line: record.line, table: layout.id });
    const entries = openedOut(Object.entries(record.value), layout, (key) => match(key)?.column, 2);
    const { columns, repeated } = assignColumns(entries.map(([key]) => match(key)));
    if (repeated >= 0) {
      return refuse('repeated-column', undefined, { line: record.line, name: entries[repeated]?.[0] ?? '' });
    }
    const placed = <Fields extends object>(fields: Fields): Fields & { readonly line: number } => ({
      ...fields,
      get line(): number {
        return record.line;
      },
    });
    const cells: Partial<Record<Column, string>> = {};
    const fields: Field<Column>[] = [];
    for (const [index, [key, value]] of entries.entries()) {
      const column = columns[index];
      if (column) {
        cells[column] = cellOf(value);
        if (layout.repeatable?.includes(column)) fields.push({ column, value });
        read.add(column);
      } else {
        if (!unread.has(key)) unread.set(key, placed({ header: key, cells: [] }));
        unread.get(key)?.cells.push(cellOf(value));
      }
    }
    rows.push(placed({ cells, fields }));
  }
  if (rows.length > 0 && !layout.isComplete([...read])) return refuse('no-list', undefined, { table: layout.id });
  const filled = [...unread.values()].filter(({ cells }) => !cells.every(isBlank));
  return ok({ rows, columns: [...read], unread: filled, leftOut: [] });
}
