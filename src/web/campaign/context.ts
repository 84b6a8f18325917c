import { createContext, useContext } from 'react';
import type { CampaignView } from '../../server/api.ts';

export interface Campaign<View = unknown> extends Omit<CampaignView<View>, 'game'> {
  /** The game's own view. */
  readonly view: View;
  /** The place in the log that the view shows. */
  readonly seq: number;
  readonly online: boolean;
  /** No stream gets through, so changes come a little late. */
  readonly polling: boolean;
  /** `public` on a shared screen; a member's id while the game master looks through their eyes. */
  readonly seenAs: string | undefined;
  seeAs(member: string | undefined): void;
  /** Resolves once the view shows this place in the log. */
  reach(seq: number): Promise<void>;
}

export const CampaignContext = createContext<Campaign | undefined>(undefined);

export function useCampaign<View = unknown>(): Campaign<View> {
  const campaign = useContext(CampaignContext);
  if (!campaign) throw new Error('useCampaign was called outside a campaign');
  return campaign as Campaign<View>;
}

/** Names members, present and former. */
export function useMemberName(): (member: string | null | undefined) => string | undefined {
  const { members, formerMembers } = useCampaign().campaign;
  return (member) => [...members, ...formerMembers].find(({ id }) => id === member)?.name;
}
