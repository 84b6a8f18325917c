import { readExport } from '../../campaign/transfer/file.ts';
import { importCampaign } from '../../campaign/transfer/import.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, withCampaigns } from '../host/data.ts';
import { chunksOf } from '../host/files.ts';
import { examples, hostWords } from '../host/host.words.ts';
import { type LinkOptions, publicUrlOption } from '../host/links.ts';
import { ownersLink } from '../host/owners-link.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  program
    .command('import')
    .description(say.import)
    .argument('<file>', say.exportFile)
    .addOption(dataOption(terminal))
    .addOption(publicUrlOption(terminal))
    .addHelpText('after', examples(terminal.language, 'import wastes.prival.jsonl'))
    .action(async (file: string, options: DataOptions & LinkOptions) => {
      const output = await withCampaigns(options.data, terminal, async (campaigns) => {
        const id = await importCampaign(campaigns, await readExport(chunksOf(file, terminal)));
        const { json, text } = await ownersLink(campaigns, id, options, terminal);
        return { json, text: `${say.imported((await campaigns.open(id)).revision.roster.name)} ${text}` };
      });
      print(output, terminal);
    });
};
