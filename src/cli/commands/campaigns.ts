import { MEGABYTE } from '../../campaign/limits.ts';
import { allCampaigns, type Listed } from '../../campaign/live/listing.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, requireData, withCampaigns } from '../host/data.ts';
import { examples, hostWords } from '../host/host.words.ts';

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  const line = ({
    id,
    game,
    name,
    archived,
    members,
    updatedAt,
    bytes,
  }: Listed & { readonly bytes: number }): string => {
    const facts = [
      say.games[game],
      say.members(members),
      say.megabytes(Math.ceil(bytes / MEGABYTE)),
      ...(archived ? [say.archived] : []),
    ];
    return `${id}  ${new Date(updatedAt).toISOString().slice(0, 10)}  ${name} (${facts.join(', ')})`;
  };
  program
    .command('campaigns')
    .description(say.campaigns)
    .addOption(dataOption(terminal))
    .addHelpText('after', examples(terminal.language, 'campaigns --data /var/lib/prival'))
    .action(async ({ data }: DataOptions) => {
      requireData(data, terminal);
      const campaigns = await withCampaigns(data, terminal, allCampaigns);
      print({ json: { campaigns }, text: campaigns.map(line).join('\n') || say.noCampaigns }, terminal);
    });
};
