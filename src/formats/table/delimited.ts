// The browser build brings its own Buffer, and so runs everywhere.
import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { ok, type Result, refuse } from '../../result/result.ts';
import type { Line } from './cells.ts';

export const DELIMITERS = ['\t', ';', ','] as const;

// A spreadsheet set to another delimiter splits a cell, so a formula may also start after any of them.
const BEFORE_FORMULA = /(^|[;,\t\n])(?=[ "']*[=+\-@＝＋－＠])/g;
const GUARDED_FORMULA = /(^|[;,\t\n])'(?=[ "']*[=+\-@＝＋－＠])/g;

interface Split {
  readonly lines: readonly Line[];
  /** The line of the record at which reading stopped. */
  readonly brokenAt?: number;
}

function split(text: string, delimiter: string, relaxed: boolean, maxLines: number): Split {
  const lines: Line[] = [];
  let line = 1;
  const keep = (cells: string[]): null => {
    if (lines.length > maxLines) throw new RangeError('enough');
    const breaks = cells.join('').split('\n').length - 1;
    // With quotes out of place, a cell of several lines is rows swallowed by a stray quote.
    if (relaxed && breaks > 0) throw new SyntaxError('stray quote');
    lines.push({ line, cells: cells.map((cell) => cell.replace(GUARDED_FORMULA, '$1').trim()) });
    line += breaks + 1;
    return null;
  };
  try {
    const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: relaxed };
    parse(text, { ...options, ltrim: true, rtrim: !relaxed, on_record: keep });
    return { lines };
  } catch {
    return lines.length > maxLines ? { lines } : { lines, brokenAt: line };
  }
}

/** Strict quoting is tried first; text typed by hand may have quotes inside its cells. */
function splitEitherWay(text: string, delimiter: string, maxLines: number): Split {
  const strict = split(text, delimiter, false, maxLines);
  if (strict.brokenAt === undefined) return strict;
  const relaxed = split(text, delimiter, true, maxLines);
  return (relaxed.brokenAt ?? Number.POSITIVE_INFINITY) > strict.brokenAt ? relaxed : strict;
}

/** As many records as can be read from the start of a text, for finding its header. */
export function peekDelimited(text: string, delimiter: string): readonly Line[] {
  return splitEitherWay(text.slice(0, 16_384), delimiter, 200).lines;
}

/** Stops at the first record past `maxLines`. */
export function readDelimited(text: string, delimiter: string, maxLines: number): Result<readonly Line[], 'bad-quote'> {
  const { lines, brokenAt } = splitEitherWay(text, delimiter, maxLines);
  return brokenAt === undefined ? ok(lines) : refuse('bad-quote', undefined, { line: brokenAt });
}

/** CSV that Excel opens as it is, with an apostrophe before all that it would take for a formula. */
export function writeDelimited(rows: readonly (readonly string[])[], delimiter: string): string {
  const guarded = rows.map((cells) => cells.map((cell) => cell.replace(BEFORE_FORMULA, "$1'")));
  return `\ufeff${stringify(guarded, { delimiter, record_delimiter: '\r\n', quoted_match: /[\n\t;,]/ })}`;
}
