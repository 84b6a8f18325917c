import { FLAVORS, type Flavor } from '../../feast/model/flavors.ts';
import { type Ingredient, ingredientOf } from '../../feast/model/ingredient.ts';
import { LIMITS } from '../../feast/model/limits.ts';
import type { PantryEntry } from '../../feast/model/state.ts';
import { isFields } from '../../game/fields.ts';
import { ok, type Refused, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import { foldWord, isBlank, tidyName, wholeNumber } from '../table/cells.ts';
import { type Layout, type Row, type Table, type UnreadColumn, valuesOf, withChoices } from '../table/layout.ts';
import { cellOf, readRecordTable } from '../table/record-table.ts';
import { openTable, rowsOf, type TableCode, type TableSource } from '../table/table.ts';
import {
  type EntryCode,
  NAME_HEADERS,
  NOTE_HEADERS,
  readEntries,
  readName,
  readNote,
  readTags,
  TAG_HEADERS,
  tooLong,
} from './entries.ts';
import { FLAVOR_HEADERS, readFlavors } from './flavor-text.ts';
import { type Imported, isUndecided, omissionsOf, type ReadOptions } from './omissions.ts';
import { type PropertyCode, readProperties } from './property-text.ts';
import { flavorsOf, type RowFlavorCode } from './row-flavors.ts';
import { splitIngredient } from './typed-ingredient.ts';

export type PantryCode = TableCode | EntryCode | RowFlavorCode | PropertyCode | 'unknown-flavor-column';

const FLAVOR_COLUMNS = [...FLAVORS, 'flavors', 'profile', 'dice'] as const;

type Column =
  Flavor | (typeof FLAVOR_COLUMNS)[number] | 'name' | 'strength' | 'property' | 'propertyName' | 'note' | 'tags';

/** The keys under which other tools list what a creature yields. */
export const HARVEST_KEYS: readonly string[] = [
  'harvest',
  'добыча',
  'ingredients',
  'ингредиенты',
  'harvests',
  'drops',
  'yields',
  'loot',
  'parts',
];

export const PANTRY: Layout<Column> = {
  id: 'pantry',
  maxRows: LIMITS.book,
  headers: {
    name: [
      ...NAME_HEADERS,
      ...['ingredient name', 'название ингредиента', 'ingredient', 'ингредиент', 'ингридиент', 'ingredients'],
      ...['ингредиенты', 'продукт', 'item', 'title'],
    ],
    ...FLAVOR_HEADERS,
    flavors: ['flavors', 'flavours', 'вкусы', 'flavor', 'flavour', 'вкус', 'tastes', 'taste'],
    profile: ['flavor profile', 'flavour profile', 'flavor profiles', 'вкусовой профиль', 'profile', 'профиль'],
    dice: ['dice', 'кости', 'кубики', 'кубы', 'pool'],
    strength: ['strength', 'сила', 'flavor strength', 'сила вкуса', 'intensity', 'интенсивность', 'potency'],
    property: [
      ...['property', 'properties', 'feature', 'features', 'feature text', 'feature description', 'effect', 'effects'],
      ...['special', 'свойство', 'свойства', 'особенность', 'особенности', 'эффект', 'особое свойство'],
    ],
    propertyName: ['feature name', 'property name', 'название свойства'],
    note: [...NOTE_HEADERS, 'description', 'описание'],
    tags: TAG_HEADERS,
  },
  unranked: FLAVORS,
  repeatable: ['flavors', 'profile', 'dice', 'strength', 'property', 'propertyName', 'note', 'tags'],
  title: 'name',
  listKeys: ['ingredients', 'pantry', 'ингредиенты', 'кладовая', 'harvests', 'harvest', 'creatures', 'adversaries'],
  groupKeys: [...HARVEST_KEYS, 'items'],
  typed: { columns: ['name', 'flavors', 'note'], split: splitIngredient },
  isComplete: (columns) => columns.includes('name') && FLAVOR_COLUMNS.some((column) => columns.includes(column)),
  // Rows copied from the middle of an exported sheet.
  withoutHeader({ cells }, delimiter): Column[] | undefined {
    const areStrengths = cells.slice(1).every((cell) => isBlank(cell) || wholeNumber(cell) !== undefined);
    const isEntry = cells.length === 7 && areStrengths && !cells.slice(1).every(isBlank);
    return delimiter === '\t' && isEntry ? ['name', ...FLAVORS] : undefined;
  },
};

/** What a column that was left out may be read as. */
export const PANTRY_CHOICES = ['flavors', 'strength', ...FLAVORS, 'property', 'note', 'tags'] as const;

/** Columns that are known to say nothing of the dish. */
const BOOKKEEPING =
  /^(?:n|no|id|uuid|key|slug|index|sort|unnamed0|номер|пп|noпп|tier|ранг|level|уровень|qty|quantity|count|amount|колво|количество|шт|price|cost|цена|weight|вес|rarity|редкость|quality|total|всего|итого|img|image|icon|folder|type|category|source\w*|(?:created|updated|modified)\w*|(?:core|system)(?:version|id)|default)?$/;

/** What a left-out column seems to hold, if it looks like data. */
function guessColumn({ header, cells }: UnreadColumn): Column | undefined {
  const filled = cells.filter((cell) => !isBlank(cell));
  if (
    BOOKKEEPING.test(foldWord(header)) ||
    filled.every((cell, index) => cell === `${index + 1}` && header.startsWith('#'))
  )
    return undefined;
  if (filled.every((cell) => (wholeNumber(cell) ?? 4) <= 3)) return 'strength';
  if (filled.every((cell) => readFlavors(cell).ok)) return 'flavors';
  return filled.some((cell) => /\p{L}/u.test(cell)) ? 'note' : undefined;
}

/** Strengths under an unknown header, beside only some of the flavors, are a misspelt one. Leaving it out would change the food. */
function misspeltFlavor({ columns, unread }: Table<Column>, layout: Layout<Column>): Refused<PantryCode> | undefined {
  const present = FLAVORS.filter((flavor) => columns.includes(flavor)).length;
  if (present === 0 || present === FLAVORS.length) return undefined;
  const suspect = unread.find((column) => isUndecided(column, layout) && guessColumn(column) === 'strength');
  return (
    suspect && refuse('unknown-flavor-column', undefined, { line: suspect.line, name: suspect.header.slice(0, 80) })
  );
}

/** `Feature name` and `Feature text` are one property. */
function propertyValues(row: Row<Column>): unknown[] {
  const [names, texts] = [valuesOf(row, 'propertyName').map(cellOf), valuesOf(row, 'property')];
  return Array.from({ length: Math.max(names.length, texts.length) }, (_, index) =>
    isBlank(names[index] ?? '') ? texts[index] : { name: names[index], text: texts[index] },
  );
}

function readIngredient(row: Row<Column>, name: string): Result<Ingredient, PantryCode> {
  const flavors = flavorsOf(row);
  if (!flavors.ok) return flavors;
  const properties = readProperties(propertyValues(row));
  if (!properties.ok) return properties;
  const note = readNote(valuesOf(row, 'note'));
  return note.ok
    ? ok(ingredientOf({ name, flavors: flavors.value, note: note.value, properties: properties.value }))
    : note;
}

function readEntry(row: Row<Column>): Result<PantryEntry, PantryCode> {
  const name = readName(row.cells.name);
  if (!name.ok) return name;
  const ingredient = readIngredient(row, name.value);
  if (!ingredient.ok) return ingredient;
  const tags = readTags(valuesOf(row, 'tags'));
  return tags.ok ? ok({ ...ingredient.value, ...(tags.value.length > 0 && { tags: tags.value }) }) : tags;
}

/** The ingredients that a record of a creature or a cooking lists. Their names may be empty. */
export function readIngredientRecords(values: readonly unknown[]): Result<Ingredient[], PantryCode> {
  const named = values.map((value) => ({ line: 0, value: isFields(value) ? { title: '', ...value } : value }));
  const table = readRecordTable(named, PANTRY);
  if (!table.ok) return refuse('unreadable-flavors', undefined, { value: excerpt(cellOf(values)) });
  const ingredients: Ingredient[] = [];
  for (const row of table.value.rows) {
    const name = tidyName(row.cells.name ?? '');
    const ingredient = tooLong(name, LIMITS.name) ?? readIngredient(row, name);
    if (!ingredient.ok) return ingredient;
    ingredients.push(ingredient.value);
  }
  return ok(ingredients);
}

/** Reads ingredients from a sheet, CSV, a typed list, Markdown, JSON or YAML. */
export function readPantry(source: TableSource, options: ReadOptions = {}): Result<Imported<PantryEntry>, PantryCode> {
  const layout = withChoices(PANTRY, options.choices);
  const opened = openTable(source, layout, options.fileName);
  if (!opened.ok) return opened;
  const table = rowsOf(opened.value, layout);
  if (!table.ok) return table;
  const entries = misspeltFlavor(table.value, layout) ?? readEntries(table.value.rows, readEntry);
  return entries.ok ? ok({ entries: entries.value, ...omissionsOf(table.value, layout, guessColumn) }) : entries;
}
