import { ok, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import type { Line } from './cells.ts';
import { type GridCode, headerOf, readGrid } from './grid.ts';
import type { Layout, Table } from './layout.ts';
import { withoutEmphasis } from './markdown.ts';
import { isHeading } from './sections.ts';

export type TypedListCode = GridCode | 'unreadable-line';

const BULLET = /^(?:[-*+•·‣▪●○◦–—](?![-=–—])\s*(?:\[[ xх]\]\s*)?|\d{1,4}(?:[.)](?!\d)|[\t;])\s*)/i;
const SIGN_OF_ENTRY = /[\d\t;|:=–—([]|\s-\s|,\S/;
/** Longer than any name with its values and a note. */
const MAX_LINE = 1000;
/** A text that has no entry this near its top is no list. */
const MAX_OPENING = 50;

interface Item {
  readonly line: number;
  readonly text: string;
  readonly isBulleted: boolean;
}

/** A cell that a spreadsheet or a person put in quotes. */
export function unquoted(text: string): string {
  return /^"((?:[^"]|"")*)"$/.exec(text.trim())?.[1]?.replaceAll('""', '"') ?? text.trim();
}

function itemOf(row: string, index: number): Item[] {
  const plain = unquoted(withoutEmphasis(row));
  const text = plain
    .replace(BULLET, '')
    .replace(/^\|(.*)\|$/, '$1')
    .trim();
  const isEntry = /\p{L}/u.test(text) && !isHeading(text);
  return isEntry ? [{ line: index + 1, text, isBulleted: BULLET.test(plain) }] : [];
}

/** Reads a list typed by hand, an entry to a line, with or without bullets or numbers. Undefined if the text is none. */
export function readTypedList<Column extends string>(
  text: string,
  layout: Layout<Column>,
): Result<Table<Column>, TypedListCode> | undefined {
  const { typed, maxRows } = layout;
  if (!typed) return undefined;
  const split = (item: Item): readonly string[] | undefined =>
    item.text.length > MAX_LINE ? undefined : typed.split(item.text);
  const rows = text.trimEnd().split('\n', 4 * maxRows + 1);
  const items = rows.flatMap(itemOf);
  const first = items.slice(0, MAX_OPENING).find(split);
  if (!first) return undefined;
  if (rows.length > 4 * maxRows || items.length > 2 * maxRows)
    return refuse('too-many-rows', undefined, { limit: maxRows });

  const isEmpty = (line: number): boolean => (rows[line - 1] ?? '').trim() === '';
  const hasBullets = items.some((item) => item.isBulleted && split(item));
  const lines: Line[] = [];
  const leftOut: string[] = [];
  for (const item of items) {
    const { line } = item;
    const cells = split(item);
    const opensPart = line < first.line || (isEmpty(line - 1) && !isEmpty(line + 1));
    if (cells) lines.push({ line, cells });
    else if (!item.isBulleted && (hasBullets || (opensPart && !SIGN_OF_ENTRY.test(item.text)))) leftOut.push(item.text);
    else return refuse('unreadable-line', undefined, { line, value: excerpt(item.text), table: layout.id });
  }
  const table = readGrid(lines, headerOf(typed.columns, layout), layout);
  return table.ok ? ok({ ...table.value, leftOut: [...leftOut, ...table.value.leftOut] }) : table;
}
