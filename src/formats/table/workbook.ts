import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ok, type Result, refuse } from '../../result/result.ts';
import { MEGABYTE } from '../plain-text.ts';
import type { Line } from './cells.ts';

export type WorkbookCode = 'bad-workbook' | 'workbook-too-large';

export interface Sheet {
  readonly name: string;
  /** Its place in the workbook, from 1. */
  readonly number: number;
  /** Numbered as the spreadsheet numbers them. Empty rows are left out. */
  readonly lines: readonly Line[];
}

type Parts = Record<string, Uint8Array>;

const MAX_UNPACKED_BYTES = 32 * MEGABYTE;
const MAX_CELLS = 5_000_000;
/** Deflate packs a thousand to one at best, so a step unpacks 4 MB at most. */
const STEP_BYTES = 4096;

/** The XML of a workbook. It counts the bytes that come out, since the sizes that a zip declares may be false. */
function unpack(bytes: Uint8Array): Parts | undefined {
  const chunks = new Map<string, Uint8Array[]>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const own: Uint8Array[] = [];
    chunks.set(file.name, own);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      own.push(chunk);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_BYTES) return undefined;
  }
  return Object.fromEntries([...chunks].map(([name, own]) => [name, joined(own)]));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The library fills the whole rectangle up to a sheet's farthest value, however few bytes named that cell. */
function cellsSpanned(xml: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [, letters = '', digits, isEmpty] of xml.matchAll(/\sr\s?=\s?["']([A-Z]*)(\d+)["']([^<>]{0,99}\/>)?/g)) {
    lastRow = Math.max(lastRow, Number(digits));
    if (letters === '' || isEmpty) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return lastRow + rows * columns;
}

/** The library reads `#REF!` as an empty cell, which would silently change a strength. */
function withErrorsAsText(xml: string): string {
  return xml.replace(/(<(?:\w+:)?c\s[^<>]{0,99}\bt=["'])e(?=["'])/g, '$1str');
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return String(value ?? '')
    .replace(/\r\n?/g, '\n')
    .trim()
    .normalize('NFC');
}

/** The sheets of an `.xlsx` workbook. A formula gives the value that was saved with it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[], WorkbookCode>> {
  try {
    const parts = unpack(bytes);
    const texts = Object.entries(parts ?? {}).map(([name, part]) => [name, strFromU8(part)] as const);
    if (!parts || texts.reduce((sum, [, xml]) => sum + cellsSpanned(xml), 0) > MAX_CELLS)
      return refuse('workbook-too-large', undefined, { limit: MAX_UNPACKED_BYTES / MEGABYTE, cells: MAX_CELLS / 1e6 });
    // The library takes only a zip, and would inflate the original with no bound.
    const sheets = await readXlsxFile(
      zipSync(Object.fromEntries(texts.map(([name, xml]) => [name, strToU8(withErrorsAsText(xml))])), { level: 0 })
        .buffer as ArrayBuffer,
    );
    return ok(
      sheets.map(({ sheet, data }, place) => ({
        name: sheet,
        number: place + 1,
        lines: data.flatMap((row, index) =>
          row.some((value) => value !== null) ? [{ line: index + 1, cells: row.map(cellText) }] : [],
        ),
      })),
    );
  } catch {
    return refuse('bad-workbook');
  }
}
