import { type Command, InvalidArgumentError } from 'commander';
import type { Omissions, ReadOptions } from '../formats/books/omissions.ts';
import { foldWord } from '../formats/table/cells.ts';
import type { Choices, Layout } from '../formats/table/layout.ts';
import { fittingSheets, MAX_IMPORT_BYTES, sheetsOf, type TableSource } from '../formats/table/table.ts';
import { TABLE_REFUSALS } from '../formats/table/table.words.ts';
import { phrases } from '../text/phrases.ts';
import { type Output, orRefuse, print, Refused, type Terminal } from './action.ts';
import { readInput } from './read-input.ts';

// What the commands that read a table share: a workbook's sheet, the meaning of a column, and warnings.

const SKIP = 'skip';

const words = phrases({
  en: {
    sheet: 'the sheet of a workbook, by name or number',
    column: (kinds: string): string => `read a column as one of: ${kinds}`,
    badColumn: (kinds: string): string => `Write it as "Header=kind", with one of: ${kinds}.`,
    noSheet: (name: string, sheets: string): string =>
      `The workbook has no sheet “${name}” with anything on it. It has: ${sheets}.`,
    notWorkbook: 'Only a workbook has sheets.',
    otherSheets: (read: string, others: string): string =>
      `The sheet “${read}” was read. These fit too: ${others}. Choose one with --sheet.`,
    doubt: (header: string, sample: string, guess: string): string =>
      `The column “${header}” (“${sample}”) looks like data, and was left out. Give --column "${header}=${guess}" to read it, or --column "${header}=${SKIP}".`,
    leftOut: (names: string): string => `Left out: ${names}.`,
  },
  ru: {
    sheet: 'лист книги Excel: название или номер',
    column: (kinds: string): string => `прочитать столбец как одно из: ${kinds}`,
    badColumn: (kinds: string): string => `Запишите так: "Заголовок=вид", где вид — одно из: ${kinds}.`,
    noSheet: (name: string, sheets: string): string =>
      `В книге нет заполненного листа «${name}». Есть листы: ${sheets}.`,
    notWorkbook: 'Листы бывают только в книге Excel.',
    otherSheets: (read: string, others: string): string =>
      `Прочитан лист «${read}». Подходят и другие: ${others}. Выбрать лист можно через --sheet.`,
    doubt: (header: string, sample: string, guess: string): string =>
      `Столбец «${header}» («${sample}») похож на данные, но пропущен. Чтобы прочитать его, укажите --column "${header}=${guess}", чтобы пропустить — --column "${header}=${SKIP}".`,
    leftOut: (names: string): string => `Пропущено: ${names}.`,
  },
});

export interface TableFlags {
  readonly sheet?: string;
  readonly column?: Choices;
}

export interface TableInput {
  readonly source: TableSource;
  readonly options: ReadOptions;
  readonly warnings: readonly string[];
}

export function withTableFlags(command: Command, columns: readonly string[], { language }: Terminal): Command {
  const say = words[language];
  const kinds = [...columns, SKIP];
  const addChoice = (text: string, given: Choices | undefined): Choices => {
    const sign = text.lastIndexOf('=');
    const kind = text.slice(sign + 1).trim();
    if (sign < 1 || !kinds.includes(kind)) throw new InvalidArgumentError(say.badColumn(kinds.join(', ')));
    return new Map(given).set(text.slice(0, sign), kind === SKIP ? null : kind);
  };
  return command
    .option('--sheet <name>', say.sheet)
    .option('--column <header=kind>', say.column(kinds.join(', ')), addChoice);
}

/** Reads a file. Of a workbook it takes the sheet that was asked for, or else the first that fits the layout. */
export async function readTableInput<Column extends string>(
  file: string,
  layout: Layout<Column>,
  flags: TableFlags,
  terminal: Terminal,
): Promise<TableInput> {
  const say = words[terminal.language];
  const options = { fileName: file === '-' ? undefined : file, choices: flags.column };
  const bytes = await readInput(file, MAX_IMPORT_BYTES, terminal);
  const sheets = orRefuse(await sheetsOf(bytes), TABLE_REFUSALS, terminal) ?? [];
  const asked = flags.sheet;
  if (asked !== undefined) {
    const sheet =
      sheets.find(({ name }) => name === asked) ??
      sheets.find(({ name }) => foldWord(name) === foldWord(asked)) ??
      sheets.find(({ number }) => `${number}` === asked);
    if (sheet) return { source: sheet, options, warnings: [] };
    const names = sheets.map(({ name }) => name).join(', ');
    throw new Refused({ code: 'no-such-sheet', message: names ? say.noSheet(asked, names) : say.notWorkbook });
  }
  const [first = sheets[0], ...others] = fittingSheets(sheets, layout, flags.column);
  const warnings =
    first && others.length > 0 ? [say.otherSheets(first.name, others.map(({ name }) => name).join(', '))] : [];
  return { source: first ?? bytes, options, warnings };
}

/** Warnings go to standard error, so that they stay out of a file that is being written, and into the JSON. */
export function printRead(
  output: Output & { readonly json: object },
  input: TableInput,
  { doubts, leftOut }: Omissions,
  terminal: Terminal,
): void {
  const say = words[terminal.language];
  const warnings = [
    ...input.warnings,
    ...doubts.map(({ header, sample, guess }) => say.doubt(header, sample, guess)),
    ...(leftOut.length > 0 ? [say.leftOut(leftOut.join('; '))] : []),
  ];
  print({ ...output, json: { ...output.json, ...(warnings.length > 0 && { warnings }) } }, terminal);
  for (const warning of warnings) process.stderr.write(`${warning}\n`);
}
