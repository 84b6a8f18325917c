import { phrases } from '../text/phrases.ts';

export const helpWords = phrases({
  en: {
    about: 'Prival runs two sets of tabletop survival rules: Feast and the Wastes.',
    json: 'print one JSON value',
    lang: 'ru or en; by default, the language of the locale',
    version: 'print the version',
    help: 'show help',
    examples: `
Examples:
  prival serve                    start the app on this computer
  prival roll 2d6+1               roll dice
  prival odds "2d4 d6 3d20"       what a pot is worth
  prival play three-days.yaml     play a game written in a file
  prival cook --help              more about one command`,
    seeHelp: 'See prival --help.',
    failed: (cause: string): string => `The command failed: ${cause}`,
    parserText: (text: string): string => text,
  },
  ru: {
    about: '«Привал» ведёт две настольные игры о выживании: «Пир» и «Пустоши».',
    json: 'вывести одно значение JSON',
    lang: 'ru или en; по умолчанию — язык системы',
    version: 'показать версию',
    help: 'показать справку',
    examples: `
Примеры:
  prival serve                    запустить приложение на этом компьютере
  prival roll 2к6+1               бросить кости
  prival odds "2к4 к6 3к20"       узнать, чего стоит котёл
  prival play three-days.yaml     разыграть партию из файла
  prival cook --help              подробнее об одной команде`,
    seeHelp: 'Справка: prival --help.',
    failed: (cause: string): string => `Команда не выполнена: ${cause}`,
    parserText: (text: string): string =>
      PARSER_RUSSIAN.reduce((said, [english, russian]) => said.replace(english, russian), text),
  },
});

/** Commander has no translations, so its headings and complaints are matched as it writes them. */
const PARSER_RUSSIAN: readonly (readonly [RegExp, string])[] = [
  [/^Usage:/m, 'Вызов:'],
  [/^Arguments:/m, 'Аргументы:'],
  [/^Options:/m, 'Параметры:'],
  [/^Commands:/m, 'Команды:'],
  [/\[options\]/g, '[параметры]'],
  [/\[command\]/g, '[команда]'],
  [/\(choices:/g, '(варианты:'],
  [/\bdefault:/g, 'по умолчанию:'],
  [/^error: unknown command/, 'ошибка: нет команды'],
  [/^error: unknown option/, 'ошибка: нет параметра'],
  [/^error: missing required argument/, 'ошибка: не хватает аргумента'],
  [/^error: option ('.*') argument missing/, 'ошибка: у параметра $1 нет значения'],
  [/^error: required option ('.*') not specified/, 'ошибка: не указан обязательный параметр $1'],
  [/^error: option ('.*') argument ('.*') is invalid\./, 'ошибка: значение $2 не подходит параметру $1.'],
  [
    /^error: command-argument value ('.*') is invalid for argument ('.*')\./,
    'ошибка: значение $1 не подходит аргументу $2.',
  ],
  [
    /^error: too many arguments.* Expected (\d+) arguments? but got (\d+)/,
    'ошибка: лишние аргументы: нужно $1, указано $2',
  ],
  [/Allowed choices are/, 'Допустимые значения:'],
  [/\(Did you mean (?:one of )?/, '(Может быть, '],
];
