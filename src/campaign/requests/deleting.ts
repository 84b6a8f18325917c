import { eraseCampaign, hiddenBefore, hideCampaign } from '../../store/erasing.ts';
import { readCampaign } from '../../store/log.ts';
import { readSeats } from '../../store/people.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { listedRoster } from '../live/listing.ts';
import { deny } from '../refusals.ts';
import type { Caller } from './reading.ts';

/** An import that has written nothing for this long has died with its process. */
const ABANDONED_MS = 60 * 60 * 1000;

/** The campaign is not opened, so one that cannot be opened can still be deleted. */
export async function deleteCampaign(campaigns: Campaigns, id: string): Promise<void> {
  await campaigns.store.write(id, [hideCampaign(id)]);
  campaigns.gone(id);
  // It is gone for everyone by now, and the sweep will take whatever is left.
  await eraseCampaign(campaigns.store, id).catch((error) => campaigns.report(error, id));
}

export async function destroyCampaign(campaigns: Campaigns, { campaign: id, person }: Caller): Promise<void> {
  const { store } = campaigns;
  const seats = await store.run(readSeats('campaign_id', id));
  const seat = seats.find(({ person_id }) => person_id === person) ?? deny('no-campaign');
  const { owner } = await listedRoster(store, (await store.run(readCampaign(id))) ?? deny('no-campaign'));
  if (seat.member_id !== owner) deny('owner-only');
  await deleteCampaign(campaigns, id);
}

/** Erases what a crash left of a deletion or of an import. */
export async function sweep({ store, now }: Campaigns): Promise<void> {
  for (const id of await store.run(hiddenBefore(now() - ABANDONED_MS))) await eraseCampaign(store, id);
}
