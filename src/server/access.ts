import type { Campaigns } from '../campaign/live/campaigns.ts';
import { deny } from '../campaign/refusals.ts';
import { idSchema } from '../campaign/schemas.ts';
import { findViewer } from '../campaign/state/revision.ts';
import { isHost, readSeats } from '../store/people.ts';
import type { Route } from './api.ts';
import { reject } from './errors.ts';

export interface Hosting {
  readonly campaigns: Campaigns;
  readonly settings: { readonly open: boolean };
}

export async function canCreate({ settings, campaigns }: Hosting, person: string | undefined): Promise<boolean> {
  return settings.open || (person !== undefined && (await campaigns.store.run(isHost(person))));
}

/** Turns strangers away before their body is read. What a member's role allows is for the campaign to say. */
export async function admit(hosting: Hosting, route: Route, person: string | undefined, campaign = ''): Promise<void> {
  if (route.access === 'anyone') return;
  if (route.access === 'creator') return (await canCreate(hosting, person)) ? undefined : deny('host-only');
  if (person === undefined) deny('signed-out');
  if (route.access === 'person') return;
  const { campaigns } = hosting;
  if (route.access === 'host') return (await campaigns.store.run(isHost(person))) ? undefined : reject('not-the-host');
  if (!idSchema.safeParse(campaign).success) deny('no-campaign');
  // A stranger cannot have a campaign loaded, and an owner need not load one to delete it.
  if (route.access === 'owner' || !campaigns.has(campaign)) {
    const seats = await campaigns.store.run(readSeats('campaign_id', campaign));
    return seats.some(({ person_id }) => person_id === person) ? undefined : deny('no-campaign');
  }
  if (findViewer((await campaigns.open(campaign)).revision, person)) return;
  if (!findViewer((await campaigns.read(campaign)).revision, person)) deny('no-campaign');
}
