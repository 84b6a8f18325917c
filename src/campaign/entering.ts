import { addHost, deleteKeys, readSeats } from '../store/people.ts';
import type { KeyRow } from '../store/tables.ts';
import type { Campaigns } from './campaigns.ts';
import type { Draft } from './draft.ts';
import { findKey } from './keys.ts';
import { LIMITS } from './limits.ts';
import { deny } from './refusals.ts';
import { about, memberOf, nextMemberId } from './roster.ts';
import type { LinkPreview } from './schemas.ts';
import { findViewer } from './standing.ts';

type Link = KeyRow & { readonly kind: LinkPreview['kind'] };

export async function linkOf(campaigns: Campaigns, key: string): Promise<Link> {
  const row = await findKey(campaigns.store, key, campaigns.now());
  return row && row.kind !== 'session' ? (row as Link) : deny('dead-link');
}

export async function previewLink(campaigns: Campaigns, key: string, person: string | undefined): Promise<LinkPreview> {
  const { kind, person_id, campaign_id, member_id, role } = await linkOf(campaigns, key);
  if (campaign_id === null) {
    const replacesIdentity = kind === 'personal' && person !== undefined && person !== person_id;
    return { kind, alreadyMember: false, replacesIdentity };
  }
  const { id, hosted, standing } = await campaigns.read(campaign_id);
  const member = standing.roster.members.find((one) => one.id === member_id);
  return {
    kind,
    campaign: { id, game: hosted.game.id, name: standing.roster.name },
    role: member?.role ?? role ?? deny('dead-link'),
    ...(member && { memberName: member.name }),
    alreadyMember: person !== undefined && findViewer(standing, person) !== undefined,
    replacesIdentity: false,
  };
}

export async function requireRoomFor(campaigns: Campaigns, person: string): Promise<void> {
  const limit = LIMITS.campaignsOfPerson;
  if ((await campaigns.store.run(readSeats('person_id', person))).length >= limit)
    deny('too-many-campaigns', { limit });
}

function join(draft: Draft, link: Link, person: string, name: string | undefined): void {
  const { roster } = draft.standing;
  if (roster.archived) deny('campaign-archived');
  if (roster.members.length >= LIMITS.members) deny('too-many-members', { limit: LIMITS.members });
  const member = nextMemberId(roster);
  draft.addCampaignEvents(member, [
    { type: 'joined', member, name: name ?? deny('name-needed'), role: link.role ?? 'player' },
  ]);
  draft.seat(member, person);
  draft.tick();
}

function takeSeat(draft: Draft, link: Link, person: string): void {
  const member = draft.standing.roster.members.find(({ id }) => id === link.member_id) ?? deny('dead-link');
  draft.addCampaignEvents(member.id, [{ type: 'returned', ...about(member) }]);
  draft.seat(member.id, person);
  draft.writes.push(deleteKeys({ hash: link.hash }));
}

/** Does for a person what the host's key, an invitation or a reissued link is for. Gives the campaign, if there is one. */
export async function enterLink(
  campaigns: Campaigns,
  key: string,
  person: string,
  name?: string,
): Promise<string | null> {
  const { kind, campaign_id: id } = await linkOf(campaigns, key);
  if (kind === 'host') await campaigns.store.run(addHost(person));
  if (id === null) return null;
  await (await campaigns.open(id)).change(async (draft) => {
    // Read again in the campaign's turn: a removal or another use may have just ended it.
    const link = await linkOf(campaigns, key);
    const present = findViewer(draft.standing, person);
    if (present && link.kind === 'seat' && present.member !== link.member_id) {
      deny('already-member', { name: memberOf(draft.standing.roster, present.member).name });
    }
    if (present) return;
    await requireRoomFor(campaigns, person);
    if (link.kind === 'seat') takeSeat(draft, link, person);
    else join(draft, link, person, name);
  });
  return id;
}
