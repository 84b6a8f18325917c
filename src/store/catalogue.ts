import { CompiledQuery, sql } from 'kysely';
import type { CampaignRow } from './log.ts';
import { type Operation, reading } from './tables.ts';

// What is known of a campaign without replaying its log.

export interface CatalogueRow extends Pick<CampaignRow, 'id' | 'game' | 'due_at' | 'bytes' | 'roster' | 'waiting'> {
  readonly updated_at: number;
  readonly chapter: number;
}

/** Every campaign, or these alone. */
export function listCampaigns(ids?: readonly string[]): Operation<CatalogueRow[]> {
  return reading(async (database) => {
    if (ids?.length === 0) return [];
    const all = database
      .selectFrom('campaigns')
      .select([
        ...(['id', 'game', 'due_at', 'bytes', 'roster', 'waiting'] as const),
        sql<number>`(select at from events where campaign_id = campaigns.id order by seq desc limit 1)`.as(
          'updated_at',
        ),
        sql<number>`(select max(chapter) from events where campaign_id = campaigns.id)`.as('chapter'),
      ])
      .where('hidden_since', 'is', null);
    return (ids ? all.where('id', 'in', ids) : all).execute();
  });
}

/** Every command comes this way, so the SQL is not built each time. */
export function recordCommit(id: string, bytes: number, waiting: string): Operation {
  const update = 'update campaigns set bytes = bytes + $1, waiting = $2 where id = $3';
  return (database) => database.executeQuery(CompiledQuery.raw(update, [bytes, waiting, id]));
}

export function updateCampaign(
  id: string,
  changes: Partial<Pick<CampaignRow, 'due_at' | 'bytes' | 'owner' | 'roster' | 'waiting' | 'hidden_since'>>,
): Operation {
  return (database) => database.updateTable('campaigns').set(changes).where('id', '=', id).execute();
}

/** For a campaign of the first schema. Whatever a commit has written meanwhile is newer, and stays. */
export function completeCatalogue(id: string, known: Pick<CampaignRow, 'owner' | 'roster' | 'waiting'>): Operation {
  return async (database) => {
    const { owner, roster, waiting } = known;
    const update = database.updateTable('campaigns').where('id', '=', id);
    await update.set({ owner, roster }).where('roster', 'is', null).execute();
    await update.set({ waiting }).where('waiting', 'is', null).execute();
  };
}

export interface Holdings {
  readonly campaigns: number;
  readonly bytes: number;
}

const HOLDINGS = sql`count(*) as campaigns, cast(coalesce(sum(bytes), 0) as bigint) as bytes`;

/** The campaigns that a person owns, but for one. */
export function ownedBy(person: string, except: string): Operation<Holdings> {
  const query = sql<Holdings>`select ${HOLDINGS} from seats join campaigns on id = campaign_id and owner = member_id
    where person_id = ${person} and id <> ${except}`;
  return reading(async (database) => (await query.execute(database)).rows[0] as Holdings);
}

export function madeFrom(origin: string, except: string): Operation<Holdings> {
  const query = sql<Holdings>`select ${HOLDINGS} from campaigns where origin = ${origin} and id <> ${except}`;
  return reading(async (database) => (await query.execute(database)).rows[0] as Holdings);
}
