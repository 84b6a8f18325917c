import { ok, type Result, refuse } from '../../dice/result.ts';
import { decodeText, type Source } from '../decode.ts';
import { MEGABYTE } from '../plain-text.ts';
import { looksLikeJson, readYaml, type SourceDocument, type YamlCode } from '../yaml.ts';
import type { Layout, Table } from './layout.ts';
import type { RecordTableCode } from './record-table.ts';
import { readTextTable, type TextTableCode } from './text-table.ts';

export type TableCode = YamlCode | TextTableCode | RecordTableCode;

export const MAX_IMPORT_BYTES: number = 4 * MEGABYTE;

const YAML_LINE = /^(?:---|- |[\p{L}_]+: *(?:\[.*)?$)/mu;

export type Opened<Column extends string> = { readonly table: Table<Column> } | { readonly document: SourceDocument };

/** Tells a table from JSON or YAML by what is in the file, since names and pasted text say nothing. */
export function openTable<Column extends string>(
  source: Source,
  layout: Layout<Column>,
): Result<Opened<Column>, TableCode> {
  const decoded = decodeText(source, MAX_IMPORT_BYTES);
  if (!decoded.ok) return decoded;
  const text = decoded.value;
  if (text.trim() === '') return refuse('empty-file');
  if (!looksLikeJson(text)) {
    const table = readTextTable(text, layout);
    if (table.ok) return ok({ table: table.value });
    if (table.refusal.code !== 'no-header' || !YAML_LINE.test(text)) return table;
  }
  const document = readYaml(text, looksLikeJson(text) ? MAX_IMPORT_BYTES : MEGABYTE);
  return document.ok ? ok({ document: document.value }) : document;
}
