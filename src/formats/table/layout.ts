import { memo } from '../../game/memo.ts';
import { foldWord, type Line } from './cells.ts';

/** What the reader has said of columns, by their headers: read it as this one, or with null leave it out. */
export type Choices<Column extends string = string> = ReadonlyMap<string, Column | null>;

/** What a kind of table holds. */
export interface Layout<Column extends string> {
  /** Names the kind in refusals. */
  readonly id: string;
  readonly maxRows: number;
  /** The headers that each column goes by, the most telling first. */
  readonly headers: Readonly<Record<Column, readonly string[]>>;
  /** Columns whose headers are all equally telling, so that two of them in one table are a fault. */
  readonly unranked?: readonly Column[];
  /** Columns that may stand several times, as `Flavor`, `Flavor 2` and `Third flavor` do. */
  readonly repeatable?: readonly Column[];
  /** The column that names an entry, where a name alone is no entry. With it, sections and notes are read. */
  readonly title?: Column;
  /** The keys under which JSON or YAML may hold the list. */
  readonly listKeys?: readonly string[];
  /** The keys under which a record that is no entry may hold entries, as a harvest holds its ingredients. */
  readonly groupKeys?: readonly string[];
  /** How a line typed by hand falls into cells, the first being the name. */
  readonly typed?: { readonly columns: readonly Column[]; split(line: string): readonly string[] | undefined };
  readonly choices?: Choices<Column>;
  /** The one of `headers` that a header stands for, although it is worded otherwise. */
  plainHeader?(header: string): string | undefined;
  /** Whether these columns are enough to read the table. */
  isComplete(columns: readonly Column[]): boolean;
  /** The columns of rows that come with no header, where their shape leaves no doubt. */
  withoutHeader?(first: Line, delimiter: string): readonly Column[] | undefined;
}

/** A cell of a repeatable column. In JSON or YAML it may be a list or a record. */
export interface Field<Column extends string> {
  readonly column: Column;
  readonly value: unknown;
}

export interface Row<Column extends string> {
  readonly line: number;
  readonly cells: Readonly<Partial<Record<Column, string>>>;
  /** The repeatable columns, in the file's order. */
  readonly fields: readonly Field<Column>[];
}

export interface UnreadColumn {
  /** `#3` for a third column with no header. */
  readonly header: string;
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table<Column extends string> {
  readonly rows: readonly Row<Column>[];
  readonly columns: readonly Column[];
  /** The columns that were not read, with what they hold. */
  readonly unread: readonly UnreadColumn[];
  /** What was taken for no entry, though it might have been meant as one. */
  readonly leftOut: readonly string[];
  /** The lines above the header, where there are any. */
  readonly titles?: readonly string[];
}

export interface HeaderMatch<Column> {
  readonly column: Column;
  /** Lower is more telling: "Name" wins over "Creature" where a table has both. Undefined for a repeatable column. */
  readonly rank: number | undefined;
}

const ORDINAL =
  /\d+(?:-?(?:й|я|е|st|nd|rd))?|№|primary|secondary|tertiary|main|first|second|third|(?:основн|главн|доп|перв|втор|трет)\p{L}*/giu;

// A note may hold thousands of blocks, and each asks for the matcher.
const matcherOf = memo((layout: Layout<string>) => buildMatcher(layout));

/** Finds a header's column. A remark in brackets, as in `Sweet (d4)`, does not count. */
export function headerMatcher<Column extends string>(
  layout: Layout<Column>,
): (header: string) => HeaderMatch<Column> | undefined {
  return matcherOf(layout) as (header: string) => HeaderMatch<Column> | undefined;
}

function buildMatcher<Column extends string>(
  layout: Layout<Column>,
): (header: string) => HeaderMatch<Column> | undefined {
  const known = new Map<string, HeaderMatch<Column> | undefined>();
  const learn = (header: string, column: Column | null, rank: number): void => {
    const match = column ? { column, rank: layout.repeatable?.includes(column) ? undefined : rank } : undefined;
    known.set(foldWord(header), match);
  };
  for (const column of Object.keys(layout.headers) as Column[]) {
    for (const [index, header] of layout.headers[column].entries()) {
      learn(header, column, layout.unranked?.includes(column) ? 0 : index);
    }
  }
  for (const [header, column] of layout.choices ?? []) {
    learn(header, column, column && layout.unranked?.includes(column) ? 0 : -1);
  }
  return (header) => {
    if (header.length > 80) return undefined;
    if (known.has(foldWord(header))) return known.get(foldWord(header));
    const bare = header.replace(/[([].*/s, '');
    const plain = layout.plainHeader?.(bare) ?? bare;
    const numbered = known.get(foldWord(bare.replace(ORDINAL, '')));
    return (
      known.get(foldWord(bare)) ?? known.get(foldWord(plain)) ?? (numbered?.rank === undefined ? numbered : undefined)
    );
  };
}

/** Each header's column, or the header that repeats another. */
export function assignColumns<Column extends string>(
  matches: readonly (HeaderMatch<Column> | undefined)[],
): { readonly columns: readonly (Column | undefined)[]; readonly repeated: number } {
  const best = new Map<Column, number>();
  for (const match of matches) {
    if (match?.rank !== undefined) best.set(match.column, Math.min(match.rank, best.get(match.column) ?? match.rank));
  }
  const columns = matches.map((match) => (match && best.get(match.column) === match.rank ? match.column : undefined));
  const repeated = columns.findIndex((column, index) => column && best.has(column) && columns.indexOf(column) < index);
  return { columns, repeated };
}

/** The values of a repeatable column in one row. */
export function valuesOf<Column extends string>({ fields }: Row<Column>, column: Column): unknown[] {
  return fields.flatMap((field) => (field.column === column ? [field.value] : []));
}

export function withChoices<Column extends string>(
  layout: Layout<Column>,
  choices: Choices | undefined,
): Layout<Column> {
  return choices ? { ...layout, choices: choices as Choices<Column> } : layout;
}
