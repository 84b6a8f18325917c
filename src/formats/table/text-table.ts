import { ok, type Refused, type Result, refuse } from '../../result/result.ts';
import { isBlank, type Line, wholeNumber } from './cells.ts';
import { DELIMITERS, peekDelimited, readDelimited } from './delimited.ts';
import { findHeader, type GridCode, impliedHeader, readGrid } from './grid.ts';
import type { Layout, Table } from './layout.ts';
import { readMarkdown } from './markdown.ts';

export type TextTableCode = GridCode | 'bad-quote' | 'extra-cells' | 'cut-short';

const PIPE = '|';

interface Heading {
  readonly delimiter: string;
  readonly header: Line;
}

/** The delimiter is the one that makes a header of the earliest line. */
function findHeading<Column extends string>(text: string, layout: Layout<Column>): Heading | undefined {
  const readings = [...DELIMITERS, PIPE].map((delimiter) => ({
    delimiter,
    lines: delimiter === PIPE ? readMarkdown(text.slice(0, 16_384), 200) : peekDelimited(text, delimiter),
  }));
  const headings = (find: (lines: readonly Line[], delimiter: string) => Line | undefined): Heading[] =>
    readings.flatMap(({ delimiter, lines }) => {
      const header = find(lines, delimiter);
      return header ? [{ delimiter, header }] : [];
    });
  return (
    headings((lines) => findHeader(lines, layout)).toSorted((a, b) => a.header.line - b.header.line)[0] ??
    headings((lines, delimiter) => impliedHeader(lines, delimiter, layout))[0]
  );
}

/** A spreadsheet saves every row that was ever formatted, up to a million of them. */
function withoutEmptyTail(text: string): string {
  let last = text.length - 1;
  while (last > 0 && '\n\t;, '.includes(text.charAt(last))) last--;
  const lineEnd = text.indexOf('\n', last);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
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
  // Room for a title, and for an empty row after each full one.
  const maxLines = 2 * layout.maxRows + 1000;
  const filled = withoutEmptyTail(text);
  const lines = delimiter === PIPE ? ok(readMarkdown(filled, maxLines)) : readDelimited(filled, delimiter, maxLines);
  if (!lines.ok) return lines;
  if (lines.value.length > maxLines) return refuse('too-many-rows', undefined, { limit: layout.maxRows });
  const expected = header.cells.findLastIndex((cell) => cell !== '') + 1;
  return readGrid(lines.value, header, layout, (body, columns): Refused<TextTableCode> | undefined => {
    const shifted = shiftedRow(body, columns);
    if (shifted) return refuse('extra-cells', undefined, { line: shifted.line, found: shifted.cells.length, expected });
    const cut = cutRow(body, expected, text);
    return cut && refuse('cut-short', undefined, { line: cut.line });
  });
}
