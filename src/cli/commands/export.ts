import { writeFile } from 'node:fs/promises';
import { exportWhole } from '../../campaign/transfer/export.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, requireCampaign, requireData, withCampaigns } from '../host/data.ts';
import { requireUnused } from '../host/files.ts';
import { examples, hostWords } from '../host/host.words.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  program
    .command('export')
    .description(say.export)
    .argument('<campaign>', say.campaignId)
    .argument('<file>', say.backupFile)
    .addOption(dataOption(terminal))
    .addHelpText('after', examples(terminal.language, 'export 3f9a1c0b7d2e4a65 wastes.prival.jsonl'))
    .action(async (campaign: string, file: string, { data }: DataOptions) => {
      requireData(data, terminal);
      requireUnused(file, terminal);
      await withCampaigns(data, terminal, async (campaigns) => {
        await requireCampaign(campaigns, campaign, terminal);
        await writeFile(file, (await exportWhole(campaigns, campaign)).text, { flag: 'wx', mode: 0o600 });
      });
      print({ json: { campaign, file }, text: say.backedUp(file) }, terminal);
    });
};
