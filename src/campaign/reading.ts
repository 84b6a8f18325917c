import { StoreError } from '../store/errors.ts';
import { readSeats } from '../store/people.ts';
import type { Campaigns } from './campaigns.ts';
import { pageOf } from './journal.ts';
import type { LiveCampaign } from './live-campaign.ts';
import { deny, orDeny } from './refusals.ts';
import { readLines } from './replay.ts';
import { memberOf, requireAccess } from './roster.ts';
import type { CampaignSummary, JournalPage, Sight } from './schemas.ts';
import { viewOf } from './sight.ts';
import { findViewer, viewerOf } from './standing.ts';
import { validated } from './validation.ts';

/** A person in a campaign. */
export interface Caller {
  readonly campaign: string;
  readonly person: string;
  /** Whose eyes to read with, if not their own: `public`, or for the game master a member's id. */
  readonly as?: string | undefined;
}

export interface JournalRange {
  readonly before?: number | undefined;
  readonly after?: number | undefined;
  readonly chapter?: number | undefined;
  readonly limit?: number | undefined;
}

export async function readView(campaigns: Campaigns, caller: Caller): Promise<Sight> {
  const campaign = await campaigns.read(caller.campaign);
  const { standing } = campaign;
  return { seq: standing.seq, view: viewOf(campaign, standing, viewerOf(standing, caller.person, caller.as)) };
}

export async function readJournal(
  campaigns: Campaigns,
  caller: Caller,
  range: JournalRange = {},
): Promise<JournalPage> {
  const campaign = await campaigns.read(caller.campaign);
  const { standing } = campaign;
  const viewer = viewerOf(standing, caller.person, caller.as);
  const { after, chapter, limit = 100 } = range;
  const latest = after === undefined;
  // The state says which events are drafts or undone, so nothing newer than it is read.
  const before = Math.min(range.before ?? Number.POSITIVE_INFINITY, standing.seq + 1);
  const found = await readLines(campaigns.store, campaign, { after, before, chapter, latest, limit: limit + 1 });
  const lines = latest ? found.slice(-limit) : found.slice(0, limit);
  const next = found.length > limit ? (lines.at(latest ? 0 : -1)?.seq ?? null) : null;
  return { ...pageOf(campaign, standing, viewer, lines), next };
}

export async function askQuery(
  campaigns: Campaigns,
  caller: Caller,
  name: string,
  input: unknown,
): Promise<{ readonly seq: number; readonly answer: unknown }> {
  const { hosted, standing } = await campaigns.read(caller.campaign);
  const viewer = viewerOf(standing, caller.person, caller.as);
  const { queries } = hosted.game;
  const query = (Object.hasOwn(queries, name) && queries[name]) || deny('no-query');
  requireAccess(viewer, query.access);
  const answer = query.answer(standing.state, validated(query.input, input), viewer);
  return { seq: standing.seq, answer: orDeny(answer, hosted, standing.state) };
}

function summaryOf({ id, hosted: { game }, standing, dueAt }: LiveCampaign, person: string): CampaignSummary[] {
  const viewer = findViewer(standing, person);
  if (!viewer) return [];
  const { roster, state, chapter, at: updatedAt } = standing;
  const { name, demo, archived, members } = roster;
  const you = { role: viewer.role, owner: viewer.owner, memberName: memberOf(roster, viewer.member).name };
  const waitingFor = archived ? [] : game.waitingFor(state, viewer);
  return [
    { id, game: game.id, name, demo, archived, ...you, members: members.length, chapter, updatedAt, dueAt, waitingFor },
  ];
}

/** A person's campaigns, the most recently played first, with what each is waiting for them to do. */
export async function campaignsOf(campaigns: Campaigns, person: string): Promise<CampaignSummary[]> {
  const summaries: CampaignSummary[] = [];
  for (const { campaign_id: id } of await campaigns.store.run(readSeats('person_id', person))) {
    try {
      summaries.push(...summaryOf(await campaigns.read(id), person));
    } catch (error) {
      // One campaign that will not open must not hide the others.
      if (error instanceof StoreError && error.isOutage) throw error;
      campaigns.report(error, id);
    }
  }
  return summaries.sort((a, b) => b.updatedAt - a.updatedAt);
}
