import { hasAccess, type Viewer } from '../../game/people.ts';
import { addHost, deleteKeys, readSeats } from '../../store/people.ts';
import type { KeyRow } from '../../store/tables.ts';
import { hashOf } from '../digest.ts';
import { LIMITS } from '../limits.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { deny } from '../refusals.ts';
import type { Claim, LinkPreview, Roster } from '../schemas.ts';
import type { PendingCommit } from '../state/pending-commit.ts';
import { findViewer } from '../state/revision.ts';
import { about, decideHousekeeping, memberOf, nextMemberId } from '../state/roster.ts';
import { findKey } from './keys.ts';

type Link = KeyRow & { readonly kind: LinkPreview['kind'] };

export async function linkOf(campaigns: Campaigns, key: string): Promise<Link> {
  const row = await findKey(campaigns.store, key, campaigns.now());
  return row && row.kind !== 'session' ? (row as Link) : deny('dead-link');
}

/** Every member can read it, so it gives nothing of the person away. */
function claimId(campaign: string, person: string): string {
  const hash = hashOf(`claim ${campaign} ${person}`);
  return `${1000 + (Number.parseInt(hash.slice(-8), 16) % 9000)}-${hash.slice(0, 32)}`;
}

function claimOf(roster: Roster, campaign: string, person: string | undefined): Claim | undefined {
  return roster.claims?.find(({ id }) => person !== undefined && id === claimId(campaign, person));
}

export async function previewLink(campaigns: Campaigns, key: string, person: string | undefined): Promise<LinkPreview> {
  const { kind, person_id, campaign_id, member_id, role } = await linkOf(campaigns, key);
  if (campaign_id === null) {
    const replacesIdentity = kind === 'personal' && person !== undefined && person !== person_id;
    return { kind, alreadyMember: false, replacesIdentity };
  }
  const { id, hosted, revision } = await campaigns.read(campaign_id);
  const member = revision.roster.members.find((one) => one.id === member_id);
  const present = person === undefined ? undefined : findViewer(revision, person);
  const claim = claimOf(revision.roster, id, person);
  return {
    kind,
    campaign: { id, game: hosted.game.id, name: revision.roster.name },
    role: member?.role ?? role ?? deny('dead-link'),
    ...(member && { memberName: member.name }),
    ...(member &&
      present &&
      present.member !== member.id && { presentName: memberOf(revision.roster, present.member).name }),
    ...(kind === 'invitation' && { members: revision.roster.members.map((one) => ({ id: one.id, name: one.name })) }),
    ...(claim && { claim }),
    alreadyMember: present !== undefined,
    replacesIdentity: false,
  };
}

export async function requireRoomFor(campaigns: Campaigns, person: string): Promise<void> {
  const limit = LIMITS.campaignsOfPerson;
  if ((await campaigns.store.run(readSeats('person_id', person))).length >= limit)
    deny('too-many-campaigns', { limit });
}

function join(pending: PendingCommit, link: Link, person: string, name: string | undefined): void {
  const { roster } = pending.revision;
  if (roster.archived) deny('campaign-archived');
  if (roster.members.length >= LIMITS.members) deny('too-many-members', { limit: LIMITS.members });
  const member = nextMemberId(roster);
  pending.addCampaignEvents(member, [
    { type: 'joined', member, name: name ?? deny('name-needed'), role: link.role ?? 'player' },
  ]);
  pending.seat(member, person);
  pending.tick();
}

function takeSeat(pending: PendingCommit, place: string | null, person: string): void {
  const member = pending.revision.roster.members.find(({ id }) => id === place) ?? deny('dead-link');
  pending.addCampaignEvents(member.id, [{ type: 'returned', ...about(member) }]);
  pending.seat(member.id, person);
}

/** Someone who joined twice gives up the second place for their own. Whoever runs the game is only trying a link out. */
function leavePlace(pending: PendingCommit, present: Viewer, willing: boolean): void {
  const { roster } = pending.revision;
  const { id, name } = memberOf(roster, present.member);
  if (!willing || hasAccess(present, 'keeper')) deny('already-member', { name });
  pending.addCampaignEvents(id, decideHousekeeping(roster, present, { type: 'leave' }));
  pending.seat(id, null);
  pending.tick();
}

/**
 * "I am already here": with an invitation, asks for a member's place. Once a keeper has confirmed the claim, asking
 * again moves the place to this person, and gives the campaign.
 */
export async function claimPlace(
  campaigns: Campaigns,
  key: string,
  person: string,
  member: string,
): Promise<string | null> {
  const { kind, campaign_id: id } = await linkOf(campaigns, key);
  if (kind !== 'invitation' || id === null) return deny('dead-link');
  let seated = false;
  await (await campaigns.open(id)).change(async (pending) => {
    await linkOf(campaigns, key);
    const { roster } = pending.revision;
    const own = claimOf(roster, id, person);
    if (findViewer(pending.revision, person)) seated = true;
    else if (own?.member !== member) {
      if ((roster.claims ?? []).filter((claim) => claim.member === member).length >= LIMITS.claimsOfMember)
        deny('too-many-claims');
      pending.addCampaignEvents(null, [
        { type: 'claimed', ...about(memberOf(roster, member)), claim: claimId(id, person) },
      ]);
    } else if (own.confirmed) {
      await requireRoomFor(campaigns, person);
      takeSeat(pending, member, person);
      seated = true;
    }
  });
  return seated ? id : null;
}

/** Does for a person what the host's key, an invitation or a reissued link is for. Gives the campaign, if there is one. */
export async function enterLink(
  campaigns: Campaigns,
  key: string,
  person: string,
  name?: string,
  leaving: boolean = false,
): Promise<string | null> {
  const { kind, campaign_id: id } = await linkOf(campaigns, key);
  if (kind === 'host') await campaigns.store.run(addHost(person));
  if (id === null) return null;
  await (await campaigns.open(id)).change(async (pending) => {
    // Read again in the campaign's turn: a removal or another use may have just ended it.
    const link = await linkOf(campaigns, key);
    const present = findViewer(pending.revision, person);
    if (present && (link.kind !== 'seat' || present.member === link.member_id)) return;
    if (present) leavePlace(pending, present, leaving);
    else await requireRoomFor(campaigns, person);
    if (link.kind !== 'seat') return join(pending, link, person, name);
    takeSeat(pending, link.member_id, person);
    pending.writes.push(deleteKeys({ hash: link.hash }));
  });
  return id;
}
