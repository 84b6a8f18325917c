import { type Access, hasAccess, type Member, type Viewer } from '../../game/people.ts';
import { deny } from '../refusals.ts';
import type { CampaignEvent, Claim, Housekeeping, Roster } from '../schemas.ts';

export const EMPTY_ROSTER: Roster = {
  name: '',
  demo: false,
  archived: false,
  owner: '',
  members: [],
  formerMembers: [],
};

/** Ids are never reused, so a newcomer cannot inherit the characters of someone who left. */
export function nextMemberId(roster: Roster): string {
  return `m${roster.members.length + roster.formerMembers.length + 1}`;
}

export function memberOf(roster: Roster, id: string | null): Member {
  return roster.members.find((member) => member.id === id) ?? deny('no-member');
}

export function viewerFor(roster: Roster, member: Member): Viewer {
  return { member: member.id, role: member.role, owner: roster.owner === member.id };
}

export function requireAccess(viewer: Viewer, access: Access | 'owner'): void {
  if (access === 'owner') {
    if (!viewer.owner) deny('owner-only');
  } else if (!hasAccess(viewer, access)) deny('forbidden', { access });
}

function withMember(roster: Roster, id: string, change: Partial<Member>): Roster {
  return { ...roster, members: roster.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}

/** The member whose place an event makes worth more than when a link to it was issued, or a claim made. */
export function promotedBy(event: CampaignEvent): string | undefined {
  return event.type === 'owner-set' || (event.type === 'role-set' && event.role === 'gm') ? event.member : undefined;
}

function claimsAfter(claims: readonly Claim[], event: CampaignEvent): readonly Claim[] {
  switch (event.type) {
    case 'claimed':
      return [
        ...claims.filter(({ id }) => id !== event.claim),
        { id: event.claim, member: event.member, confirmed: false },
      ];
    case 'claim-judged':
      return claims.flatMap((claim) =>
        claim.id !== event.claim ? claim : event.confirmed ? { ...claim, confirmed: true } : [],
      );
    case 'returned':
    case 'left':
      return claims.filter(({ member }) => member !== event.member);
    // Both end every invitation, without which no claim can be used.
    case 'removed':
    case 'imported':
      return [];
    default:
      return claims.filter(({ member }) => member !== promotedBy(event));
  }
}

export function evolveRoster(roster: Roster, event: CampaignEvent): Roster {
  const { claims: before = [], ...rest } = evolvePeople(roster, event);
  const claims = claimsAfter(before, event);
  return claims.length > 0 ? { ...rest, claims } : rest;
}

function evolvePeople(roster: Roster, event: CampaignEvent): Roster {
  switch (event.type) {
    case 'founded':
      return { ...roster, name: event.name, demo: event.demo };
    case 'renamed':
      return { ...roster, name: event.name };
    case 'archived':
      return { ...roster, archived: event.archived };
    case 'joined': {
      const members = [...roster.members, { id: event.member, name: event.name, role: event.role }];
      return { ...roster, members, owner: roster.owner || event.member };
    }
    case 'left':
    case 'removed':
      return {
        ...roster,
        members: roster.members.filter(({ id }) => id !== event.member),
        formerMembers: [...roster.formerMembers, memberOf(roster, event.member)],
      };
    case 'role-set':
      return withMember(roster, event.member, { role: event.role });
    case 'member-renamed':
      return withMember(roster, event.member, { name: event.name });
    case 'owner-set':
      return { ...roster, owner: event.member };
    case 'link-reissued':
    case 'claimed':
    case 'claim-judged':
    case 'returned':
    case 'exported':
    case 'imported':
      return roster;
  }
}

export const HOUSEKEEPING_ACCESS: Readonly<Record<Housekeeping['type'], Access | 'owner'>> = {
  rename: 'keeper',
  archive: 'keeper',
  'set-role': 'keeper',
  'judge-claim': 'keeper',
  'set-owner': 'owner',
  remove: 'owner',
  'rename-self': 'member',
  leave: 'member',
};

export function about({ id, name }: Member): { readonly member: string; readonly name: string } {
  return { member: id, name };
}

export function decideHousekeeping(roster: Roster, actor: Viewer, command: Housekeeping): CampaignEvent[] {
  requireAccess(actor, HOUSEKEEPING_ACCESS[command.type]);
  const member = memberOf(roster, 'member' in command ? command.member : actor.member);
  switch (command.type) {
    case 'rename':
      return command.name === roster.name ? [] : [{ type: 'renamed', name: command.name }];
    case 'archive':
      return command.archived === roster.archived ? [] : [{ type: 'archived', archived: command.archived }];
    case 'set-role': {
      if (member.role === command.role) return [];
      const replaced = command.role === 'gm' ? roster.members.filter(({ role }) => role === 'gm') : [];
      return [
        ...replaced.map((old): CampaignEvent => ({ type: 'role-set', ...about(old), role: 'player' })),
        { type: 'role-set', ...about(member), role: command.role },
      ];
    }
    case 'set-owner':
      return member.id === roster.owner ? [] : [{ type: 'owner-set', ...about(member) }];
    case 'judge-claim': {
      const { claim, confirmed } = command;
      const claimed = memberOf(roster, (roster.claims?.find(({ id }) => id === claim) ?? deny('no-claim')).member);
      if (confirmed && claimed.id === roster.owner) requireAccess(actor, 'owner');
      return [{ type: 'claim-judged', ...about(claimed), claim, confirmed }];
    }
    case 'rename-self':
      if (command.name === member.name) return [];
      return [{ type: 'member-renamed', member: member.id, name: command.name, formerName: member.name }];
    case 'remove':
    case 'leave':
      if (member.id === roster.owner) deny('owner-must-stay');
      return [{ type: command.type === 'leave' ? 'left' : 'removed', ...about(member) }];
  }
}
