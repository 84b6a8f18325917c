import { foldWord, type Line } from './cells.ts';

/** What a kind of table holds. */
export interface Layout<Column extends string> {
  /** Names the kind in refusals. */
  readonly id: string;
  readonly maxRows: number;
  /** The headers that each column goes by, the most telling first. */
  readonly headers: Readonly<Record<Column, readonly string[]>>;
  /** Columns whose headers are all equally telling, so that two of them in one table are a fault. */
  readonly unranked?: readonly Column[];
  /** Whether these columns are enough to read the table. */
  isComplete(columns: readonly Column[]): boolean;
  /** The columns of rows that come with no header, where their shape leaves no doubt. */
  withoutHeader?(first: Line, delimiter: string): readonly Column[] | undefined;
}

export interface Row<Column extends string> {
  readonly line: number;
  readonly cells: Readonly<Partial<Record<Column, string>>>;
}

export interface Table<Column extends string> {
  readonly rows: readonly Row<Column>[];
  readonly columns: readonly Column[];
  /** The columns that were not read, with what they hold. */
  readonly unread: readonly { readonly header: string; readonly line: number; readonly cells: readonly string[] }[];
}

export interface HeaderMatch<Column> {
  readonly column: Column;
  /** Lower is more telling: "Name" wins over "Creature" where a table has both. */
  readonly rank: number;
}

/** Finds a header's column. A remark in brackets, as in `Sweet (d4)`, does not count. */
export function headerMatcher<Column extends string>(
  layout: Layout<Column>,
): (header: string) => HeaderMatch<Column> | undefined {
  const known = new Map<string, HeaderMatch<Column>>();
  for (const column of Object.keys(layout.headers) as Column[]) {
    for (const [index, header] of layout.headers[column].entries()) {
      known.set(foldWord(header), { column, rank: layout.unranked?.includes(column) ? 0 : index });
    }
  }
  return (header) =>
    header.length > 80
      ? undefined
      : (known.get(foldWord(header)) ?? known.get(foldWord(header.replace(/[([].*/s, ''))));
}

/** Each header's column, or the header that repeats another. */
export function assignColumns<Column extends string>(
  matches: readonly (HeaderMatch<Column> | undefined)[],
): { readonly columns: readonly (Column | undefined)[]; readonly repeated: number } {
  const best = new Map<Column, number>();
  for (const match of matches) {
    if (match) best.set(match.column, Math.min(match.rank, best.get(match.column) ?? match.rank));
  }
  const columns = matches.map((match) => (match && best.get(match.column) === match.rank ? match.column : undefined));
  return { columns, repeated: columns.findIndex((column, index) => column && columns.indexOf(column) < index) };
}
