import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import initSqlite from '@sqlite.org/sqlite-wasm';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp, restore } from './backup.ts';
import { eraseCampaign } from './erasing.ts';
import { findCommand, insertCampaign, readEvents, readPack, savePack } from './log.ts';
import { MIGRATIONS } from './migrations.ts';
import { openStore } from './open.ts';
import { enqueue, nextMessages, postponeMessage, removeMessage } from './outbox.ts';
import { deleteRecords, putRecord, readRecords } from './records.ts';
import { openWasmStore } from './sqlite-wasm.ts';
import { STORE_KINDS, useLocations } from './testing/locations.ts';

const locations = useLocations();

// The browser's engine runs here on files in memory. `e2e/site` tries it on a browser's own.
const wasm = await initSqlite();
const ENGINES = [...STORE_KINDS, 'wasm'];
const fresh = async (kind) => (kind === 'wasm' ? { wasmFile: `/${crypto.randomUUID()}.db` } : locations.fresh(kind));

async function open(location, migrations?) {
  const store = await (location.wasmFile
    ? openWasmStore(wasm, new wasm.oo1.DB(location.wasmFile, 'c'), migrations)
    : openStore(location, migrations));
  onTestFinished(() => store.close());
  return store;
}

const event = (campaign, seq, more = {}) => ({
  campaign_id: campaign,
  seq,
  at: 1_800_000_000_000,
  by_member: null,
  chapter: 1,
  kind: 'game',
  version: 1,
  command_id: null,
  body: '{"text":"Ива 🔥 \'); --"}',
  ...more,
});
const append = (store, events, writes = []) => store.append({ campaign: events[0].campaign_id, events, writes });
const found = (store, id, writes = []) =>
  append(store, [event(id, 1)], [insertCampaign({ id, game: 'feast', secret: 's', due_at: null }), ...writes]);
const seqs = async (store, id, stretch = {}) =>
  (await store.run(readEvents(id, { limit: 1000, ...stretch }))).map(({ seq }) => seq);
const letter = (recipient, body, campaign?) => ({ channel: 'post', recipient, body, campaign });
const bodies = async (store, now = 0) => (await store.run(nextMessages('post', now, 10))).map(({ body }) => body);

