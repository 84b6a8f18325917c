import { Option } from 'commander';
import { BOOK_REFUSALS } from '../../formats/books/books.words.ts';
import { EXPORT_FORMATS, type ExportFormat, writePantry } from '../../formats/books/export.ts';
import { PANTRY, PANTRY_CHOICES, readPantry } from '../../formats/books/pantry-file.ts';
import { propertyCell } from '../../formats/books/property-text.ts';
import { flavorsText } from '../../text/feast/terms.ts';
import { enCount, phrases, ruCount } from '../../text/phrases.ts';
import { orRefuse, type Register } from '../action.ts';
import { printRead, readTableInput, type TableFlags, withTableFlags } from '../read-table.ts';

const words = phrases({
  en: {
    description: 'read a list of ingredients for the Feast',
    file: 'a workbook, CSV, a typed list, JSON, YAML or Markdown; - is standard input',
    to: 'write the list out in this format',
    examples: '\nExamples:\n  prival pantry pantry.csv\n  prival pantry pantry.csv --to md',
    total: (count: number): string => `${enCount(count, 'ingredient')}.`,
    unread: (headers: string): string => `Columns left out: ${headers}.`,
  },
  ru: {
    description: 'прочитать список ингредиентов для «Пира»',
    file: 'книга Excel, CSV, простой список, JSON, YAML или Markdown; «-» — стандартный ввод',
    to: 'вывести список в этом формате',
    examples: '\nПримеры:\n  prival pantry кладовая.csv\n  prival pantry кладовая.csv --to md',
    total: (count: number): string => `${ruCount(count, 'ингредиент', 'ингредиента', 'ингредиентов')}.`,
    unread: (headers: string): string => `Пропущены столбцы: ${headers}.`,
  },
});

export const register: Register = (program, terminal) => {
  const { language } = terminal;
  const say = words[language];
  withTableFlags(program.command('pantry'), PANTRY_CHOICES, terminal)
    .description(say.description)
    .argument('<file>', say.file)
    .addOption(new Option('--to <format>', say.to).choices(EXPORT_FORMATS))
    .addHelpText('after', say.examples)
    .action(async (file: string, flags: TableFlags & { to?: ExportFormat }) => {
      const input = await readTableInput(file, PANTRY, flags, terminal);
      const read = orRefuse(readPantry(input.source, input.options), BOOK_REFUSALS, terminal);
      const { entries, unread } = read;
      const lines = [
        ...entries.flatMap(({ name, flavors, properties = [] }) => [
          `${name}: ${flavorsText(flavors, language)}`,
          ...properties.map((property) => `  ${propertyCell(property, language)}`),
        ]),
        say.total(entries.length),
        ...(unread.length > 0 ? [say.unread(unread.join(', '))] : []),
      ];
      const text = flags.to ? writePantry(entries, flags.to, language).replace(/\n$/, '') : lines.join('\n');
      const ingredients = entries.map(({ name, flavors, properties }) => ({ name, flavors, properties }));
      printRead({ json: { ingredients }, text }, input, read, terminal);
    });
};
