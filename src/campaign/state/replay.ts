import { fitEvents, readEvents, type Stretch } from '../../store/log.ts';
import { readSeats } from '../../store/people.ts';
import type { Store } from '../../store/store.ts';
import type { EventRow } from '../../store/tables.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { pacer } from '../pacing.ts';
import { fetchPacks, hashesIn, type Packs, packLength } from './packs.ts';
import { advance, type Identity, type LogLine, lineOf, type Revision, UNFOUNDED } from './revision.ts';

export const ROWS_AT_ONCE = 500;
/** Far more than the longest day comes to. */
const HELD_BYTES = 16 * MEGABYTE;

export interface Batch {
  /** Oldest first. */
  readonly rows: readonly EventRow[];
  readonly packs: Packs;
  /** With each pack counted wherever it is referred to. */
  readonly bytes: number;
  /** Whether the stretch has events beyond these. */
  readonly more: boolean;
}

/** A stretch of the log in batches that are bounded in events and in bytes. Other tables get in between them. */
export async function* batchesOf(store: Store, id: string, stretch: Partial<Stretch>): AsyncGenerator<Batch> {
  const pause = pacer();
  const { latest } = stretch;
  let { after, before, limit: left = Number.POSITIVE_INFINITY } = stretch;
  while (left > 0) {
    const next = { ...stretch, after, before, limit: Math.min(left, ROWS_AT_ONCE) };
    const { count, edge, more } = await store.run(fitEvents(id, next, LIMITS.stretchBytes));
    if (count === 0) return;
    const read = await store.run(readEvents(id, { ...next, limit: count }));
    let batch = { rows: [] as EventRow[], packs: new Map() as Packs, bytes: 0 };
    for (const [index, row] of (latest ? read.reverse() : read).entries()) {
      const wanted = hashesIn(row.body);
      if (wanted.length > 0) await fetchPacks(store, wanted, batch.packs);
      for (const hash of wanted) batch.bytes += packLength(batch.packs.get(hash) ?? {}) ?? 0;
      batch.bytes += row.body.length;
      batch.rows.push(row);
      const last = index === read.length - 1;
      if (!last && batch.bytes < LIMITS.stretchBytes) continue;
      await pause();
      yield { ...batch, rows: latest ? batch.rows.reverse() : batch.rows, more: more || !last };
      batch = { rows: [], packs: new Map(), bytes: 0 };
    }
    if (!more) return;
    left -= count;
    if (latest) before = edge;
    else after = edge;
  }
}

export function linesOf({ hosted }: Identity, { rows, packs }: Batch): LogLine[] {
  return rows.map((row) => lineOf(hosted.game, row, packs));
}

/** The start of a stretch: as much of it as may be held at once. */
export async function readLines(
  store: Store,
  identity: Identity,
  stretch: Omit<Stretch, 'latest'>,
): Promise<LogLine[]> {
  const lines: LogLine[] = [];
  let bytes = 0;
  for await (const batch of batchesOf(store, identity.id, stretch)) {
    lines.push(...linesOf(identity, batch));
    bytes += batch.bytes;
    if (bytes >= HELD_BYTES) break;
  }
  return lines;
}

/** Hears of each step by which a revision is built up, and of the bytes that it took. */
export type Grown = (bytes: number, revision: object) => Promise<void> | undefined;

/** Folds in all that the log has after `from`. Gives `from` itself if there is nothing. */
export async function catchUp(store: Store, identity: Identity, from: Revision, grown: Grown): Promise<Revision> {
  const { game } = identity.hosted;
  const pause = pacer();
  let revision = from;
  // Seats change only together with one of the campaign's own events.
  let reseat = from.seats === UNFOUNDED.seats;
  for await (const { rows, packs, bytes } of batchesOf(store, identity.id, { after: from.seq })) {
    for (const row of rows) {
      const line = lineOf(game, row, packs);
      await pause();
      revision = advance(game, revision, line);
      reseat ||= line.kind === 'campaign';
    }
    await grown(bytes, revision);
  }
  if (!reseat) return revision;
  const seats = await store.run(readSeats('campaign_id', identity.id));
  return { ...revision, seats: new Map(seats.map((seat) => [seat.person_id, seat.member_id])) };
}