describe.each(ENGINES)('on %s', (kind) => {
  test('events come back as written, by stretch and by chapter', async () => {
    const store = await open(await fresh(kind));
    await found(store, 'a');
    await append(
      store,
      Array.from({ length: 150 }, (_, index) => event('a', index + 2, { chapter: index % 50 })),
    );
    expect(await store.run(readEvents('a', { limit: 1 }))).toEqual([event('a', 1)]);
    expect(await seqs(store, 'a', { after: 148 })).toEqual([149, 150, 151]);
    expect(await seqs(store, 'a', { before: 100, limit: 2, latest: true })).toEqual([98, 99]);
    expect(await seqs(store, 'a', { chapter: 7 })).toEqual([9, 59, 109]);
  });

  test('of a burst too large for one group, each commit can be read as soon as it is acknowledged', async () => {
    const store = await open(await fresh(kind));
    const ids = Array.from({ length: 450 }, (_, index) => `c${index}`);
    const read = ids.map((id) => found(store, id).then(() => store.run(readEvents(id, { limit: 9 }))));
    expect(await Promise.all(read)).toEqual(ids.map((id) => [event(id, 1)]));
  });

  test('a stale or repeated commit fails whole, and the rest of its group succeeds', async () => {
    const store = await open(await fresh(kind));
    await Promise.all(['a', 'b', 'c', 'd'].map((id) => found(store, id)));
    await append(store, [event('c', 2, { command_id: 'tap' })]);
    const outcomes = await Promise.allSettled([
      append(store, [event('a', 1), event('a', 2)], [enqueue([letter('x', 'stale')])]),
      append(store, [event('b', 2, { command_id: 'tap' })], [enqueue([letter('y', 'good')])]),
      append(store, [event('c', 3), event('c', 4, { command_id: 'tap' })]),
      append(store, [event('d', 2)]),
      append(store, [event('deleted', 2)]),
    ]);
    expect(outcomes.map((one) => one.reason?.code)).toEqual(['conflict', undefined, 'conflict', undefined, 'conflict']);
    expect([await seqs(store, 'a'), await seqs(store, 'c'), await seqs(store, 'd')]).toEqual([[1], [1, 2], [1, 2]]);
    expect(await bodies(store)).toEqual(['good']);
    expect(await store.run(findCommand('c', 'tap'))).toBe(2);
  });

  test('deleting a campaign takes its rows, and a pack goes with its last user', async () => {
    const store = await open(await fresh(kind));
    const record = putRecord({ space: 'hook', key: 'a', value: 'url', campaign_id: 'a' });
    await found(store, 'a', [savePack('a', 'h', '{}'), enqueue([letter('x', 'gone', 'a')]), record]);
    await found(store, 'b', [savePack('b', 'h', '{}')]);
    await eraseCampaign(store, 'a');
    expect([await seqs(store, 'a'), await bodies(store), await store.run(readRecords({ space: 'hook' }))]).toEqual([
      [],
      [],
      [],
    ]);
    expect(await store.run(readPack('h'))).toBe('{}');
    await eraseCampaign(store, 'b');
    expect(await store.run(readPack('h'))).toBeUndefined();
  });

  test('the outbox keeps each recipient’s order, and a postponed one holds up no other', async () => {
    const store = await open(await fresh(kind));
    await store.run(enqueue([letter('x', 'x1'), letter('x', 'x2'), letter('y', 'y1')]));
    const [first] = await store.run(nextMessages('post', 0, 10));
    await store.run(postponeMessage(first.id, 500));
    expect([await bodies(store, 499), await bodies(store, 500)]).toEqual([['y1'], ['x1', 'y1']]);
    await store.run(removeMessage(first.id));
    expect(await bodies(store)).toEqual(['x2', 'y1']);
  });

  test('a record is replaced by its key and found by its person', async () => {
    const store = await open(await fresh(kind));
    await store.run(putRecord({ space: 'chat', key: '7', value: 'old', person_id: 'p' }));
    await store.run(putRecord({ space: 'chat', key: '7', value: 'new', person_id: 'q' }));
    expect(await store.run(readRecords({ space: 'chat', person_id: 'q' }))).toMatchObject([{ value: 'new' }]);
    await store.run(deleteRecords({ space: 'chat', key: '7' }));
    expect(await store.run(readRecords({ space: 'chat' }))).toEqual([]);
  });

  test('a migration keeps the data; one that fails changes nothing; newer data is refused', async () => {
    const location = await fresh(kind);
    const first = await open(location);
    await found(first, 'a');
    await first.close();
    const addNote = 'alter table campaigns add column note text';
    await expect(open(location, [...MIGRATIONS, () => [addNote, 'not sql']])).rejects.toThrow();
    const upgraded = await open(location, [...MIGRATIONS, () => [addNote]]);
    const { rows } = await upgraded.run((database) => sql`select id, note from campaigns`.execute(database));
    expect(rows).toEqual([{ id: 'a', note: null }]);
    await expect(open(location)).rejects.toMatchObject({ code: 'newer-data' });
  });
});

describe.each(STORE_KINDS)('with several processes on %s', (kind) => {
  test('a lease has one holder, and passes on when that one closes', async () => {
    const location = await locations.fresh(kind);
    const [first, second] = [await openStore(location), await open(location)];
    expect([await first.holds('job'), await second.holds('job'), await first.holds('job')]).toEqual([
      true,
      false,
      true,
    ]);
    expect(await Promise.all(['a', 'b', 'job'].map((lease) => second.holds(lease)))).toEqual([true, true, false]);
    await first.close();
    await vi.waitFor(async () => expect(await second.holds('job')).toBe(true), 30_000);
  });

  test.each(STORE_KINDS)(
    'a backup taken while writing restores into %s, and only into an empty store',
    async (other) => {
      const location = await locations.fresh(kind);
      const store = await open(location);
      await found(store, 'a', [savePack('a', 'h', '{"p":1}'), enqueue([letter('x', 'first'), letter('x', 'second')])]);
      const pair = (seq) => append(store, [event('a', seq), event('a', seq + 1)]);
      for (let seq = 2; seq < 450; seq += 2) await pair(seq);
      const writing = (async () => {
        for (let seq = 450; seq < 500; seq += 2) await pair(seq);
      })();
      const file = join(locations.folder(), "it’s a 'backup'.db");
      const { events } = await backUp(location, file);
      await writing;
      const target = await open(await locations.fresh(other));
      expect(await restore(file, target)).toEqual({ campaigns: 1, events });
      expect([events % 2, events >= 449]).toEqual([1, true]);
      expect(await target.run(readEvents('a', { limit: 1000 }))).toEqual(
        await store.run(readEvents('a', { limit: events })),
      );
      await target.run(enqueue([letter('x', 'third')]));
      expect([await bodies(target), await target.run(readPack('h'))]).toEqual([['first'], '{"p":1}']);
      await expect(restore(file, target)).rejects.toMatchObject({ code: 'store-not-empty' });
    },
  );
});

