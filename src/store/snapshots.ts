import { type Operation, reading, type Tables } from './tables.ts';

export type SnapshotRow = Tables['snapshots'];
export type PartKey = Omit<Tables['snapshot_parts'], 'body'>;

/** Write its later parts first. */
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
          parts: ref('excluded.parts'),
        })),
      )
      .execute();
}

export function readSnapshot(campaign: string): Operation<SnapshotRow | undefined> {
  return reading((database) =>
    database.selectFrom('snapshots').selectAll().where('campaign_id', '=', campaign).executeTakeFirst(),
  );
}

export function savePart(key: PartKey, body: string): Operation {
  return (database) =>
    database
      .insertInto('snapshot_parts')
      .values({ ...key, body })
      .onConflict((conflict) =>
        conflict.columns(['campaign_id', 'seq', 'part']).doUpdateSet(({ ref }) => ({ body: ref('excluded.body') })),
      )
      .execute();
}

export function readPart(key: PartKey): Operation<string | undefined> {
  return reading(async (database) => {
    const found = database.selectFrom('snapshot_parts').select('body');
    return (await found.where(({ and }) => and(key)).executeTakeFirst())?.body;
  });
}

export function listParts(campaign: string): Operation<PartKey[]> {
  return reading((database) =>
    database
      .selectFrom('snapshot_parts')
      .select(['campaign_id', 'seq', 'part'])
      .where('campaign_id', '=', campaign)
      .execute(),
  );
}

export function deletePart(key: PartKey): Operation {
  return (database) =>
    database
      .deleteFrom('snapshot_parts')
      .where(({ and }) => and(key))
      .execute();
}
