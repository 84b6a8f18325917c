import { CompiledQuery, type Insertable, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { type Database, type EventRow, type Operation, reading, type Tables } from './tables.ts';

export type CampaignRow = Selectable<Tables['campaigns']>;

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
  readonly kind?: EventRow['kind'];
  readonly limit: number;
  /** Take the newest rows of the stretch rather than the oldest. They still come oldest first. */
  readonly latest?: boolean;
}

function eventsIn(
  database: Database,
  campaign: string,
  { after, before, chapter, kind, limit, latest }: Stretch,
): SelectQueryBuilder<Tables, 'events', object> {
  let query = database.selectFrom('events').where('campaign_id', '=', campaign);
  if (after !== undefined) query = query.where('seq', '>', after);
  if (before !== undefined) query = query.where('seq', '<', before);
  if (chapter !== undefined) query = query.where('chapter', '=', chapter);
  // As a parameter it would not match the partial index.
  if (kind !== undefined) query = query.where('kind', '=', sql.lit(kind));
  return query.orderBy('seq', latest ? 'desc' : 'asc').limit(limit);
}

export function readEvents(campaign: string, stretch: Stretch): Operation<EventRow[]> {
  return reading(async (database) => {
    const rows = await eventsIn(database, campaign, stretch).selectAll().execute();
    return stretch.latest ? rows.reverse() : rows;
  });
}

export interface Fitting {
  /** At least one, unless the stretch is empty. */
  readonly count: number;
  /** The place of the last that fits, in the direction of reading. */
  readonly edge: number;
  /** Whether the stretch has events beyond them. */
  readonly more: boolean;
}

/** How many events of a stretch fit in so many bytes. Neither database reads a text to give its size. */
export function fitEvents(campaign: string, stretch: Stretch, bytes: number): Operation<Fitting> {
  return reading(async (database) => {
    const sizes = await eventsIn(database, campaign, { ...stretch, limit: stretch.limit + 1 })
      .select(['seq', sql<number>`octet_length(body)`.as('size')])
      .execute();
    let [count, total] = [0, 0];
    for (const { size } of sizes.slice(0, stretch.limit)) {
      total += size;
      if (count > 0 && total > bytes) break;
      count++;
    }
    return { count, edge: sizes[count - 1]?.seq ?? 0, more: sizes.length > count };
  });
}

/** Where a command ended in the log, if it was ever committed. */
export function findCommand(campaign: string, commandId: string): Operation<number | undefined> {
  return reading(async (database) => {
    const found = database.selectFrom('events').select('seq').where('campaign_id', '=', campaign);
    return (await found.where('command_id', '=', commandId).executeTakeFirst())?.seq;
  });
}

export function insertCampaign(row: Insertable<Tables['campaigns']>): Operation {
  return (database) => database.insertInto('campaigns').values(row).execute();
}

export function readCampaign(id: string): Operation<CampaignRow | undefined> {
  return reading((database) =>
    database
      .selectFrom('campaigns')
      .selectAll()
      .where('id', '=', id)
      .where('hidden_since', 'is', null)
      .executeTakeFirst(),
  );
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
