import type { ReactNode } from 'react';
import type { CampaignEvent } from '../../server/api.ts';
import { useWords } from '../kit/language.ts';
import { useCampaign } from './context.ts';
import { campaignEventWords, roleWords } from './journal.words.ts';

/** A journal entry about the campaign itself. */
export function CampaignLine({ event }: { readonly event: CampaignEvent }): ReactNode {
  const roles = useWords(roleWords)[useCampaign().campaign.game];
  const sentence = useWords(campaignEventWords)[event.type] as (event: CampaignEvent, role: string) => string;
  return <span className="muted small">{sentence(event, 'role' in event ? roles[event.role] : '')}</span>;
}
