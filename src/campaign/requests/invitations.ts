import { deleteKeys, insertKey, readKeys } from '../../store/people.ts';
import type { KeyRow } from '../../store/tables.ts';
import { LIMITS } from '../limits.ts';
import type { Campaigns } from '../live/campaigns.ts';
import type { LiveCampaign } from '../live/live-campaign.ts';
import { deny } from '../refusals.ts';
import { viewerOf } from '../state/revision.ts';
import { about, memberOf, requireAccess } from '../state/roster.ts';
import { isInForce, mintKey } from './keys.ts';
import type { Caller } from './reading.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const INVITATION_MS = 30 * DAY_MS;
const SEAT_LINK_MS = 7 * DAY_MS;

export interface Invitation {
  readonly id: string;
  readonly role: 'player' | 'spectator';
  readonly createdAt: number;
  readonly expiresAt: number;
}

function invitationOf(row: KeyRow): Invitation {
  return {
    id: row.hash.slice(0, 16),
    role: row.role ?? 'player',
    createdAt: row.created_at,
    expiresAt: row.expires_at ?? 0,
  };
}

async function invitationRows(campaigns: Campaigns, caller: Caller): Promise<KeyRow[]> {
  const { id, revision } = await campaigns.read(caller.campaign);
  requireAccess(viewerOf(revision, caller.person), 'keeper');
  return campaigns.store.run(readKeys({ campaign_id: id, kind: 'invitation' }));
}

export async function listInvitations(campaigns: Campaigns, caller: Caller): Promise<Invitation[]> {
  return (await invitationRows(campaigns, caller)).filter((row) => isInForce(row, campaigns.now())).map(invitationOf);
}

export async function invite(
  campaigns: Campaigns,
  caller: Caller,
  role: Invitation['role'],
): Promise<Invitation & { key: string }> {
  const now = campaigns.now();
  const rows = await invitationRows(campaigns, caller);
  const expired = rows.filter((row) => !isInForce(row, now));
  if (rows.length - expired.length >= LIMITS.invitations) deny('too-many-invitations', { limit: LIMITS.invitations });
  const { key, row } = mintKey('invitation', now, {
    campaign_id: caller.campaign,
    role,
    expires_at: now + INVITATION_MS,
  });
  await campaigns.store.transact([...expired.map(({ hash }) => deleteKeys({ hash })), insertKey(row)]);
  return { ...invitationOf(row), key };
}

export async function withdrawInvitation(campaigns: Campaigns, caller: Caller, id: string): Promise<void> {
  const row = (await invitationRows(campaigns, caller)).find((one) => invitationOf(one).id === id);
  if (row) await campaigns.store.run(deleteKeys({ hash: row.hash }));
}

/**
 * A link to one member's place. It names no person, so it opens no other campaign. With no `person` it is the
 * host's doing, from the command line.
 */
export async function reissueLink(campaign: LiveCampaign, member: string, person?: string): Promise<string> {
  let issued = '';
  await campaign.change((pending) => {
    const { roster } = pending.revision;
    const actor = person === undefined ? undefined : viewerOf(pending.revision, person);
    if (actor) requireAccess(actor, 'keeper');
    if (actor && !actor.owner && member === roster.owner) deny('owners-link');
    pending.addCampaignEvents(actor?.member ?? null, [{ type: 'link-reissued', ...about(memberOf(roster, member)) }]);
    const place = { campaign_id: campaign.id, member_id: member };
    const { key, row } = mintKey('seat', pending.now, { ...place, expires_at: pending.now + SEAT_LINK_MS });
    pending.writes.push(deleteKeys({ ...place, kind: 'seat' }), insertKey(row));
    issued = key;
  });
  return issued;
}
