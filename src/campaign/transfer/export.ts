import type { Seal } from '../../game/audit.ts';
import type { GameEvent } from '../../game/game.ts';
import { THE_APP, type Viewer } from '../../game/people.ts';
import type { Store } from '../../store/store.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { pacer } from '../pacing.ts';
import { deny } from '../refusals.ts';
import type { Caller } from '../requests/reading.ts';
import { type Batch, batchesOf, linesOf } from '../state/replay.ts';
import { type Identity, type Revision, versionOf, viewerOf } from '../state/revision.ts';
import { about, memberOf, requireAccess } from '../state/roster.ts';
import { sealKey, sealsOf } from '../state/seals.ts';
import { pageOf, viewOf } from '../state/views.ts';
import { type ExportHeader, type ExportLine, FORMAT, FORMAT_VERSION } from './file.ts';

export interface Export {
  readonly fileName: string;
  /** The file, in pieces that each end a line. */
  readonly text: AsyncIterable<string>;
}

type Lines = AsyncIterable<readonly ExportLine[]>;

async function* wholeLog(store: Store, id: string, through: number): AsyncGenerator<Batch> {
  let seq = 0;
  for await (const batch of batchesOf(store, id, { before: through + 1 })) {
    yield batch;
    seq += batch.rows.length;
  }
  // It was deleted meanwhile.
  if (seq !== through) deny('no-campaign');
}

const sealLine = (seal: Seal): ExportLine => ({ line: 'seal', ...seal });

async function* fullLines(store: Store, campaign: Identity, revision: Revision): Lines {
  for await (const { rows, packs } of wholeLog(store, campaign.id, revision.seq)) {
    const events = rows.map(({ seq, at, by_member: by, chapter, kind, version, body }) => {
      return { line: 'event' as const, seq, at, by, chapter, kind, version, event: JSON.parse(body) as GameEvent };
    });
    const rolls = events.flatMap(({ event }) => event.rolls ?? []);
    yield [
      ...[...packs].map(([hash, content]) => ({ line: 'pack' as const, hash, content })),
      ...sealsOf(campaign, rolls, Number.POSITIVE_INFINITY).map(sealLine),
      ...events,
    ];
  }
  yield viewOf(campaign, revision, THE_APP).dice.seals.map(sealLine);
}

async function* seenLines(store: Store, campaign: Identity, revision: Revision, viewer: Viewer): Lines {
  const { game } = campaign.hosted;
  const view = viewOf(campaign, revision, viewer);
  yield [{ line: 'view', view }];
  for await (const batch of wholeLog(store, campaign.id, revision.seq)) {
    const lines = linesOf(campaign, batch);
    const { entries, seals } = pageOf(campaign, revision, viewer, lines);
    yield [
      ...seals.map(sealLine),
      ...entries.map((entry) => ({ line: 'event' as const, ...entry, version: versionOf(game, entry.kind) })),
    ];
  }
  yield view.dice.seals.map(sealLine);
}

/** Writes each pack and each seal once, before the first event that needs it. */
async function* written(header: ExportHeader, batches: Lines): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  const seen = new Set<string>();
  const pause = pacer();
  let events = 0;
  for await (const batch of batches) {
    await pause();
    let text = '';
    for (const line of batch) {
      if (line.line === 'event') events++;
      const key = (line.line === 'pack' && line.hash) || (line.line === 'seal' && sealKey(line));
      if (key && seen.has(key)) continue;
      if (key) seen.add(key);
      text += `${JSON.stringify(line)}\n`;
    }
    await pause();
    if (text) yield text;
  }
  yield `${JSON.stringify({ line: 'end', events } satisfies ExportLine)}\n`;
}

function exportOf({ store, now }: Campaigns, campaign: Identity, revision: Revision, viewer?: Viewer): Export {
  const { name } = revision.roster;
  const header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    game: campaign.hosted.game.id,
    name,
    exportedAt: now(),
  } as const;
  const fileName = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'campaign'}.prival.jsonl`;
  if (viewer) return { fileName, text: written(header, seenLines(store, campaign, revision, viewer)) };
  return { fileName, text: written({ ...header, secret: campaign.secret }, fullLines(store, campaign, revision)) };
}

/** The caller's view and journal, with the seals to check their rolls by. */
export async function exportSeen(campaigns: Campaigns, caller: Caller): Promise<Export> {
  const campaign = await campaigns.read(caller.campaign);
  return exportOf(campaigns, campaign, campaign.revision, viewerOf(campaign.revision, caller.person));
}

/** It tells every secret and every roll to come, so the journal records it first. With no `person`, the host took it. */
export async function exportWhole(campaigns: Campaigns, id: string, person?: string): Promise<Export> {
  const campaign = await campaigns.open(id);
  await campaign.change((pending) => {
    const { roster } = pending.revision;
    const actor = person === undefined ? undefined : viewerOf(pending.revision, person);
    if (actor) requireAccess(actor, 'keeper');
    const taker = memberOf(roster, actor?.member ?? roster.owner);
    pending.addCampaignEvents(actor?.member ?? null, [{ type: 'exported', ...about(taker) }]);
  });
  return exportOf(campaigns, campaign, campaign.revision);
}
