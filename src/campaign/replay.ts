import { readEvents, readSnapshot, type Stretch, saveSnapshot } from '../store/log.ts';
import { readSeats } from '../store/people.ts';
import type { Store } from '../store/store.ts';
import type { Operation } from '../store/tables.ts';
import { decode, encode, fetchPacks, type Packs } from './packs.ts';
import {
  advance,
  CAMPAIGN_VERSION,
  type Identity,
  type LogLine,
  lineOf,
  type Standing,
  UNFOUNDED,
} from './standing.ts';

export const ROWS_AT_ONCE = 500;

function snapshotVersion({ hosted }: Identity): string {
  return `${CAMPAIGN_VERSION}.${hosted.game.version}`;
}

/** Adds the packs that the snapshot needs to `packs`. */
export function snapshotOf(identity: Identity, { seats: _, ...standing }: Standing, packs: Packs): Operation {
  const body = encode(standing, packs);
  return saveSnapshot({ campaign_id: identity.id, seq: standing.seq, version: snapshotVersion(identity), body });
}

/** A snapshot is only a cache: one that is missing, of another version or unreadable means starting from the top. */
export async function lastSnapshot(store: Store, identity: Identity): Promise<Standing> {
  const row = await store.run(readSnapshot(identity.id));
  if (row?.version !== snapshotVersion(identity)) return UNFOUNDED;
  const packs = await fetchPacks(store, [row]);
  try {
    return { ...UNFOUNDED, ...(decode(row.body, packs) as Standing) };
  } catch {
    return UNFOUNDED;
  }
}

export async function readLines(store: Store, { id, hosted }: Identity, stretch: Stretch): Promise<LogLine[]> {
  const rows = await store.run(readEvents(id, stretch));
  const packs = await fetchPacks(store, rows);
  return rows.map((row) => lineOf(hosted.game, row, packs));
}

/** Folds in all that the log has after `from`. Gives `from` itself if there is nothing. */
export async function catchUp(store: Store, identity: Identity, from: Standing): Promise<Standing> {
  let standing = from;
  // Seats change only together with one of the campaign's own events.
  let reseat = from.seats === UNFOUNDED.seats;
  for (let more = true; more; ) {
    const lines = await readLines(store, identity, { after: standing.seq, limit: ROWS_AT_ONCE });
    for (const line of lines) standing = advance(identity.hosted.game, standing, line);
    reseat ||= lines.some(({ kind }) => kind === 'campaign');
    more = lines.length === ROWS_AT_ONCE;
  }
  if (!reseat) return standing;
  const seats = await store.run(readSeats('campaign_id', identity.id));
  return { ...standing, seats: new Map(seats.map((seat) => [seat.person_id, seat.member_id])) };
}
