import { backUp } from '../../store/backup.ts';
import { placeOf } from '../../store/open.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, refusing, requireData } from '../host/data.ts';
import { requireUnused } from '../host/files.ts';
import { examples, hostWords } from '../host/host.words.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  program
    .command('backup')
    .description(say.backup)
    .argument('[file]', say.backupFile)
    .addOption(dataOption(terminal))
    .addHelpText('after', examples(terminal.language, 'backup', 'backup friday.db --data /var/lib/prival'))
    .action(async (named: string | undefined, { data }: DataOptions) => {
      const file = named ?? `prival-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.db`;
      requireData(data, terminal);
      requireUnused(file, terminal);
      const { campaigns, events } = await refusing(terminal, `${placeOf(data)} → ${file}`, () => backUp(data, file));
      print(
        { json: { file, campaigns, events }, text: `${say.backedUp(file)}: ${say.counts(campaigns, events)}` },
        terminal,
      );
    });
};
