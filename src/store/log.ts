import { CompiledQuery } from 'kysely';
import { type EventRow, type Operation, reading, type Tables } from './tables.ts';

export type CampaignRow = Tables['campaigns'];
export type SnapshotRow = Tables['snapshots'];

const COLUMNS = ['campaign_id', 'seq', 'at', 'by_member', 'chapter', 'kind', 'version', 'command_id', 'body'] as const;
const ROWS_AT_ONCE = 64;

/** Every command comes this way, so the SQL is written once and not built each time. Both databases read `$1`. */
const INSERTS = Array.from({ length: ROWS_AT_ONCE }, (_, last) => {
  const row = (index: number): string => COLUMNS.map((_, at) => `$${index * COLUMNS.length + at + 1}`).join(',');
  const rows = Array.from({ length: last + 1 }, (_, index) => `(${row(index)})`);
  return `insert into events (${COLUMNS.join(',')}) values ${rows.join(',')}`;
});

export function insertEvents(events: readonly EventRow[]): Operation {
  return async (database) => {
    for (let start = 0; start < events.length; start += ROWS_AT_ONCE) {
      const rows = events.slice(start, start + ROWS_AT_ONCE);
      const parameters: unknown[] = [];
      for (const row of rows) for (const column of COLUMNS) parameters.push(row[column]);
      await database.executeQuery(CompiledQuery.raw(INSERTS[rows.length - 1] as string, parameters));
    }
  };
}

export interface Stretch {
  readonly after?: number;
  readonly before?: number;
  readonly chapter?: number;
  readonly limit: number;
  /** Take the newest rows of the stretch rather than the oldest. They still come oldest first. */
  readonly latest?: boolean;
}

export function readEvents(
  campaign: string,
  { after, before, chapter, limit, latest }: Stretch,
): Operation<EventRow[]> {
  return reading(async (database) => {
    let query = database.selectFrom('events').selectAll().where('campaign_id', '=', campaign);
    if (after !== undefined) query = query.where('seq', '>', after);
    if (before !== undefined) query = query.where('seq', '<', before);
    if (chapter !== undefined) query = query.where('chapter', '=', chapter);
    const rows = await query
      .orderBy('seq', latest ? 'desc' : 'asc')
      .limit(limit)
      .execute();
    return latest ? rows.reverse() : rows;
  });
}

/** Where a command ended in the log, if it was ever committed. */
export function findCommand(campaign: string, commandId: string): Operation<number | undefined> {
  return reading(async (database) => {
    const found = database.selectFrom('events').select('seq').where('campaign_id', '=', campaign);
    return (await found.where('command_id', '=', commandId).executeTakeFirst())?.seq;
  });
}

export function insertCampaign(row: CampaignRow): Operation {
  return (database) => database.insertInto('campaigns').values(row).execute();
}

export function readCampaign(id: string): Operation<CampaignRow | undefined> {
  return reading((database) => database.selectFrom('campaigns').selectAll().where('id', '=', id).executeTakeFirst());
}

export function listCampaigns(): Operation<string[]> {
  return reading(async (database) =>
    (await database.selectFrom('campaigns').select('id').execute()).map(({ id }) => id),
  );
}

/** Takes with it all that belongs to the campaign, and the packs that no other campaign plays with. */
export function deleteCampaign(id: string): Operation {
  return async (database) => {
    const packs = await database.selectFrom('campaign_packs').select('hash').where('campaign_id', '=', id).execute();
    await database.deleteFrom('campaigns').where('id', '=', id).execute();
    for (const { hash } of packs) {
      const users = database.selectFrom('campaign_packs').select('hash').where('hash', '=', hash);
      await database
        .deleteFrom('packs')
        .where('hash', '=', hash)
        .where(({ not, exists }) => not(exists(users)))
        .execute();
    }
  };
}

export function setDueAt(id: string, dueAt: number | null): Operation {
  return (database) => database.updateTable('campaigns').set({ due_at: dueAt }).where('id', '=', id).execute();
}

/** Those with something due whose last event is later than `time`. */
export function campaignsWrittenAfter(time: number): Operation<string[]> {
  return reading(async (database) => {
    const found = database
      .selectFrom('campaigns')
      .select('id')
      .where('due_at', 'is not', null)
      .where(({ eb, selectFrom }) => {
        const own = selectFrom('events').select('at').whereRef('campaign_id', '=', 'campaigns.id');
        return eb(own.orderBy('seq', 'desc').limit(1), '>', time);
      });
    return (await found.execute()).map(({ id }) => id);
  });
}

export function dueCampaigns(now: number): Operation<string[]> {
  return reading(async (database) => {
    const due = database.selectFrom('campaigns').select('id').where('due_at', '<=', now);
    return (await due.orderBy('due_at').execute()).map(({ id }) => id);
  });
}

export function saveSnapshot(row: SnapshotRow): Operation {
  return (database) =>
    database
      .insertInto('snapshots')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('campaign_id').doUpdateSet(({ ref }) => ({
          seq: ref('excluded.seq'),
          version: ref('excluded.version'),
          body: ref('excluded.body'),
        })),
      )
      .execute();
}

export function readSnapshot(campaign: string): Operation<SnapshotRow | undefined> {
  return reading((database) =>
    database.selectFrom('snapshots').selectAll().where('campaign_id', '=', campaign).executeTakeFirst(),
  );
}

export function savePack(campaign: string, hash: string, body: string): Operation {
  return async (database) => {
    await database
      .insertInto('packs')
      .values({ hash, body })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await database
      .insertInto('campaign_packs')
      .values({ campaign_id: campaign, hash })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  };
}

export function readPack(hash: string): Operation<string | undefined> {
  return reading(
    async (database) =>
      (await database.selectFrom('packs').select('body').where('hash', '=', hash).executeTakeFirst())?.body,
  );
}

export function ping(): Operation {
  return reading((database) => database.selectFrom('schema_version').select('version').execute());
}
