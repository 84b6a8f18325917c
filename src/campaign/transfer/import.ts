import { THE_PUBLIC } from '../../game/people.ts';
import type { EventRow } from '../../store/tables.ts';
import { LIMITS } from '../limits.ts';
import type { Campaigns } from '../live/campaigns.ts';
import { Scales } from '../live/memory.ts';
import { pacer } from '../pacing.ts';
import { Denial, deny } from '../refusals.ts';
import { newId } from '../requests/keys.ts';
import { Newborn } from '../requests/newborn.ts';
import { campaignEventSchema } from '../schemas.ts';
import { addPack, fetchPacks, hashesIn, lengthOf, type Packs } from '../state/packs.ts';
import { PendingCommit, rowOf } from '../state/pending-commit.ts';
import { ROWS_AT_ONCE } from '../state/replay.ts';
import { advance, type Identity, lineOf, type Revision, UNFOUNDED } from '../state/revision.ts';
import { memberOf, viewerFor } from '../state/roster.ts';
import { takeSnapshot } from '../state/snapshots.ts';
import { viewOf } from '../state/views.ts';
import type { ExportFile } from './file.ts';

/** The file's events reach the game's own code, and whatever that throws at them is the file's fault. */
function atLine<Value>(line: number, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Denial && error.refusal.code === 'newer-data') throw error;
    return deny('damaged-export', { line });
  }
}

function requirePlayable(identity: Identity, revision: Revision): void {
  const { roster } = revision;
  if (roster.members.length > LIMITS.members || revision.state === undefined) throw new RangeError();
  memberOf(roster, roster.owner);
  identity.hosted.game.dueAt(revision.state);
  for (const viewer of [THE_PUBLIC, ...roster.members.map((member) => viewerFor(roster, member))]) {
    viewOf(identity, revision, viewer);
  }
}

/** Folds the file's events and writes them a batch at a time, so that only the state is held. Gives the revision. */
async function takeIn(
  campaigns: Campaigns,
  identity: Identity,
  lines: ExportFile['lines'],
  newborn: Newborn,
): Promise<Revision> {
  const { game } = identity.hosted;
  const pause = pacer();
  const scales = new Scales(identity.id, campaigns.memory);
  const brought = new Set<string>();
  let batch = { rows: [] as EventRow[], packs: new Map() as Packs, bytes: 0 };
  let revision = UNFOUNDED;
  for await (const [line, number] of lines) {
    if (line.line === 'pack') {
      if (addPack(line.content, batch.packs) !== line.hash) deny('damaged-export', { line: number });
      brought.add(line.hash);
    }
    if (line.line === 'event') {
      const row = { ...rowOf(identity, line, JSON.stringify(line.event)), version: line.version };
      // A file may refer only to packs that it has brought, and not to those of the server's other campaigns.
      const wanted = hashesIn(row.body).filter((hash) => brought.has(hash));
      if (line.seq !== revision.seq + 1) deny('damaged-export', { line: number });
      const packs = await fetchPacks(campaigns.store, wanted);
      await pause();
      revision = atLine(number, () => {
        const logged = lineOf(game, row, packs);
        if (logged.kind === 'campaign') campaignEventSchema.parse(logged.event);
        return advance(game, revision, logged);
      });
      await scales.add(row.body.length + lengthOf(packs), revision, campaigns.quotas.state);
      batch.rows.push(row);
      batch.bytes += row.body.length;
    }
    if (line.line === 'end') atLine(number, () => requirePlayable(identity, revision));
    await pause();
    const full = batch.rows.length >= ROWS_AT_ONCE || batch.bytes + lengthOf(batch.packs) >= LIMITS.stretchBytes;
    if (!full && line.line !== 'end') continue;
    await newborn.write(batch.rows, batch.packs);
    batch = { rows: [], packs: new Map(), bytes: 0 };
  }
  return revision;
}

/**
 * Makes a new campaign with the log, the secret and so the state of an exported one, and gives its id. `person` takes
 * the owner's place; the other members come back by reissued links.
 */
export async function importCampaign(
  campaigns: Campaigns,
  { header, lines }: ExportFile,
  person?: string,
  origin?: string,
): Promise<string> {
  const identity = {
    id: newId(),
    hosted: campaigns.hosted(header.game),
    secret: header.secret ?? deny('partial-export'),
  };
  const newborn = await Newborn.of(campaigns, identity, person, origin);
  await campaigns.using(identity.id, async () => {
    try {
      const pending = new PendingCommit(identity, await takeIn(campaigns, identity, lines, newborn), campaigns.now());
      const { owner } = pending.revision.roster;
      pending.addCampaignEvents(person === undefined ? null : owner, [{ type: 'imported' }]);
      if (person !== undefined) pending.seat(owner, person);
      if (pending.revision.seq > ROWS_AT_ONCE) await takeSnapshot(campaigns.store, identity, pending.revision);
      await newborn.write([], new Map(), pending);
    } catch (error) {
      await newborn.abandon().catch((fault) => campaigns.report(fault, identity.id));
      throw error;
    }
  });
  return identity.id;
}
