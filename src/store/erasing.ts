import { updateCampaign } from './catalogue.ts';
import { fitEvents } from './log.ts';
import { deletePart, listParts } from './snapshots.ts';
import type { Store } from './store.ts';
import { type Operation, reading } from './tables.ts';

// Deleting a long log at once would hold up every other commit. So a campaign is hidden, and then erased bit by bit.

const EVENTS_AT_ONCE = 2000;
const BYTES_AT_ONCE = 4_000_000;

/** From this commit on, nothing finds the campaign, and none of its links or chats work. */
export function hideCampaign(id: string): Operation {
  return async (database) => {
    await updateCampaign(id, { hidden_since: 0, due_at: null })(database);
    for (const table of ['seats', 'keys', 'outbox', 'records'] as const) {
      await database.deleteFrom(table).where('campaign_id', '=', id).execute();
    }
  };
}

/** Those whose import or erasing was cut short. */
export function hiddenBefore(time: number): Operation<string[]> {
  return reading(async (database) =>
    (await database.selectFrom('campaigns').select('id').where('hidden_since', '<', time).execute()).map(
      ({ id }) => id,
    ),
  );
}

/** A pack goes with the last campaign that plays with it. */
function dropPack(campaign: string, hash: string): Operation {
  return async (database) => {
    await database.deleteFrom('campaign_packs').where('campaign_id', '=', campaign).where('hash', '=', hash).execute();
    const users = database.selectFrom('campaign_packs').select('hash').where('hash', '=', hash);
    await database
      .deleteFrom('packs')
      .where('hash', '=', hash)
      .where(({ not, exists }) => not(exists(users)))
      .execute();
  };
}

/** Takes all that belongs to a hidden campaign. It may be run again after a crash. */
export async function eraseCampaign(store: Store, id: string): Promise<void> {
  for (let more = true; more; ) {
    const fitting = await store.run(fitEvents(id, { limit: EVENTS_AT_ONCE }, BYTES_AT_ONCE));
    await store.write(id, [
      (database) =>
        database.deleteFrom('events').where('campaign_id', '=', id).where('seq', '<=', fitting.edge).execute(),
    ]);
    more = fitting.more;
  }
  for (const part of await store.run(listParts(id))) await store.write(id, [deletePart(part)]);
  const packs = await store.run(
    reading((database) => database.selectFrom('campaign_packs').select('hash').where('campaign_id', '=', id).execute()),
  );
  for (const { hash } of packs) await store.write(id, [dropPack(id, hash)]);
  await store.write(id, [(database) => database.deleteFrom('campaigns').where('id', '=', id).execute()]);
}
