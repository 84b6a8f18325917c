import { packFileJsonSchema } from '../../formats/wastes-pack/json-schema.ts';
import { STANDARD_PACK_FOLDER } from '../../formats/wastes-pack/standard.ts';
import { enCount, phrases, ruCount } from '../../text/phrases.ts';
import { textIn } from '../../wastes/ruleset/index.ts';
import { print, type Register } from '../action.ts';
import { loadPack } from '../load-pack.ts';

const COUNTED = ['stories', 'creatures', 'items', 'recipes', 'structures', 'aims'] as const;
type Tally = Readonly<Record<(typeof COUNTED)[number], number>>;

const words = phrases({
  en: {
    description: 'tools for the authors of Wastes packs',
    check: 'check a pack, and name the file, line and cause of each problem',
    path: 'a YAML or JSON file, a folder of them, or - for standard input; the standard pack if left out',
    schema: 'print the JSON Schema of a pack’s file, for an editor',
    examples:
      '\nExamples:\n  prival pack check my-pack.yaml\n  prival pack check my-pack/ --json\n  prival pack schema > wastes.schema.json',
    sound: (name: string, tally: Tally): string =>
      `“${name}” has no problems. It plays with ${[
        enCount(tally.stories, 'Story', 'Stories'),
        enCount(tally.creatures, 'creature'),
        enCount(tally.items, 'item'),
        enCount(tally.recipes, 'recipe'),
        enCount(tally.structures, 'structure'),
      ].join(', ')} and ${enCount(tally.aims, 'aim')}.`,
  },
  ru: {
    description: 'инструменты для авторов наборов к «Пустошам»',
    check: 'проверить набор и назвать файл, строку и причину каждой ошибки',
    path: 'файл YAML или JSON, папка с ними или «-» — стандартный ввод; если не указан — стандартный набор',
    schema: 'вывести JSON Schema файла набора, для редактора',
    examples:
      '\nПримеры:\n  prival pack check набор.yaml\n  prival pack check набор/ --json\n  prival pack schema > wastes.schema.json',
    sound: (name: string, tally: Tally): string =>
      `В наборе «${name}» ошибок нет. В игре: ${[
        ruCount(tally.stories, 'История', 'Истории', 'Историй'),
        ruCount(tally.creatures, 'существо', 'существа', 'существ'),
        ruCount(tally.items, 'предмет', 'предмета', 'предметов'),
        ruCount(tally.recipes, 'рецепт', 'рецепта', 'рецептов'),
        ruCount(tally.structures, 'постройка', 'постройки', 'построек'),
      ].join(', ')} и ${ruCount(tally.aims, 'цель', 'цели', 'целей')}.`,
  },
});

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  const command = program
    .command('pack')
    .description(say.description)
    .helpCommand(false)
    .addHelpText('afterAll', say.examples);
  command
    .command('check')
    .description(say.check)
    .argument('[path]', say.path)
    .action(async (path: string = STANDARD_PACK_FOLDER) => {
      const pack = await loadPack(path, terminal);
      const name = textIn(pack.name, terminal.language);
      const tally = Object.fromEntries(COUNTED.map((section) => [section, Object.keys(pack[section]).length])) as Tally;
      print({ json: { name, ...tally, problems: [] }, text: say.sound(name, tally) }, terminal);
    });
  command
    .command('schema')
    .description(say.schema)
    .action(() => {
      const schema = packFileJsonSchema();
      print({ json: schema, text: JSON.stringify(schema, null, 2) }, terminal);
    });
};
