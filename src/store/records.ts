import { type Operation, reading, type Tables } from './tables.ts';

/** A small fact kept outside any log, such as which chat a person is linked to. One with a campaign goes when it does. */
export type RecordRow = Tables['records'];

/** Records of one space that have all of these values. */
export type RecordFilter = Pick<RecordRow, 'space'> & Partial<Pick<RecordRow, 'key' | 'campaign_id' | 'person_id'>>;

export function putRecord(record: Pick<RecordRow, 'space' | 'key' | 'value'> & Partial<RecordRow>): Operation {
  const row = { campaign_id: null, person_id: null, ...record };
  return (database) =>
    database
      .insertInto('records')
      .values(row)
      .onConflict((conflict) => conflict.columns(['space', 'key']).doUpdateSet(row))
      .execute();
}

export function readRecords(filter: RecordFilter): Operation<RecordRow[]> {
  return reading((database) =>
    database
      .selectFrom('records')
      .selectAll()
      .where(({ and }) => and(filter))
      .orderBy('key')
      .execute(),
  );
}

export function deleteRecords(filter: RecordFilter): Operation {
  return (database) =>
    database
      .deleteFrom('records')
      .where(({ and }) => and(filter))
      .execute();
}

/** The records of everyone who has a seat in a campaign. */
export function readRecordsOfMembers(space: string, campaign: string): Operation<RecordRow[]> {
  return reading((database) => {
    const seated = database.selectFrom('seats').select('person_id').where('campaign_id', '=', campaign);
    return database
      .selectFrom('records')
      .selectAll()
      .where('space', '=', space)
      .where('person_id', 'in', seated)
      .execute();
  });
}

/** For a space whose keys start with the time of their making. */
export function deleteRecordsBefore(space: string, key: string): Operation {
  return (database) => database.deleteFrom('records').where('space', '=', space).where('key', '<', key).execute();
}
