import { savePack } from '../../store/log.ts';
import { deletePart, listParts, readPart, readSnapshot, savePart, saveSnapshot } from '../../store/snapshots.ts';
import type { Store } from '../../store/store.ts';
import { MEGABYTE } from '../limits.ts';
import { pacer } from '../pacing.ts';
import { decode, encode, fetchPacks, hashesIn, lengthOf, type Packs } from './packs.ts';
import type { Grown } from './replay.ts';
import { CAMPAIGN_VERSION, type Identity, type Revision, UNFOUNDED } from './revision.ts';
import { addPart, type Part, partsOf } from './slices.ts';

const EVERY_EVENTS = 500;
const EVERY_BYTES = 4 * MEGABYTE;

/** Says when replaying the events since the last snapshot would cost more than taking another. */
export class SnapshotClock {
  /** Differs between campaigns, so that those that keep the same pace do not all take their snapshots at once. */
  readonly #events = EVERY_EVENTS * (1 + Math.random());
  #seq = 0;
  #bytes = 0;

  add(bytes: number): void {
    this.#bytes += bytes;
  }

  reset(seq: number): void {
    [this.#seq, this.#bytes] = [seq, 0];
  }

  /** A heavy state is written seldom, however small the events that change it. */
  isDue(seq: number, weight: number): boolean {
    if (this.#bytes >= Math.max(EVERY_BYTES, weight / 4)) return true;
    return seq - this.#seq >= this.#events && this.#bytes >= weight / 100;
  }
}

function snapshotVersion({ hosted }: Identity): string {
  return `${CAMPAIGN_VERSION}.${hosted.game.version}`;
}

/** Each part is a commit of its own. The first is written last, and only then is the snapshot there to be found. */
export async function takeSnapshot(store: Store, identity: Identity, revision: Revision): Promise<void> {
  const { seats: _seats, quota: _quota, ...kept } = revision;
  const { id } = identity;
  const key = { campaign_id: id, seq: revision.seq };
  let [first, parts] = ['', 0];
  for (const { path, entries, packs: stored } of partsOf(kept)) {
    const packs: Packs = new Map();
    const body = encode(parts === 0 ? entries : { path, entries }, packs);
    // A pack that came from an event was stored with it. Any other is one that the game has put together.
    const writes = [...packs]
      .filter(([, pack]) => !stored.includes(pack))
      .map(([hash, pack]) => savePack(id, hash, JSON.stringify(pack)));
    if (parts === 0) first = body;
    else writes.push(savePart({ ...key, part: parts }, body));
    if (writes.length > 0) await store.write(id, writes);
    parts++;
  }
  await store.write(id, [saveSnapshot({ ...key, version: snapshotVersion(identity), body: first, parts })]);
  for (const part of await store.run(listParts(id))) {
    if (part.seq < key.seq) await store.write(id, [deletePart(part)]);
  }
}

/** A snapshot is only a cache: one that is missing, of another version or unreadable means starting from the top. */
export async function lastSnapshot(store: Store, identity: Identity, grown: Grown): Promise<Revision> {
  const row = await store.run(readSnapshot(identity.id));
  if (row?.version !== snapshotVersion(identity)) return UNFOUNDED;
  const { campaign_id, seq } = row;
  const pause = pacer();
  const revision = { ...UNFOUNDED };
  for (let part = 0; part < row.parts; part++) {
    const body = part === 0 ? row.body : await store.run(readPart({ campaign_id, seq, part }));
    if (body === undefined) return UNFOUNDED;
    const packs = await fetchPacks(store, hashesIn(body));
    try {
      const read = decode(body, packs) as object;
      addPart(revision, part === 0 ? { path: [], entries: read } : (read as Part));
    } catch {
      return UNFOUNDED;
    }
    await grown(body.length + lengthOf(packs), revision);
    await pause();
  }
  return revision;
}
