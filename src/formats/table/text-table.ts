import { ok, type Result, refuse } from '../../dice/result.ts';
import { foldWord, isBlank, type Line, tidyName, wholeNumber } from './cells.ts';
import { DELIMITERS, peekDelimited, readDelimited } from './delimited.ts';
import { assignColumns, headerMatcher, type Layout, type Table } from './layout.ts';
import { readMarkdown } from './markdown.ts';

export type TextTableCode =
  'no-header' | 'bad-quote' | 'repeated-column' | 'extra-cells' | 'cut-short' | 'too-many-columns' | 'too-many-rows';

const PIPE = '|';
const MAX_TITLE_LINES = 50;
const MAX_COLUMNS = 200;
const TOTAL = /^(?:(?:grand |sub)?total|итого?|всего):?$/i;

interface Heading {
  readonly delimiter: string;
  /** On line 0 where the rows came without one. */
  readonly header: Line;
}

function hasContent({ cells }: Line): boolean {
  const [first = '', ...rest] = cells;
  const isComment = /^(?:#|\/\/)(?:\s|$)/.test(first) && rest.every(isBlank);
  return !isComment && cells.some((cell) => !/^[-=–—]*$/.test(tidyName(cell)));
}

/** The delimiter is the one that makes a header of some early line; whatever stands above that line is a title. */
function findHeading<Column extends string>(text: string, layout: Layout<Column>): Heading | undefined {
  const match = headerMatcher(layout);
  const readings = [...DELIMITERS, PIPE].map((delimiter) => {
    const lines = delimiter === PIPE ? readMarkdown(text.slice(0, 16_384), 200) : peekDelimited(text, delimiter);
    return { delimiter, lines: lines.filter(hasContent).slice(0, MAX_TITLE_LINES) };
  });
  const headed = readings.flatMap(({ delimiter, lines }) => {
    const header = lines.find(({ cells }) => layout.isComplete(cells.flatMap((cell) => match(cell)?.column ?? [])));
    return header ? [{ delimiter, header }] : [];
  });
  const headless = readings.flatMap(({ delimiter, lines: [first] }) => {
    const columns = first && layout.withoutHeader?.(first, delimiter);
    const cells = columns?.map((column) => layout.headers[column][0] ?? column);
    return cells ? [{ delimiter, header: { line: 0, cells } }] : [];
  });
  return headed.toSorted((a, b) => a.header.line - b.header.line)[0] ?? headless[0];
}

/** A spreadsheet saves every row that was ever formatted, up to a million of them. */
function withoutEmptyTail(text: string): string {
  let last = text.length - 1;
  while (last > 0 && '\n\t;, '.includes(text.charAt(last))) last--;
  const lineEnd = text.indexOf('\n', last);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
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

/**
 * A delimiter left unquoted in a cell moves every cell after it. Real lists also have rows that just run on past
 * columns which nobody reads; those still have their numbers where the other rows do.
 */
function shiftedRow(body: readonly Line[], columns: readonly (string | undefined)[]): Line | undefined {
  const usualWidth =
    body.map(({ cells }) => cells.length).sort((a, b) => a - b)[Math.floor((body.length - 1) / 2)] ?? 0;
  const isWide = ({ cells }: Line): boolean =>
    cells.length > Math.max(columns.length, usualWidth) || !cells.slice(columns.length).every(isBlank);
  const wide = body.filter(isWide);
  if (wide.length === 0 || columns.at(-1) !== undefined) return wide[0];
  const hasNumber = ({ cells }: Line, index: number): boolean => wholeNumber(cells[index] ?? '') !== undefined;
  const regular = body.filter((row) => !isWide(row));
  const numeric = [...columns.keys()].filter((index) => regular.every((row) => hasNumber(row, index)));
  return wide.find((row) => numeric.length === 0 || !numeric.every((index) => hasNumber(row, index)));
}

/** A broken download loses the last cells of its last row, and the line break after them. */
function cutRow(body: readonly Line[], width: number, text: string): Line | undefined {
  const short = body.find(({ cells }) => cells.length < width);
  return !text.endsWith('\n') && body.length > 1 && short === body.at(-1) ? short : undefined;
}

/** Reads CSV with any usual delimiter, rows pasted from a spreadsheet, or a Markdown table. */
export function readTextTable<Column extends string>(
  text: string,
  layout: Layout<Column>,
): Result<Table<Column>, TextTableCode> {
  const heading = findHeading(text, layout);
  if (!heading) return refuse('no-header', undefined, { table: layout.id });
  const { delimiter, header } = heading;
  if (header.cells.length > MAX_COLUMNS)
    return refuse('too-many-columns', undefined, { line: header.line, limit: MAX_COLUMNS });
  // Room for a title, and for an empty row after each full one.
  const maxLines = 2 * layout.maxRows + 1000;
  const filled = withoutEmptyTail(text);
  const lines = delimiter === PIPE ? ok(readMarkdown(filled, maxLines)) : readDelimited(filled, delimiter, maxLines);
  if (!lines.ok) return lines;
  if (lines.value.length > maxLines) return refuse('too-many-rows', undefined, { limit: layout.maxRows });

  const { columns, repeated } = assignColumns(header.cells.map(headerMatcher(layout)));
  if (repeated >= 0)
    return refuse('repeated-column', undefined, { line: header.line, name: header.cells[repeated] ?? '' });
  const isHeaderAgain = ({ cells }: Line): boolean =>
    header.cells.every((cell, index) => foldWord(cell) === foldWord(cells[index] ?? ''));
  const body = withoutTotal(
    lines.value.filter((row) => row.line > header.line && hasContent(row) && !isHeaderAgain(row)),
  );
  if (body.length > layout.maxRows) return refuse('too-many-rows', undefined, { limit: layout.maxRows });
  const expected = header.cells.findLastIndex((cell) => cell !== '') + 1;
  const shifted = shiftedRow(body, columns);
  if (shifted) return refuse('extra-cells', undefined, { line: shifted.line, found: shifted.cells.length, expected });
  const cut = cutRow(body, expected, text);
  if (cut) return refuse('cut-short', undefined, { line: cut.line });

  const read = columns.flatMap((column, index) => (column ? [{ column, index }] : []));
  const rows = body.map(({ line, cells }) => ({
    line,
    cells: Object.fromEntries(read.map(({ column, index }) => [column, cells[index] ?? ''])) as Record<Column, string>,
  }));
  const unread = header.cells.flatMap((name, index) =>
    columns[index] ? [] : [{ header: name, line: header.line, cells: body.map(({ cells }) => cells[index] ?? '') }],
  );
  return ok({
    rows,
    columns: read.map(({ column }) => column),
    unread: unread.filter(({ cells }) => !cells.every(isBlank)),
  });
}