test('a closed SQLite store has all its data in the one file, even if it was new and only ever appended to', async () => {
  const folder = locations.folder();
  const store = await openStore(folder);
  await found(store, 'a');
  await store.close();
  expect(statSync(join(folder, 'prival.db-wal'), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
});

test('SQLite is backed up before a migration, and a newer file is left byte for byte', async () => {
  const folder = locations.folder();
  const first = await openStore(folder);
  await found(first, 'a');
  await first.close();
  await (await openStore(folder, [...MIGRATIONS, () => ['delete from campaigns']])).close();
  const saved = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith(`before-upgrade-${MIGRATIONS.length}-`))!,
  );
  expect(await restore(saved, await open(locations.folder()))).toEqual({ campaigns: 1, events: 1 });
  expect(statSync(saved).mode & 0o077).toBe(0);

  const newer = locations.folder();
  await backUp(folder, join(newer, 'prival.db'));
  const bytes = readFileSync(join(newer, 'prival.db'));
  await expect(openStore(newer)).rejects.toMatchObject({ code: 'newer-data' });
  expect(readFileSync(join(newer, 'prival.db')).equals(bytes)).toBe(true);
});

test.each(['', 'name,hp\nWolf,3\n'.repeat(100)])('a file that is no backup is refused (%#)', async (content) => {
  const file = join(locations.folder(), 'notes.db');
  writeFileSync(file, content);
  await expect(restore(file, await open(locations.folder()))).rejects.toMatchObject({ code: 'not-a-store' });
});

test('the browser’s engine leaves a newer file byte for byte', async () => {
  const location = await fresh('wasm');
  await found(await open(location, [...MIGRATIONS, () => ['alter table campaigns add column note text']]), 'a');
  const bytes = () => Buffer.from(wasm.capi.sqlite3_js_db_export(new wasm.oo1.DB(location.wasmFile, 'r')));
  const before = bytes();
  await expect(open(location)).rejects.toMatchObject({ code: 'newer-data' });
  expect([before.length > 0, bytes().equals(before)]).toEqual([true, true]);
});

test.each(['sqlite', 'wasm'])(
  'a full disk under %s is named as such, and writing resumes when there is room',
  async (kind) => {
    const store = await open(await fresh(kind));
    await found(store, 'a');
    const allow = (pages) => [(database) => sql.raw(`PRAGMA max_page_count = ${pages}`).execute(database)];
    const large = [event('a', 2, { body: 'x'.repeat(100_000) })];
    await expect(append(store, large, allow(1))).rejects.toMatchObject({ code: 'disk-full' });
    await append(store, large, allow(1_000_000));
    expect(await seqs(store, 'a')).toEqual([1, 2]);
  },
);

test('PostgreSQL: processes may start together, hear each other, and are told when they may have missed something', async () => {
  const location = await locations.fresh('postgres');
  const [first, second] = await Promise.all([open(location), open(location), open(location)]);
  const heard = [];
  second.onNotice((notice) => heard.push(notice));
  await found(first, 'a');
  await vi.waitFor(() => expect(heard).toEqual([{ type: 'committed', campaigns: ['a'] }]), 30_000);
  const cluster = await locations.cluster();
  await cluster.crash();
  await expect(append(first, [event('a', 2)])).rejects.toMatchObject({ code: 'store-unavailable' });
  await cluster.start();
  await vi.waitFor(() => expect(heard.at(-1)).toEqual({ type: 'missed' }), 30_000);
  await append(first, [event('a', 2)]);
  expect(await seqs(second, 'a')).toEqual([1, 2]);
});
