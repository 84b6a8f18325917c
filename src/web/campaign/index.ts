export { RequestError, showFailure } from '../http/call.ts';
export { useAsk, useGameQuery } from './ask.ts';
export { CampaignLine } from './CampaignLine.tsx';
export { type Campaign, useCampaign, useMemberName } from './context.ts';
export { FairMark } from './FairMark.tsx';
export { useOutbox } from './outbox.ts';
export { type Send, useHousekeeping, useSend } from './send.ts';
export { type Journal, useAnnounceEntries, useJournal } from './use-journal.ts';

/** A game's part of the form for a new campaign. The value starts empty. */
export interface SetupProps<Setup> {
  readonly value: Partial<Setup>;
  readonly onChange: (setup: Partial<Setup>) => void;
}
