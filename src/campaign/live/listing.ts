import { type CatalogueRow, listCampaigns } from '../../store/catalogue.ts';
import { StoreError } from '../../store/errors.ts';
import { readSeats } from '../../store/people.ts';
import type { Store } from '../../store/store.ts';
import { MEGABYTE } from '../limits.ts';
import { pacer } from '../pacing.ts';
import type { CampaignSummary, GameId, Roster } from '../schemas.ts';
import { batchesOf } from '../state/replay.ts';
import type { Identity, Revision } from '../state/revision.ts';
import { EMPTY_ROSTER, evolveRoster, memberOf, viewerFor } from '../state/roster.ts';
import { waitingOf } from '../state/views.ts';
import type { Campaigns } from './campaigns.ts';

// Lists are read from the catalogue, which each commit keeps up, so that no campaign is opened for one.

/** A campaign that the first release stored is opened once, to learn what it waits for, unless it is larger than this. */
const WORTH_OPENING = 8 * MEGABYTE;

export function rosterColumns(roster: Roster): { readonly owner: string; readonly roster: string } {
  return { owner: roster.owner, roster: JSON.stringify({ ...roster, formerMembers: [] }) };
}

/** What the game waits for from each member, as JSON. */
export function waitingColumn(campaign: Identity, revision: Revision): string {
  const { roster } = revision;
  const waiting: Record<string, readonly string[]> = {};
  for (const member of roster.members) {
    const codes = waitingOf(campaign, revision, viewerFor(roster, member));
    if (codes.length > 0) waiting[member.id] = codes;
  }
  return JSON.stringify(waiting);
}

/** Where the catalogue does not have it yet, it follows from the campaign's own few events, with none of the game's. */
export async function listedRoster(store: Store, row: Pick<CatalogueRow, 'id' | 'roster'>): Promise<Roster> {
  if (row.roster !== null) return JSON.parse(row.roster);
  let roster = EMPTY_ROSTER;
  for await (const { rows } of batchesOf(store, row.id, { kind: 'campaign' })) {
    for (const { body } of rows) roster = evolveRoster(roster, JSON.parse(body));
  }
  return roster;
}

async function waitingIn(campaigns: Campaigns, { id, waiting, bytes }: CatalogueRow): Promise<string> {
  if (waiting !== null || bytes > WORTH_OPENING) return waiting ?? '{}';
  const campaign = await campaigns.open(id);
  return waitingColumn(campaign, campaign.revision);
}

/** The most recently played first. One that cannot be read must not hide the others. */
async function listed<Entry>(
  { store, report }: Campaigns,
  ids: readonly string[] | undefined,
  describe: (row: CatalogueRow, roster: Roster) => Entry | Promise<Entry>,
): Promise<Entry[]> {
  const pause = pacer();
  const entries: Entry[] = [];
  for (const row of (await store.run(listCampaigns(ids))).sort((a, b) => b.updated_at - a.updated_at)) {
    try {
      entries.push(await describe(row, await listedRoster(store, row)));
    } catch (error) {
      if (error instanceof StoreError && error.isOutage) throw error;
      report(error, row.id);
    }
    await pause();
  }
  return entries;
}

export type Listed = Pick<CampaignSummary, 'id' | 'game' | 'name' | 'archived' | 'members' | 'updatedAt'>;

function outline({ id, game, updated_at }: CatalogueRow, { name, archived, members }: Roster): Listed {
  return { id, game: game as GameId, name, archived, members: members.length, updatedAt: updated_at };
}

/** For the host. */
export function allCampaigns(campaigns: Campaigns): Promise<(Listed & { readonly bytes: number })[]> {
  return listed(campaigns, undefined, (row, roster) => ({ ...outline(row, roster), bytes: row.bytes }));
}

/** A person's campaigns, with what each is waiting for them to do. */
export async function campaignsOf(campaigns: Campaigns, person: string): Promise<CampaignSummary[]> {
  const seats = await campaigns.store.run(readSeats('person_id', person));
  const members = new Map(seats.map((seat) => [seat.campaign_id, seat.member_id]));
  return listed(campaigns, [...members.keys()], async (row, roster) => {
    const { id, role, name } = memberOf(roster, members.get(row.id) ?? null);
    const you = { role, owner: roster.owner === id, memberName: name };
    const waitingFor: string[] = JSON.parse(await waitingIn(campaigns, row))[id] ?? [];
    return { ...outline(row, roster), demo: roster.demo, ...you, chapter: row.chapter, dueAt: row.due_at, waitingFor };
  });
}
