import { setImmediate } from 'node:timers/promises';
import { THE_PUBLIC } from '../../game/people.ts';
import type { EventRow } from '../../store/tables.ts';
import type { Campaigns } from '../campaigns.ts';
import { Draft, rowOf } from '../draft.ts';
import { requireRoomFor } from '../entering.ts';
import { storeNewCampaign } from '../founding.ts';
import { newId } from '../keys.ts';
import { LIMITS } from '../limits.ts';
import { addPack, type Packs } from '../packs.ts';
import { Denial, deny } from '../refusals.ts';
import { ROWS_AT_ONCE } from '../replay.ts';
import { memberOf, viewerFor } from '../roster.ts';
import { campaignEventSchema } from '../schemas.ts';
import { viewOf } from '../sight.ts';
import { advance, type Identity, lineOf, type Standing, UNFOUNDED } from '../standing.ts';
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

function requirePlayable(identity: Identity, standing: Standing): void {
  const { roster } = standing;
  if (roster.members.length > LIMITS.members || standing.state === undefined) throw new RangeError();
  memberOf(roster, roster.owner);
  identity.hosted.game.dueAt(standing.state);
  for (const viewer of [THE_PUBLIC, ...roster.members.map((member) => viewerFor(roster, member))]) {
    viewOf(identity, standing, viewer);
  }
}

/**
 * Makes a new campaign with the log, the secret and so the state of an exported one, and gives its id. `person` takes
 * the owner's place; the other members come back by reissued links.
 */
export async function importCampaign(
  campaigns: Campaigns,
  { header, lines }: ExportFile,
  person?: string,
): Promise<string> {
  if (person !== undefined) await requireRoomFor(campaigns, person);
  const identity = {
    id: newId(),
    hosted: campaigns.hosted(header.game),
    secret: header.secret ?? deny('partial-export'),
  };
  const { game } = identity.hosted;
  const packs: Packs = new Map();
  const rows: EventRow[] = [];
  let standing = UNFOUNDED;
  for await (const [line, number] of lines) {
    if (line.line === 'pack' && addPack(line.content, packs) !== line.hash) deny('damaged-export', { line: number });
    if (line.line === 'end') atLine(number, () => requirePlayable(identity, standing));
    if (line.line !== 'event') continue;
    if (line.seq !== standing.seq + 1) deny('damaged-export', { line: number });
    const row = { ...rowOf(identity, line, JSON.stringify(line.event)), version: line.version };
    standing = atLine(number, () => {
      const logged = lineOf(game, row, packs);
      if (logged.kind === 'campaign') campaignEventSchema.parse(logged.event);
      return advance(game, standing, logged);
    });
    if (rows.push(row) % ROWS_AT_ONCE === 0) await setImmediate();
  }
  const draft = new Draft(identity, standing, campaigns.now());
  const { owner } = standing.roster;
  draft.addCampaignEvents(person === undefined ? null : owner, [{ type: 'imported' }]);
  if (person !== undefined) draft.seat(owner, person);
  for (const [hash, pack] of packs) draft.packs.set(hash, pack);
  await storeNewCampaign(campaigns, identity, draft, rows);
  return identity.id;
}
