import { isBlank, type Line, tidyName } from './cells.ts';

const NUMBERED_SECTION =
  /^(?:(?:tier|level|chapter|session|part|ранг|тир|уровень|глава|сессия|часть) ?(?:\d+|[ivx]+)|\d+(?:-?(?:й|я|st|nd|rd|th))? (?:tier|level|ранг|тир|уровень))$/i;
const DECORATED = /^(?:#|\/\/|[-=–—*]{2})|:$/;
const ROW_NUMBER = /^\d+[.)]?$/;

/** Whether a text that stands alone on its line is plainly a heading: `Tier 2`, `Swamp:` or `== Caves ==`. */
export function isHeading(text: string): boolean {
  return NUMBERED_SECTION.test(tidyName(text)) || DECORATED.test(text.trim());
}

/**
 * Takes out the rows that hold no entry: a number waiting for its row, and the title of a section. A bare name is
 * more often an entry left unfinished, so it passes for a title only where such rows divide the table from its top.
 */
export function withoutSections(
  body: readonly Line[],
  columns: readonly (string | undefined)[],
  title: string,
): { readonly rows: readonly Line[]; readonly leftOut: readonly string[] } {
  const titleAt = columns.indexOf(title);
  const filled = ({ cells }: Line): number[] =>
    [...cells.keys()].filter((index) => !isBlank(cells[index] ?? '') && (index === titleAt || cells[index] !== '0'));
  const leftOut: string[] = [];
  const rows = body.filter((row) => {
    const places = filled(row);
    const cells = places.map((index) => row.cells[index] ?? '');
    const read = places.filter((index) => columns[index] !== undefined);
    if (read.length > 0) return read.length > 1 || !isHeading(row.cells[read[0] ?? 0] ?? '');
    const text = cells.find((cell) => !ROW_NUMBER.test(cell));
    if (text !== undefined && !cells.some(isHeading)) leftOut.push(text);
    return false;
  });
  const isBare = (row: Line | undefined): boolean => row !== undefined && filled(row).join() === `${titleAt}`;
  const bare = new Set(rows.filter((row, index) => isBare(row) && rows[index + 1] && !isBare(rows[index + 1])));
  if (bare.size < 2 || !isBare(rows[0])) return { rows, leftOut };
  const titles = [...bare].map(({ cells }) => cells[titleAt] ?? '');
  return { rows: rows.filter((row) => !bare.has(row)), leftOut: [...leftOut, ...titles] };
}
