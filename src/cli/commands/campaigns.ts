import type { Campaigns } from '../../campaign/campaigns.ts';
import type { CampaignSummary } from '../../campaign/schemas.ts';
import { listCampaigns } from '../../store/log.ts';
import { print, type Register } from '../action.ts';
import { type DataOptions, dataOption, requireData, withCampaigns } from '../host/data.ts';
import { examples, hostWords } from '../host/host.words.ts';

type Listed = Pick<CampaignSummary, 'id' | 'game' | 'name' | 'archived' | 'members' | 'updatedAt'>;

async function list(campaigns: Campaigns): Promise<Listed[]> {
  const listed: Listed[] = [];
  for (const id of await campaigns.store.run(listCampaigns())) {
    try {
      const { hosted, standing } = await campaigns.open(id);
      const { name, archived, members } = standing.roster;
      listed.push({ id, game: hosted.game.id, name, archived, members: members.length, updatedAt: standing.at });
    } catch (error) {
      campaigns.report(error, id);
    }
    campaigns.unloadIdle(0);
  }
  return listed.sort((a, b) => b.updatedAt - a.updatedAt);
}

export const register: Register = (program, terminal) => {
  const say = hostWords[terminal.language];
  const line = ({ id, game, name, archived, members, updatedAt }: Listed): string => {
    const facts = [say.games[game], say.members(members), ...(archived ? [say.archived] : [])];
    return `${id}  ${new Date(updatedAt).toISOString().slice(0, 10)}  ${name} (${facts.join(', ')})`;
  };
  program
    .command('campaigns')
    .description(say.campaigns)
    .addOption(dataOption(terminal))
    .addHelpText('after', examples(terminal.language, 'campaigns --data /var/lib/prival'))
    .action(async ({ data }: DataOptions) => {
      requireData(data, terminal);
      const campaigns = await withCampaigns(data, terminal, list);
      print({ json: { campaigns }, text: campaigns.map(line).join('\n') || say.noCampaigns }, terminal);
    });
};
