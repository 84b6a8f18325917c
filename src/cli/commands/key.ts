import { issueHostKey } from '../../campaign/requests/keys.ts';
import { linkTo } from '../../server/addresses.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, requireCampaign, requireData, withCampaigns } from '../host/data.ts';
import { examples, hostWords } from '../host/host.words.ts';
import { type LinkOptions, originOf, publicUrlOption } from '../host/links.ts';
import { ownersLink } from '../host/owners-link.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  program
    .command('key')
    .description(say.key)
    .option('--campaign <id>', say.keyCampaign)
    .addOption(dataOption(terminal))
    .addOption(publicUrlOption(terminal))
    .addHelpText('after', examples(terminal.language, 'key', 'key --campaign 3f9a1c0b7d2e4a65'))
    .action(async (options: DataOptions & LinkOptions & { campaign?: string }) => {
      requireData(options.data, terminal);
      const output = await withCampaigns(options.data, terminal, async (campaigns) => {
        if (options.campaign !== undefined) {
          await requireCampaign(campaigns, options.campaign, terminal);
          return ownersLink(campaigns, options.campaign, options, terminal);
        }
        const key = await issueHostKey(campaigns.store, 'revoke');
        const link = linkTo(originOf(options), key);
        return { json: { key, link }, text: `${say.newKey}\n\n  ${link}` };
      });
      print(output, terminal);
    });
};
