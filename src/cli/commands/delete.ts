import { listedRoster } from '../../campaign/live/listing.ts';
import { deleteCampaign } from '../../campaign/requests/deleting.ts';
import { print, Refused, type Register } from '../action.ts';
import { type DataOptions, dataOption, requireCampaign, requireData, withCampaigns } from '../host/data.ts';
import { examples, hostWords } from '../host/host.words.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  program
    .command('delete')
    .description(say.delete)
    .argument('<campaign>', say.campaignId)
    .option('--yes', say.deleteYes)
    .addOption(dataOption(terminal))
    .addHelpText('after', examples(terminal.language, 'delete 3f9a1c0b7d2e4a65 --yes'))
    .action(async (campaign: string, { data, yes }: DataOptions & { readonly yes?: true }) => {
      requireData(data, terminal);
      const name = await withCampaigns(data, terminal, async (campaigns) => {
        const roster = await listedRoster(campaigns.store, await requireCampaign(campaigns, campaign, terminal));
        if (!yes) throw new Refused({ code: 'unconfirmed', message: say.deleteAsk(roster.name) });
        await deleteCampaign(campaigns, campaign);
        return roster.name;
      });
      print({ json: { campaign, name }, text: say.deleted(name) }, terminal);
    });
};
