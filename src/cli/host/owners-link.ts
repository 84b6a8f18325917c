import type { Campaigns } from '../../campaign/live/campaigns.ts';
import { reissueLink } from '../../campaign/requests/invitations.ts';
import { linkTo } from '../../server/addresses.ts';
import type { Output, Terminal } from '../action.ts';
import { hostWords } from './host.words.ts';
import { type LinkOptions, originOf } from './links.ts';

export async function ownersLink(
  campaigns: Campaigns,
  id: string,
  options: LinkOptions,
  { language }: Terminal,
): Promise<Output> {
  const campaign = await campaigns.read(id);
  const key = await reissueLink(campaign, campaign.revision.roster.owner);
  const link = linkTo(originOf(options), key);
  return { json: { campaign: id, key, link }, text: `${hostWords[language].ownersLink}\n\n  ${link}` };
}
