import { restore } from '../../store/backup.ts';
import { placeOf } from '../../store/open.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, refusing, withStore } from '../host/data.ts';
import { withFile } from '../host/files.ts';
import { examples, hostWords } from '../host/host.words.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  program
    .command('restore')
    .description(say.restore)
    .argument('<file>', say.restoreFile)
    .addOption(dataOption(terminal))
    .addHelpText(
      'after',
      examples(
        terminal.language,
        'restore friday.db --data restored',
        'restore friday.db --data postgres://prival@localhost/prival',
      ),
    )
    .action(async (file: string, { data }: DataOptions) => {
      const place = placeOf(data);
      const { campaigns, events } = await withFile(file, terminal, (path) =>
        withStore(data, terminal, (store) => refusing(terminal, `${file} → ${place}`, () => restore(path, store))),
      );
      print(
        { json: { data: place, campaigns, events }, text: `${say.restored(place)}: ${say.counts(campaigns, events)}` },
        terminal,
      );
    });
};
