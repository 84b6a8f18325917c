import type { RefusalWords } from '../../text/refusal.ts';
import { FILE_REFUSALS, type FileCode, placed } from '../file.words.ts';
import type { TableCode } from './table.ts';

/** Each kind of table adds the refusals that name its own columns. */
export const TABLE_REFUSALS: RefusalWords<FileCode | Exclude<TableCode, 'no-header' | 'no-list' | 'unreadable-line'>> =
  {
    ...FILE_REFUSALS,
    'bad-workbook': placed(
      () =>
        'this is not an .xlsx workbook, or it is damaged or has a password. Save it as .xlsx or CSV, or paste its rows.',
      () =>
        'это не книга .xlsx, либо она повреждена или защищена паролем. Сохраните её как .xlsx или CSV или вставьте строки.',
    ),
    'workbook-too-large': placed(
      (p) =>
        `the workbook unpacks to more than ${p.limit} MB, or spans more than ${p.cells} million cells. Save the one sheet as CSV.`,
      (p) =>
        `в распакованном виде книга больше ${p.limit} МБ или занимает больше ${p.cells} млн ячеек. Сохраните нужный лист как CSV.`,
    ),
    'bad-quote': placed(
      () => 'a quotation mark is opened here and not properly closed.',
      () => 'здесь открыта кавычка, которая не закрыта как следует.',
    ),
    'repeated-column': placed(
      (p) => `the column “${p.name}” is given twice.`,
      (p) => `столбец «${p.name}» указан дважды.`,
    ),
    'extra-cells': placed(
      (p) => `the row has ${p.found} cells and the header ${p.expected}. Put text with a comma or semicolon in quotes.`,
      (p) =>
        `ячеек в строке: ${p.found}, а в заголовке: ${p.expected}. Текст с запятой или точкой с запятой возьмите в кавычки.`,
    ),
    'cut-short': placed(
      () => 'the file ends in the middle of a row. If nothing is missing, end the row with a line break.',
      () => 'файл обрывается посреди строки. Если ничего не потеряно, добавьте в конце перевод строки.',
    ),
    'too-many-rows': placed(
      (p) => `there are more entries than the limit of ${p.limit}.`,
      (p) => `записей больше допустимых ${p.limit}.`,
    ),
    'too-many-columns': placed(
      (p) => `there are more columns than the limit of ${p.limit}.`,
      (p) => `столбцов больше допустимых ${p.limit}.`,
    ),
  };
