import { ok, type Refused, type Result, refuse } from '../../result/result.ts';
import { foldWord, isBlank, type Line, tidyName, wholeNumber } from './cells.ts';
import { assignColumns, headerMatcher, type Layout, type Row, type Table } from './layout.ts';
import { withoutSections } from './sections.ts';

// Rows of cells, from a text or a workbook alike, made into a table.

export type GridCode = 'no-header' | 'repeated-column' | 'too-many-columns' | 'too-many-rows';

const MAX_TITLE_LINES = 50;
const MAX_COLUMNS = 200;
const TOTAL = /^(?:(?:grand |sub)?total|итого?|всего):?$/i;

function hasContent({ cells }: Line): boolean {
  const [first = '', ...rest] = cells;
  const isComment = /^(?:#|\/\/)(?:\s|$)/.test(first) && rest.every(isBlank);
  return !isComment && cells.some((cell) => !/^[-=–—]*$/.test(tidyName(cell)));
}

/** The first early line that makes a header; whatever stands above it is a title. */
export function findHeader<Column extends string>(lines: readonly Line[], layout: Layout<Column>): Line | undefined {
  const match = headerMatcher(layout);
  return lines
    .slice(0, 4 * MAX_TITLE_LINES)
    .filter(hasContent)
    .slice(0, MAX_TITLE_LINES)
    .find(({ cells }) => layout.isComplete(cells.flatMap((cell) => match(cell)?.column ?? [])));
}

/** A header on line 0, for rows that came without one. */
export function headerOf<Column extends string>(columns: readonly Column[], layout: Layout<Column>): Line {
  return { line: 0, cells: columns.map((column) => layout.headers[column][0] ?? column) };
}

export function impliedHeader<Column extends string>(
  lines: readonly Line[],
  delimiter: string,
  layout: Layout<Column>,
): Line | undefined {
  const first = lines.find(hasContent);
  const columns = first && layout.withoutHeader?.(first, delimiter);
  return columns && headerOf(columns, layout);
}

/** A last row called "Total" is left out only if it does add up the rows above it. */
function withoutTotal(lines: readonly Line[]): readonly Line[] {
  const above = lines.slice(0, -1);
  const last = lines.at(-1)?.cells ?? [];
  const addsUp = (cell: string, index: number): boolean =>
    isBlank(cell) ||
    TOTAL.test(cell) ||
    wholeNumber(cell) === above.reduce((sum, { cells }) => sum + (wholeNumber(cells[index] ?? '') ?? 0), 0);
  return above.length > 1 && last.some((cell) => TOTAL.test(cell)) && last.every(addsUp) ? above : lines;
}

/** Reads the lines below a header. `check` may refuse them for a fault that only their format can have. */
export function readGrid<Column extends string, Code extends string = never>(
  lines: readonly Line[],
  header: Line,
  layout: Layout<Column>,
  check?: (body: readonly Line[], columns: readonly (Column | undefined)[]) => Refused<Code> | undefined,
): Result<Table<Column>, GridCode | Code> {
  if (header.cells.length > MAX_COLUMNS)
    return refuse('too-many-columns', undefined, { line: header.line, limit: MAX_COLUMNS });
  const headers = header.cells.map((cell, index) => cell || `#${index + 1}`);
  const { columns, repeated } = assignColumns(headers.map(headerMatcher(layout)));
  if (repeated >= 0) return refuse('repeated-column', undefined, { line: header.line, name: headers[repeated] ?? '' });
  const folded = header.cells.map(foldWord);
  const isHeaderAgain = ({ cells }: Line): boolean =>
    folded.every((cell, index) => cell === foldWord(cells[index] ?? ''));
  const below = lines.filter((row) => row.line > header.line && hasContent(row) && !isHeaderAgain(row));
  const entries = layout.title ? withoutSections(below, columns, layout.title) : { rows: below, leftOut: [] };
  const body = withoutTotal(entries.rows);
  if (body.length > layout.maxRows) return refuse('too-many-rows', undefined, { limit: layout.maxRows });
  const refused = check?.(body, columns);
  if (refused) return refused;

  const rows = body.map(({ line, cells }): Row<Column> => {
    const read = columns.flatMap((column, index) => (column ? [{ column, value: cells[index] ?? '' }] : []));
    return {
      line,
      cells: Object.fromEntries(read.map(({ column, value }) => [column, value])) as Record<Column, string>,
      fields: read.filter(({ column }) => layout.repeatable?.includes(column)),
    };
  });
  const unread = headers.flatMap((name, index) =>
    columns[index] ? [] : [{ header: name, line: header.line, cells: body.map(({ cells }) => cells[index] ?? '') }],
  );
  const titles = lines.filter((row) => row.line < header.line && hasContent(row)).map(({ cells }) => cells.join(' '));
  return ok({
    ...(titles.length > 0 && { titles }),
    rows,
    columns: columns.filter((column) => column !== undefined),
    unread: unread.filter(({ cells }) => !cells.every(isBlank)),
    leftOut: entries.leftOut,
  });
}
