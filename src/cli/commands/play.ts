import { MEGABYTE } from '../../formats/plain-text.ts';
import { playFile } from '../../formats/play/play-file.ts';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { phrases } from '../../text/phrases.ts';
import { print, Refused, type Register } from '../action.ts';
import { loadPack } from '../load-pack.ts';
import { readInput } from '../read-input.ts';

const words = phrases({
  en: {
    about: 'play a game that is written down in a file',
    file: 'a play file in YAML or JSON, or - for standard input',
    pack: 'a Wastes pack to play with: a file or a folder',
    examples: '\nExamples:\n  prival play examples/three-days.yaml\n  prival play examples/supper.yaml --json',
  },
  ru: {
    about: 'разыграть партию, записанную в файле',
    file: 'файл партии в YAML или JSON; «-» — стандартный ввод',
    pack: 'свой набор для «Пустошей»: файл или папка',
    examples: '\nПримеры:\n  prival play examples/three-days.yaml\n  prival play examples/supper.yaml --json',
  },
});

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  program
    .command('play')
    .description(say.about)
    .argument('<file>', say.file)
    .option('--pack <path>', say.pack)
    .addHelpText('after', say.examples)
    .action(async (file: string, options: { pack?: string }) => {
      const source = await readInput(file, MEGABYTE, terminal);
      const own = options.pack === undefined ? undefined : await loadPack(options.pack, terminal);
      const played = playFile(source, { language: terminal.language, pack: () => own ?? standardPack() });
      if (!played.ok) throw new Refused(played.error);
      print({ json: played.result, text: played.text }, terminal);
    });
};
