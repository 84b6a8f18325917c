import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clientOf, enter, journalOf, tableAt } from '../../src/server/testing/client.ts';
import { STORE_KINDS, useLocations } from '../../src/store/testing/locations.ts';
import { startServer } from '../support/server.ts';
import { prival } from './cli.ts';

const locations = useLocations();
const party = { characters: [{ name: 'Ива', stress: { max: 6, marked: 5 } }] };

async function serve(data: string) {
  const server = await startServer({ data });
  onTestFinished(() => server.stop());
  return server;
}

/** Two short rests, so that the first one's dice can be checked. */
async function rested(server) {
  const table = await tableAt(server, 'feast', party);
  for (const _ of [1, 2]) {
    await table.gm.play(table.id, { type: 'begin-rest', length: 'short' });
    await table.gm.play(table.id, { type: 'end-rest', settle: true });
  }
  return table;
}

test.each(STORE_KINDS)(
  'a backup of a running %s server restores into the other store, and people are still signed in',
  async (kind) => {
    const server = await serve(await locations.fresh(kind));
    const { id, path, iva } = await rested(server);
    const file = join(locations.folder(), 'friday.db');
    expect(await prival(['backup', file, '--data', server.data])).toMatchObject({ exit: 0, campaigns: 1 });
    expect(await prival(['backup', file, '--data', server.data])).toMatchObject({
      exit: 1,
      error: { code: 'file-exists' },
    });
    const data = await locations.fresh(kind === 'sqlite' ? 'postgres' : 'sqlite');
    expect(await prival(['restore', '-', '--data', data], readFileSync(file))).toMatchObject({ exit: 0, campaigns: 1 });
    expect(await prival(['restore', file, '--data', data])).toMatchObject({
      exit: 1,
      error: { code: 'store-not-empty' },
    });
    const moved = iva.at((await serve(data)).url);
    expect(await moved.must('GET', path)).toEqual(await iva.must('GET', path));
    expect(await journalOf(moved, id)).toEqual(await journalOf(iva, id));
  },
);

test('export, import and verify work beside a running server', async () => {
  const server = await serve(locations.folder());
  const { id, path, gm, iva } = await rested(server);
  const seen = await (await iva.raw('GET', `${path}/export`)).text();
  expect(await prival(['verify', '-'], seen)).toMatchObject({ exit: 0, rolls: { fair: 1, sealed: 1, false: 0 } });
  const forged = seen.replace(/"face":(\d)/, (_, face) => `"face":${(Number(face) % 4) + 1}`);
  expect(await prival(['verify', '-'], forged)).toMatchObject({ exit: 1, error: { code: 'false-rolls' } });

  const file = join(locations.folder(), 'feast.prival.jsonl');
  expect((await prival(['campaigns', '--data', server.data])).campaigns).toMatchObject([
    { id, name: 'Привал', members: 3 },
  ]);
  expect((await prival(['export', id, file, '--data', server.data])).exit).toBe(0);
  await vi.waitFor(
    async () => expect((await journalOf(iva, id)).at(-1)).toMatchObject({ by: null, event: { type: 'exported' } }),
    30_000,
  );
  expect((await prival(['verify', file])).rolls.fair).toBe(2);
  const { campaign, key } = await prival(['import', file, '--data', server.data]);
  const owner = await enter(server.url, key);
  expect((await owner.must('GET', `/api/campaigns/${campaign}`)).view.game).toEqual(
    (await gm.must('GET', path)).view.game,
  );
});

test('key revokes the host’s key of a running server, and lets an owner back in', async () => {
  const server = await serve(locations.folder());
  const { id, path } = await tableAt(server);
  const canCreate = async (key) => (await clientOf(server.url, key).must('GET', '/api/me')).canCreate;
  expect(await canCreate(server.hostKey)).toBe(true);
  const { key } = await prival(['key', '--data', server.data]);
  expect([await canCreate(server.hostKey), await canCreate(key)]).toEqual([false, true]);
  const owner = await enter(server.url, (await prival(['key', '--campaign', id, '--data', server.data])).key);
  expect((await owner.must('GET', path)).view.you).toEqual({ member: 'm1', role: 'gm', owner: true });
});

test('a host’s mistakes are refused with their cause, and show no password', async () => {
  const server = await serve(locations.folder());
  const [missing, notes] = [join(locations.folder(), 'typo'), join(locations.folder(), 'notes.txt')];
  writeFileSync(notes, 'not a database, but long enough to look like one '.repeat(20));
  const withPassword = (await locations.fresh('postgres'))
    .replace('prival@', 'prival:hunter2@')
    .replace(/_\d+$/, '_missing');
  const mistakes = {
    'already-serving': ['serve', '--port', '0', '--data', server.data],
    'cannot-listen': ['serve', '--port', new URL(server.url).port, '--data', locations.folder()],
    'store-unavailable': ['serve', '--port', '0', '--data', withPassword],
    'unknown-database': ['serve', '--port', '0', '--data', 'mysql://localhost/prival'],
    'no-data': ['key', '--data', missing],
    'no-campaign': ['export', 'abc', join(locations.folder(), 'out'), '--data', server.data],
    'unreadable-file': ['restore', missing, '--data', locations.folder()],
    'not-a-store': ['restore', notes, '--data', locations.folder()],
    'not-an-export': ['verify', notes],
  };
  for (const [code, args] of Object.entries(mistakes)) {
    const answer = await prival(args);
    expect(answer).toMatchObject({ exit: 1, error: { code } });
    expect(answer.error.message).not.toContain('hunter2');
  }
  expect(existsSync(missing)).toBe(false);
  expect((await prival(['serve', '--port', '99999'])).exit).toBe(2);
});

test('delete names the campaign first, then takes it from a running server', async () => {
  const server = await serve(locations.folder());
  const { id, path, gm } = await tableAt(server);
  const remove = (...more) => prival(['delete', id, '--data', server.data, ...more]);
  expect((await remove()).error).toMatchObject({ code: 'unconfirmed', message: expect.stringContaining('Привал') });
  expect((await gm.call('GET', path)).status).toBe(200);
  expect(await remove('--yes')).toEqual({ exit: 0, campaign: id, name: 'Привал' });
  expect((await gm.send(id, { type: 'begin-rest', length: 'short' })).status).toBe(404);
  expect((await remove('--yes')).error.code).toBe('no-campaign');
});

test('the server’s threads answer a wide map and check a large command, as the main thread does small ones', async () => {
  const { id, path, gm } = await tableAt(await serve(locations.folder()), 'wastes');
  const map = async (to) =>
    (await gm.must('POST', `${path}/queries/map`, { input: { from: [0, 0], to } })).answer.places;
  const wide = await map([39, 39]);
  expect([wide.length, wide.slice(0, 40)]).toEqual([1600, await map([39, 0])]);
  const items = Object.fromEntries(Array.from({ length: 9000 }, (_, at) => [`K${at}`, 1]));
  const { error } = await gm.send(id, { type: 'move-items', wanderer: 'w1', from: 'pack', to: 'ground', items });
  expect(error.message).toBe('Field “items”: too many items, the most is 1000.');
});
