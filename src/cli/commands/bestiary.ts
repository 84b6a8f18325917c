import { InvalidArgumentError, Option } from 'commander';
import { harvestSize } from '../../feast/model/hunting.ts';
import { nameKey } from '../../feast/model/party.ts';
import { BESTIARY, BESTIARY_CHOICES, readBestiary } from '../../formats/books/bestiary-file.ts';
import { BOOK_REFUSALS, fieldName } from '../../formats/books/books.words.ts';
import { isHitPoints } from '../../formats/books/entries.ts';
import { EXPORT_FORMATS, type ExportFormat, writeBestiary } from '../../formats/books/export.ts';
import { type CharacterDraft, questionsOf, type SheetField } from '../../formats/books/foundry-character.ts';
import { tidyName, wholeNumber } from '../../formats/table/cells.ts';
import type { Language } from '../../game/language.ts';
import { ok, refuse } from '../../result/result.ts';
import { enCount, phrases, ruCount } from '../../text/phrases.ts';
import { orRefuse, type Register } from '../action.ts';
import { printRead, readTableInput, type TableFlags, withTableFlags } from '../read-table.ts';

const words = phrases({
  en: {
    description: 'read a list of creatures, and say how many ingredients each yields',
    file: 'a workbook, CSV, a typed list, JSON, Markdown or Foundry VTT actors; - is standard input',
    to: 'write the list out in this format',
    hp: 'the maximum Hit Points of a creature whose export lacks them',
    badHp: 'Write it as "Name=8".',
    examples:
      '\nExamples:\n  prival bestiary adversaries.csv\n  prival bestiary fvtt-Actor-bog-toad.json --hp "Bog Toad=8"',
    creature: (hp: number, count: number): string => `${enCount(hp, 'Hit Point')}, ${enCount(count, 'ingredient')}`,
    total: (count: number): string => `${enCount(count, 'creature')}.`,
    character: 'a character',
    unknown: 'not in the file',
  },
  ru: {
    description: 'прочитать список существ и узнать, сколько ингредиентов даёт каждое',
    file: 'книга Excel, CSV, простой список, JSON, Markdown или актёры Foundry VTT; «-» — стандартный ввод',
    to: 'вывести список в этом формате',
    hp: 'максимум Здоровья существа, если в экспорте его нет',
    badHp: 'Запишите так: "Имя=8".',
    examples: '\nПримеры:\n  prival bestiary противники.csv\n  prival bestiary fvtt-Actor-zhaba.json --hp "Жаба=8"',
    creature: (hp: number, count: number): string =>
      `Здоровье ${hp}, ${ruCount(count, 'ингредиент', 'ингредиента', 'ингредиентов')}`,
    total: (count: number): string => `${ruCount(count, 'существо', 'существа', 'существ')}.`,
    character: 'персонаж',
    unknown: 'в файле нет',
  },
});

type GivenHitPoints = ReadonlyMap<string, number>;

function characterLines(draft: CharacterDraft, language: Language): string[] {
  const unknown = questionsOf(draft);
  const fields = Object.entries(draft.numbers) as [SheetField, number | undefined][];
  return [
    `${draft.name}: ${words[language].character}`,
    ...fields.map(
      ([field, value]) =>
        `  ${fieldName(field, language)}: ${unknown.includes(field) ? words[language].unknown : value}`,
    ),
  ];
}

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  const addHitPoints = (text: string, given: GivenHitPoints | undefined): GivenHitPoints => {
    const sign = text.lastIndexOf('=');
    const hp = wholeNumber(text.slice(sign + 1));
    if (sign < 1 || !isHitPoints(hp)) throw new InvalidArgumentError(say.badHp);
    return new Map(given).set(nameKey(tidyName(text.slice(0, sign))), hp);
  };
  withTableFlags(program.command('bestiary'), BESTIARY_CHOICES, terminal)
    .description(say.description)
    .argument('<file>', say.file)
    .option('--hp <name=number>', say.hp, addHitPoints)
    .addOption(new Option('--to <format>', say.to).choices(EXPORT_FORMATS))
    .addHelpText('after', say.examples)
    .action(async (file: string, flags: TableFlags & { hp?: GivenHitPoints; to?: ExportFormat }) => {
      const input = await readTableInput(file, BESTIARY, flags, terminal);
      const read = orRefuse(readBestiary(input.source, input.options), BOOK_REFUSALS, terminal);
      const whole = read.creatures.map((creature) => {
        const { name } = creature;
        const known = creature.hp ?? flags.hp?.get(nameKey(name));
        const hp = orRefuse(known ? ok(known) : refuse('hp-unknown', 'F4.1', { name }), BOOK_REFUSALS, terminal);
        return { ...creature, hp };
      });
      const creatures = whole.map(({ name, hp }) => ({ name, hp, ingredients: harvestSize(hp) }));
      const characters = read.characters.map((draft) => ({
        name: draft.name,
        ...draft.numbers,
        unknown: questionsOf(draft),
      }));
      const lines = [
        ...creatures.map(({ name, hp, ingredients }) => `${name}: ${say.creature(hp, ingredients)}`),
        ...(creatures.length > 0 || characters.length === 0 ? [say.total(creatures.length)] : []),
        ...read.characters.flatMap((draft) => characterLines(draft, terminal.language)),
      ];
      const text = flags.to ? writeBestiary(whole, flags.to, terminal.language).replace(/\n$/, '') : lines.join('\n');
      printRead({ json: { creatures, ...(characters.length > 0 && { characters }) }, text }, input, read, terminal);
    });
};
