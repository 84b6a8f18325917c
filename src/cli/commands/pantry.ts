import { Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat, writePantry } from '../../formats/library/export.ts';
import { LIBRARY_REFUSALS } from '../../formats/library/library.words.ts';
import { readPantry } from '../../formats/library/pantry-file.ts';
import { MAX_IMPORT_BYTES } from '../../formats/table/table.ts';
import { flavorsText } from '../../text/feast/terms.ts';
import { enCount, phrases, ruCount } from '../../text/phrases.ts';
import { orRefuse, print, type Register } from '../action.ts';
import { readInput } from '../read-input.ts';

const words = phrases({
  en: {
    description: 'read a list of ingredients for the Feast',
    file: 'CSV, JSON, YAML or a Markdown table; - is standard input',
    to: 'write the list out in this format',
    examples: '\nExamples:\n  prival pantry pantry.csv\n  prival pantry pantry.csv --to md',
    total: (count: number): string => `${enCount(count, 'ingredient')}.`,
    unread: (headers: string): string => `Columns left out: ${headers}.`,
  },
  ru: {
    description: 'прочитать список ингредиентов для «Пира»',
    file: 'CSV, JSON, YAML или таблица Markdown; «-» — стандартный ввод',
    to: 'вывести список в этом формате',
    examples: '\nПримеры:\n  prival pantry кладовая.csv\n  prival pantry кладовая.csv --to md',
    total: (count: number): string => `${ruCount(count, 'ингредиент', 'ингредиента', 'ингредиентов')}.`,
    unread: (headers: string): string => `Пропущены столбцы: ${headers}.`,
  },
});

export const register: Register = (program, terminal) => {
  const { language } = terminal;
  const say = words[language];
  program
    .command('pantry')
    .description(say.description)
    .argument('<file>', say.file)
    .addOption(new Option('--to <format>', say.to).choices(EXPORT_FORMATS))
    .addHelpText('after', say.examples)
    .action(async (file: string, { to }: { to?: ExportFormat }) => {
      const bytes = await readInput(file, MAX_IMPORT_BYTES, terminal);
      const { entries, unread } = orRefuse(readPantry(bytes), LIBRARY_REFUSALS, terminal);
      const lines = [
        ...entries.map(({ name, flavors }) => `${name}: ${flavorsText(flavors, language)}`),
        say.total(entries.length),
        ...(unread.length > 0 ? [say.unread(unread.join(', '))] : []),
      ];
      const text = to ? writePantry(entries, to, language).replace(/\n$/, '') : lines.join('\n');
      print({ json: { ingredients: entries.map(({ name, flavors }) => ({ name, flavors })) }, text }, terminal);
    });
};
