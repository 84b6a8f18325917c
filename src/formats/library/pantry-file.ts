import { ok, type Refused, type Result, refuse } from '../../dice/result.ts';
import { FLAVORS, type Flavor, type Flavors } from '../../feast/flavors.ts';
import { LIMITS } from '../../feast/limits.ts';
import { pantryEntrySchema } from '../../feast/schemas.ts';
import type { PantryEntry } from '../../feast/state.ts';
import type { Source } from '../decode.ts';
import { excerpt } from '../schema-check.ts';
import { foldWord, isBlank, splitList, wholeNumber } from '../table/cells.ts';
import type { Layout, Row, Table } from '../table/layout.ts';
import { readRecordTable, recordPaths } from '../table/record-table.ts';
import { openTable, type TableCode } from '../table/table.ts';
import {
  type EntryCode,
  type Imported,
  NAME_HEADERS,
  readEntries,
  readName,
  tooLong,
  unreadHeaders,
} from './entries.ts';
import { checkFlavors, FLAVOR_HEADERS, type FlavorCode, readFlavors, readStrengths } from './flavor-text.ts';

export type PantryCode = TableCode | EntryCode | FlavorCode | 'flavors-disagree' | 'unknown-flavor-column' | 'bad-tags';

type Column = Flavor | 'name' | 'flavors' | 'dice' | 'note' | 'tags';

const LAYOUT: Layout<Column> = {
  id: 'pantry',
  maxRows: LIMITS.book,
  headers: {
    name: [
      ...NAME_HEADERS,
      'ingredient name',
      'название ингредиента',
      'ingredient',
      'ингредиент',
      'ингридиент',
      'ingredients',
      'ингредиенты',
      'продукт',
      'item',
      'title',
    ],
    ...FLAVOR_HEADERS,
    flavors: [
      'flavors',
      'flavours',
      'вкусы',
      'flavor',
      'flavour',
      'вкус',
      'tastes',
      'taste',
      'flavor profile',
      'вкусовой профиль',
      'profile',
      'профиль',
    ],
    dice: ['dice', 'кости', 'кубики', 'кубы', 'pool'],
    note: ['note', 'заметка', 'notes', 'заметки', 'примечание', 'description', 'описание'],
    tags: ['tags', 'метки', 'теги'],
  },
  unranked: FLAVORS,
  isComplete: (columns) =>
    columns.includes('name') && columns.some((column) => !['name', 'note', 'tags'].includes(column)),
  withoutHeader({ cells }, delimiter): Column[] | undefined {
    if (cells.length === 2 && readFlavors(cells[1] ?? '').ok) return ['name', 'flavors'];
    // Rows copied from the middle of an exported sheet.
    const areStrengths = cells.slice(1).every((cell) => isBlank(cell) || wholeNumber(cell) !== undefined);
    return delimiter === '\t' && cells.length === 7 && areStrengths ? ['name', ...FLAVORS] : undefined;
  },
};

/** Columns of small numbers that are known to be no flavor. */
const OTHER_NUMBERS =
  /^(?:n|no|id|index|unnamed0|номер|пп|noпп|tier|ранг|level|уровень|qty|quantity|count|amount|колво|количество|шт|price|cost|цена|weight|вес|rarity|редкость|total|всего|итого)?$/;

/** A column of strengths under an unknown header is a misspelt flavor, and leaving it out would change the food. */
function misspeltFlavor({ columns, unread }: Table<Column>): Refused<PantryCode> | undefined {
  if (!FLAVORS.some((flavor) => columns.includes(flavor))) return undefined;
  const isStrength = (cell: string): boolean => isBlank(cell) || (wholeNumber(cell) ?? 4) <= 3;
  const suspect = unread.find(
    ({ header, cells }) => !OTHER_NUMBERS.test(foldWord(header)) && cells.every(isStrength) && !cells.every(isBlank),
  );
  return suspect && refuse('unknown-flavor-column', undefined, { line: suspect.line, name: excerpt(suspect.header) });
}

function strengthColumns({ cells }: Row<Column>): Result<Flavors, FlavorCode> {
  const strengths: Partial<Record<Flavor, number>> = {};
  for (const flavor of FLAVORS) {
    const cell = cells[flavor] ?? '';
    if (isBlank(cell)) continue;
    const dice = readStrengths(cell);
    const strength =
      wholeNumber(cell) ?? (dice.ok && Object.keys(dice.value).length === 1 ? dice.value[flavor] : undefined);
    if (strength === undefined) return refuse('bad-strength', 'F3.1', { flavor, value: excerpt(cell) });
    if (strength > 0) strengths[flavor] = strength;
  }
  return ok(strengths);
}

/** A row may give its flavors in several ways, if they agree. */
function flavorsOf(row: Row<Column>): Result<Flavors, PantryCode> {
  const texts = [row.cells.flavors ?? '', row.cells.dice ?? ''].filter((cell) => !isBlank(cell));
  let flavors: Flavors | undefined;
  for (const reading of [strengthColumns(row), ...texts.map(readStrengths)]) {
    if (!reading.ok) return reading;
    if (Object.keys(reading.value).length === 0) continue;
    const checked = checkFlavors(reading.value);
    if (!checked.ok) return checked;
    if (flavors && JSON.stringify(flavors) !== JSON.stringify(checked.value)) return refuse('flavors-disagree');
    flavors = checked.value;
  }
  return checkFlavors(flavors ?? {});
}

function readEntry(row: Row<Column>): Result<PantryEntry, PantryCode> {
  const name = readName(row.cells.name);
  if (!name.ok) return name;
  const flavors = flavorsOf(row);
  if (!flavors.ok) return flavors;
  const { note = '' } = row.cells;
  const tags = splitList(row.cells.tags ?? '');
  if (!pantryEntrySchema.shape.tags.safeParse(tags).success) return refuse('bad-tags');
  const entry = { name: name.value, flavors: flavors.value, ...(note && { note }), ...(tags.length > 0 && { tags }) };
  return tooLong(note, LIMITS.text) ?? ok(entry);
}

/** Reads ingredients from CSV, pasted rows, Markdown, JSON or YAML. */
export function readPantry(source: Source): Result<Imported<PantryEntry>, PantryCode> {
  const opened = openTable(source, LAYOUT);
  if (!opened.ok) return opened;
  const file = opened.value;
  const table =
    'table' in file
      ? ok(file.table)
      : readRecordTable(file.document, recordPaths(file.document.value, ['ingredients', 'pantry']), LAYOUT);
  if (!table.ok) return table;
  const hasEveryFlavor = 'table' in file && FLAVORS.every((flavor) => file.table.columns.includes(flavor));
  const entries =
    (hasEveryFlavor ? undefined : misspeltFlavor(table.value)) ?? readEntries(table.value.rows, readEntry);
  return entries.ok ? ok({ entries: entries.value, unread: unreadHeaders(table.value) }) : entries;
}
