import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { type KeyRow, type Operation, reading, type Tables } from './tables.ts';

export type SeatRow = Tables['seats'];

/** Gives a member's place to a person, or with null to no one. */
export function setSeat(campaign: string, member: string, person: string | null): Operation {
  return async (database) => {
    await database.deleteFrom('seats').where('campaign_id', '=', campaign).where('member_id', '=', member).execute();
    if (person === null) return;
    await database
      .insertInto('seats')
      .values({ campaign_id: campaign, member_id: member, person_id: person })
      .execute();
  };
}

export function readSeats(by: 'campaign_id' | 'person_id', id: string): Operation<SeatRow[]> {
  return reading((database) => database.selectFrom('seats').selectAll().where(by, '=', id).execute());
}

/** Keys that have all of these values. */
export type KeyFilter = Partial<Pick<KeyRow, 'hash' | 'kind' | 'person_id' | 'campaign_id' | 'member_id'>>;

function matching(filter: KeyFilter): (builder: ExpressionBuilder<Tables, 'keys'>) => Expression<SqlBool> {
  return (builder) => builder.and(filter);
}

export function insertKey(row: KeyRow): Operation {
  return (database) => database.insertInto('keys').values(row).execute();
}

/** Oldest first, expired ones too. */
export function readKeys(filter: KeyFilter): Operation<KeyRow[]> {
  return reading((database) =>
    database.selectFrom('keys').selectAll().where(matching(filter)).orderBy('created_at').execute(),
  );
}

export function deleteKeys(filter: KeyFilter, exceptHash: string = ''): Operation {
  return (database) => database.deleteFrom('keys').where(matching(filter)).where('hash', '!=', exceptHash).execute();
}

export function addHost(person: string): Operation {
  return (database) =>
    database
      .insertInto('hosts')
      .values({ person_id: person })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export function isHost(person: string): Operation<boolean> {
  return reading(
    async (database) =>
      (await database.selectFrom('hosts').select('person_id').where('person_id', '=', person).execute()).length > 0,
  );
}

export function deleteHosts(): Operation {
  return (database) => database.deleteFrom('hosts').execute();
}
