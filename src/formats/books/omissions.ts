import { excerpt } from '../schema-check.ts';
import { foldWord, isBlank } from '../table/cells.ts';
import type { Choices, Layout, Table, UnreadColumn } from '../table/layout.ts';

export interface ReadOptions {
  /** Names the entry of a note that has no name of its own. */
  readonly fileName?: string | undefined;
  readonly choices?: Choices | undefined;
}

/** A column that was left out, though it looks like data. */
export interface Doubt {
  readonly header: string;
  /** Its first value. */
  readonly sample: string;
  /** The column that it seems to be. */
  readonly guess: string;
}

/** What a file holds that was not read. */
export interface Omissions {
  /** The headers of all the columns that were left out. */
  readonly unread: readonly string[];
  readonly doubts: readonly Doubt[];
  /** Rows taken for titles, and actors that are neither adversaries nor characters. */
  readonly leftOut: readonly string[];
}

/** A whole file, ready to be saved. */
export interface Imported<Entry> extends Omissions {
  readonly entries: readonly Entry[];
}

export const NO_OMISSIONS: Omissions = { unread: [], doubts: [], leftOut: [] };

/** More than this are some other tool's own fields, and nobody would answer for each. */
const MAX_DOUBTS = 12;

export function isUndecided<Column extends string>({ header }: UnreadColumn, { choices }: Layout<Column>): boolean {
  return ![...(choices?.keys() ?? [])].some((chosen) => foldWord(chosen) === foldWord(header));
}

export function omissionsOf<Column extends string>(
  { unread, leftOut }: Table<Column>,
  layout: Layout<Column>,
  guessColumn: (column: UnreadColumn) => Column | undefined,
): Omissions {
  const doubts = unread.flatMap((column) => {
    const guess = column.header.length <= 80 && isUndecided(column, layout) && guessColumn(column);
    const sample = excerpt(column.cells.find((cell) => !isBlank(cell)));
    return guess ? [{ header: column.header, sample, guess }] : [];
  });
  return {
    unread: unread.map(({ header }) => excerpt(header)).filter(Boolean),
    doubts: doubts.slice(0, MAX_DOUBTS),
    leftOut: leftOut.map(excerpt),
  };
}
