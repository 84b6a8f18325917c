import { ok, type Result, refuse } from '../../result/result.ts';
import { decodeText, type Source } from '../decode.ts';
import { MEGABYTE, tooLarge } from '../plain-text.ts';
import { looksLikeJson, readYaml, type SourceDocument, type YamlCode } from '../yaml.ts';
import { findHeader, impliedHeader, readGrid } from './grid.ts';
import { type Choices, headerMatcher, type Layout, type Table, withChoices } from './layout.ts';
import { readNotes } from './notes.ts';
import { type RecordTableCode, readRecordTable, recordsOf } from './record-table.ts';
import { readTextTable, type TextTableCode } from './text-table.ts';
import { readTypedList, type TypedListCode } from './typed-list.ts';
import type { Sheet, WorkbookCode } from './workbook.ts';

export type TableCode = YamlCode | TextTableCode | RecordTableCode | TypedListCode | WorkbookCode;

export const MAX_IMPORT_BYTES: number = 4 * MEGABYTE;

/** A file, pasted text, or one sheet of a workbook. */
export type TableSource = Source | Sheet;

export type Opened<Column extends string> = { readonly table: Table<Column> } | { readonly document: SourceDocument };

/** The first bytes of a zip, and of an `.xls` or a workbook with a password. */
const WORKBOOK_MARKS = ['80,75,3,4', '208,207,17,224'];
const YAML_LINE = /^(?:---|- |[\p{L}_ ]+: *(?:[[{].*)?$)/mu;

/** A workbook's sheets that hold anything; undefined for any other file, which does not load the workbook reader. */
export async function sheetsOf(bytes: Uint8Array): Promise<Result<readonly Sheet[] | undefined, TableCode>> {
  if (!WORKBOOK_MARKS.includes(bytes.subarray(0, 4).join())) return ok(undefined);
  if (bytes.length > MAX_IMPORT_BYTES) return tooLarge(MAX_IMPORT_BYTES);
  const sheets = await (await import('./workbook.ts')).readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const filled = sheets.value.filter(({ lines }) => lines.length > 0);
  return filled.length > 0 ? ok(filled) : refuse('empty-file');
}

/** The sheets that have this layout's header, or else those that can be read without one. */
export function fittingSheets<Column extends string>(
  sheets: readonly Sheet[],
  base: Layout<Column>,
  choices?: Choices,
): Sheet[] {
  const layout = withChoices(base, choices);
  const headed = sheets.filter(({ lines }) => findHeader(lines, layout));
  return headed.length > 0 ? headed : sheets.filter((sheet) => readSheet(sheet, layout).ok);
}

function readSheet<Column extends string>({ lines }: Sheet, layout: Layout<Column>): Result<Table<Column>, TableCode> {
  const header = findHeader(lines, layout) ?? impliedHeader(lines, '\t', layout);
  if (header) return readGrid(lines, header, layout);
  const typed: string[] = [];
  for (const { line, cells } of lines) typed[line - 1] = cells.join('\t').replaceAll('\n', ', ');
  return readTypedList(typed.join('\n'), layout) ?? refuse('no-header', undefined, { table: layout.id });
}

/** YAML gives a name under its key, or indents some other field. A list typed with colons does neither. */
function hasYamlKeys<Column extends string>(text: string, layout: Layout<Column>): boolean {
  const match = headerMatcher(layout);
  return [...text.slice(0, 16_384).matchAll(/^([ \u00a0\t]*)(-\s+)?\{?"?([\p{L}_ ]{1,40})"?:[ \u00a0]+\S/gmu)].some(
    ([, indent, bullet, key = '']) => {
      const column = match(key)?.column;
      return column !== undefined && (column === layout.title || (indent !== '' && !bullet));
    },
  );
}

function openText<Column extends string>(
  text: string,
  layout: Layout<Column>,
  fileName?: string,
): Result<Opened<Column>, TableCode> {
  const asTable = (table: Result<Table<Column>, TableCode>): Result<Opened<Column>, TableCode> =>
    table.ok ? ok({ table: table.value }) : table;
  const asDocument = (maxBytes: number): Result<Opened<Column>, TableCode> => {
    const document = readYaml(text, maxBytes);
    return document.ok ? ok({ document: document.value }) : document;
  };
  if (looksLikeJson(text)) return asDocument(MAX_IMPORT_BYTES);
  const table = readTextTable(text, layout);
  if (table.ok || table.refusal.code !== 'no-header') return asTable(table);
  if (text.length > MEGABYTE) return tooLarge(MEGABYTE);

  const hasBlocks = /^\s*---\s*\n[\s\S]*\n---|\n(?:```|~~~)|^```/.test(text.trimStart());
  if (!hasBlocks && hasYamlKeys(text, layout)) {
    const document = asDocument(MEGABYTE);
    // "Name: …" and "HP: …" typed for one entry after another are stat blocks, though YAML sees repeated keys.
    if (document.ok || document.refusal.code !== 'duplicate-key' || /^[ -]+\S/m.test(text)) return document;
  }
  const notes = readNotes(text, layout, fileName);
  if (!notes.ok) return notes;
  if (notes.value.records.length > 0) {
    const read = readRecordTable(notes.value.records, layout);
    return read.ok ? ok({ table: { ...read.value, leftOut: notes.value.leftOut } }) : read;
  }
  const typed = hasBlocks && hasYamlKeys(text, layout) ? undefined : readTypedList(text, layout);
  if (typed) return asTable(typed);
  return YAML_LINE.test(text) && !(hasBlocks && layout.title) ? asDocument(MEGABYTE) : table;
}

/** Tells a table from JSON, YAML, a note or a typed list by what is in it, since names and pasted text say nothing. */
export function openTable<Column extends string>(
  source: TableSource,
  layout: Layout<Column>,
  fileName?: string,
): Result<Opened<Column>, TableCode> {
  if (typeof source === 'object' && 'lines' in source) {
    const table = readSheet(source, layout);
    return table.ok ? ok({ table: table.value }) : table;
  }
  const text = decodeText(source, MAX_IMPORT_BYTES);
  if (!text.ok) return text;
  return text.value.trim() === '' ? refuse('empty-file') : openText(text.value, layout, fileName);
}

/** Whatever was opened, as rows. */
export function rowsOf<Column extends string>(
  file: Opened<Column>,
  layout: Layout<Column>,
): Result<Table<Column>, TableCode> {
  return 'table' in file ? ok(file.table) : readRecordTable(recordsOf(file.document, layout), layout);
}
