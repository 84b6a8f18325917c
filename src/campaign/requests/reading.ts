import type { Campaigns } from '../live/campaigns.ts';
import { deny } from '../refusals.ts';
import type { JournalPage, Sight } from '../schemas.ts';
import { batchesOf, linesOf } from '../state/replay.ts';
import { viewerOf } from '../state/revision.ts';
import { requireAccess } from '../state/roster.ts';
import { pageOf, viewOf } from '../state/views.ts';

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
  const { revision } = campaign;
  return { seq: revision.seq, view: viewOf(campaign, revision, viewerOf(revision, caller.person, caller.as)) };
}

export async function readJournal(
  campaigns: Campaigns,
  caller: Caller,
  range: JournalRange = {},
): Promise<JournalPage> {
  const campaign = await campaigns.read(caller.campaign);
  const { revision } = campaign;
  const viewer = viewerOf(revision, caller.person, caller.as);
  const { after, chapter, limit = 100 } = range;
  const latest = after === undefined;
  // The state says which events are drafts or undone, so nothing newer than it is read.
  const before = Math.min(range.before ?? Number.POSITIVE_INFINITY, revision.seq + 1);
  const stretch = { after, before, chapter, latest, limit };
  for await (const batch of batchesOf(campaigns.store, campaign.id, stretch)) {
    const lines = linesOf(campaign, batch);
    const next = batch.more ? (lines.at(latest ? 0 : -1)?.seq ?? null) : null;
    return { ...pageOf(campaign, revision, viewer, lines), next };
  }
  return { ...pageOf(campaign, revision, viewer, []), next: null };
}

export async function askQuery(
  campaigns: Campaigns,
  caller: Caller,
  name: string,
  input: unknown,
): Promise<{ readonly seq: number; readonly answer: unknown }> {
  const { hosted, revision } = await campaigns.read(caller.campaign);
  const viewer = viewerOf(revision, caller.person, caller.as);
  const { queries } = hosted.game;
  const query = (Object.hasOwn(queries, name) && queries[name]) || deny('no-query');
  requireAccess(viewer, query.access);
  const answer = await campaigns.aside.answer(caller.campaign, hosted, name, revision.state, input, viewer);
  return { seq: revision.seq, answer };
}
