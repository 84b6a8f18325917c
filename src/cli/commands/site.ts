import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { phrases } from '../../text/phrases.ts';
import { print, Refused, type Register } from '../action.ts';
import { examples } from '../host/host.words.ts';

const BUILT = fileURLToPath(new URL('../../../dist', import.meta.url));
/** The Open Font License asks that its text travel with the fonts. */
const LICENCES = ['LICENSE-Alegreya.txt', 'LICENSE-Inter.txt'];

const words = phrases({
  en: {
    about: 'write the edition that needs no server, as files for any static host',
    folder: 'a new or empty folder, or one that holds an earlier site',
    notBuilt: 'The site has not been built. Run npm run build.',
    taken: (folder: string): string => `${folder} holds something else, and was left as it is. Name an empty folder.`,
    written: (folder: string): string => `The site is in ${folder}. Put its files on any static host that has HTTPS.`,
  },
  ru: {
    about: 'записать версию без сервера: файлы для любого статического хостинга',
    folder: 'новая или пустая папка либо папка с прежней версией сайта',
    notBuilt: 'Сайт не собран. Выполните npm run build.',
    taken: (folder) => `В ${folder} уже лежит что-то другое; там ничего не изменилось. Укажите пустую папку.`,
    written: (folder) => `Сайт записан в ${folder}. Выложите эти файлы на любой статический хостинг с HTTPS.`,
  },
});

/** A repository's own hidden files do not count. */
function isFree(folder: string): boolean {
  if (!existsSync(folder)) return true;
  if (!statSync(folder).isDirectory()) return false;
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.length === 0 || ['release.json', 'sw.js'].every((name) => names.includes(name));
}

export const register: Register = (program, terminal) => {
  const say = words[terminal.language];
  program
    .command('site')
    .description(say.about)
    .argument('[folder]', say.folder, 'site')
    .addHelpText('after', examples(terminal.language, 'site', 'site public/prival'))
    .action((named: string) => {
      const folder = resolve(named);
      if (!existsSync(join(BUILT, 'site', 'index.html')))
        throw new Refused({ code: 'no-web-app', message: say.notBuilt });
      if (!isFree(folder)) throw new Refused({ code: 'file-exists', message: say.taken(folder) });
      // An earlier release's scripts stay, as tabs that are still open may ask for them.
      cpSync(join(BUILT, 'site'), folder, { recursive: true });
      for (const name of LICENCES) cpSync(join(BUILT, name), join(folder, name));
      // Or GitHub Pages would leave out the files whose names start with an underscore.
      writeFileSync(join(folder, '.nojekyll'), '');
      print({ json: { folder }, text: say.written(folder) }, terminal);
    });
};
