import { once } from 'node:events';
import { Server } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../campaign/limits.ts';
import { toyGame } from '../campaign/testing/toy-game.ts';
import { ok } from '../result/result.ts';
import { STORE_KINDS, useLocations } from '../store/testing/locations.ts';
import { clientOf, enter, tableAt } from './testing/client.ts';
import { serveOn } from './testing/serve.ts';

const locations = useLocations();
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

async function inStep(stream, client, path) {
  const { seq, view } = await client.must('GET', path);
  await until(() => expect(stream.seq).toBe(seq));
  expect(stream.view).toEqual(view);
}

describe.each(STORE_KINDS)('on %s, where PostgreSQL’s watchers are on a second server', (kind) => {
  async function setUp() {
    const location = await locations.fresh(kind);
    const server = await serveOn(location);
    const far = kind === 'postgres' ? await serveOn(location) : server;
    return { server, far, ...(await tableAt(server)) };
  }

  test('each viewer gets a whole view, then patches of their own view and nothing else', async () => {
    const { id, path, gm, iva, far } = await setUp();
    const [masters, players] = [await gm.at(far.url).watch(id), await iva.at(far.url).watch(id)];
    const [shared, borrowed] = [await gm.at(far.url).watch(id, '?as=public'), await gm.at(far.url).watch(id, '?as=m2')];
    for (const type of ['roll', 'plot', 'end-day']) await gm.play(id, { type, text: 'an ambush' });
    await gm.play(id, { type: 'say', text: 'line\n\nevent: end\u2028' });
    await inStep(masters, gm, path);
    await inStep(players, iva, path);
    await inStep(borrowed, iva, path);
    await inStep(shared, iva, `${path}?as=public`);
    expect(new Set(players.frames.slice(1))).toEqual(new Set(['patch']));
    expect([masters, players, shared, borrowed].map(({ text }) => text.includes('ambush'))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    await gm.keep(id, { type: 'set-role', member: 'm2', role: 'gm' });
    await inStep(masters, gm, path);
    await inStep(players, iva, path);
    await borrowed.ended;
  });

  test('a reader who has the present view is sent only patches, and one who has an older view a whole one', async () => {
    const { id, path, gm, iva, far } = await setUp();
    const { seq, view } = await iva.must('GET', path);
    const present = Object.assign(await iva.at(far.url).watch(id, `?have=${seq}`), { view });
    await gm.play(id, { type: 'roll' });
    await inStep(present, iva, path);
    const late = await iva.at(far.url).watch(id, `?have=${seq}`);
    await inStep(late, iva, path);
    expect([present.frames, late.frames]).toEqual([['patch'], ['view']]);
  });

  test('removal, signing out and deletion each end a stream at once', async () => {
    const { id, path, gm, iva, oleg, far } = await setUp();
    const [removed, signedOut, owner] = await Promise.all([iva, oleg, gm].map((one) => one.at(far.url).watch(id)));
    await gm.keep(id, { type: 'remove', member: 'm2' });
    await gm.play(id, { type: 'say', text: 'afterwards' });
    await removed.ended;
    await oleg.must('DELETE', '/api/me/session');
    await signedOut.ended;
    expect((await oleg.at(far.url).call('GET', path)).status).toBe(401);
    await gm.must('DELETE', path);
    await owner.ended;
    expect([removed.reason, signedOut.reason, owner.reason]).toEqual(['removed', 'signed-out', 'deleted']);
    expect(removed.text).not.toContain('afterwards');
    await until(() => expect(far.streams.count).toBe(0));
  });

  test('a stream outlives its campaign’s stay in memory', async () => {
    const { id, path, gm, iva, server, far } = await setUp();
    const stream = await iva.at(far.url).watch(id);
    await inStep(stream, iva, path);
    await until(() => {
      for (const { campaigns } of [server, far]) campaigns.unloadIdle(0);
      expect(far.campaigns.loaded).toBe(0);
    });
    await gm.play(id, { type: 'roll' });
    await inStep(stream, iva, path);
  });
});

test('PostgreSQL: a lost database is a clear refusal, and play and streams resume when it is back', async () => {
  const location = await locations.fresh('postgres');
  const [server, far] = [await serveOn(location), await serveOn(location)];
  const { id, path, gm, iva } = await tableAt(server);
  const stream = await iva.at(far.url).watch(id);
  await inStep(stream, iva.at(far.url), path);
  const cluster = await locations.cluster();
  await cluster.crash();
  const refused = await clientOf(server.url, gm.token, { 'accept-language': 'ru' }).send(id, { type: 'roll' }, 'tap');
  const health = await gm.call('GET', '/api/health');
  await cluster.start();
  expect(refused).toMatchObject({
    status: 503,
    error: { code: 'store-unavailable', message: expect.stringContaining('базой данных') },
  });
  expect(health.status).toBe(503);
  await until(async () => expect((await gm.send(id, { type: 'roll' }, 'tap')).status).toBe(200));
  await inStep(stream, iva, path);
  expect([stream.view.game.rolls, stream.closed]).toEqual([1, false]);
});

test('a reader who stalls is sent no backlog, and gets the whole view when they read again', async () => {
  const server = await serveOn(locations.folder());
  const { id, path, gm, iva } = await tableAt(server);
  const socket = connect(server.port, '127.0.0.1').setEncoding('utf8');
  socket.write(`GET ${path}/stream HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ${iva.token}\r\n\r\n`);
  await once(socket, 'readable');
  const posts = 60;
  for (let count = 1; count <= posts; count++)
    await gm.play(id, { type: 'say', text: `${'x'.repeat(1_000_000)} post ${count}.` });
  let text = '';
  for await (const chunk of socket) {
    text += chunk;
    if (text.slice(-2000).includes(`post ${posts}.`)) break;
  }
  // What did arrive had fitted into the system's own buffers.
  expect(text.match(/^event: patch/gm).length).toBeLessThan(posts / 2);
  expect(text.match(/^event: \w+/gm).at(-1)).toBe('event: view');
});

test('a member’s streams are limited, and a closed one makes room', async () => {
  const server = await serveOn(locations.folder());
  const { id, iva, oleg } = await tableAt(server);
  const streams = await Promise.all(Array.from({ length: LIMITS.streamsOfMember }, () => iva.watch(id)));
  await expect(iva.watch(id)).rejects.toThrow('too-many-streams');
  await oleg.watch(id);
  await streams[0].close();
  await until(() => iva.watch(id));
});

test('a reissued link ends the lost phone’s stream; a heartbeat pings; a shutdown ends streams with no reason', async () => {
  const server = await serveOn(locations.folder());
  const { id, path, gm, iva } = await tableAt(server);
  const lost = await iva.watch(id);
  const found = await (await enter(server.url, (await gm.must('POST', `${path}/members/m2/link`)).key)).watch(id);
  await lost.ended;
  server.streams.beat();
  await server.stop();
  await found.ended;
  expect([lost.reason, found.reason, found.frames]).toEqual(['removed', undefined, ['view', 'ping']]);
});

test('a shutdown does not wait out its patience for a connection that was never used', async () => {
  const server = await serveOn(locations.folder());
  const unused = connect(server.port, '127.0.0.1').resume();
  await once(unused, 'connect');
  await clientOf(server.url).must('GET', '/api/health');
  const cutOff = vi.spyOn(Server.prototype, 'closeAllConnections');
  onTestFinished(() => cutOff.mockRestore());
  await Promise.all([once(unused, 'close'), server.stop()]);
  expect(cutOff).not.toHaveBeenCalled();
});

test('PostgreSQL: a deadline reaches a stream unasked, also after the process that ran the deadlines has gone', async () => {
  const location = await locations.fresh('postgres');
  const first = await serveOn(location);
  const { id, gm } = await tableAt(first);
  const second = await serveOn(location);
  const stream = await gm.at(second.url).watch(id);
  for (const day of [2, 3]) {
    expect(await second.store.holds('deadlines')).toBe(false);
    if (day === 3) await first.stop().then(() => first.store.close());
    await gm.at(second.url).play(id, { type: 'set-deadline', at: Date.now() + 200 });
    await until(() => expect(stream.view.game.day).toBe(day));
  }
});

test('someone who asks for large answers and reads none is refused until they let go', async () => {
  const book = { ...toyGame().game.queries.plot, access: 'member', answer: ({ said }) => ok(Array(6).fill(said)) };
  const server = await serveOn(locations.folder(), { games: [toyGame({ queries: { book } })] });
  const { id, path, gm, iva } = await tableAt(server);
  for (let count = 0; count < 6; count++) await gm.play(id, { type: 'say', text: 'x'.repeat(3_000_000) });
  const sockets = Array.from({ length: LIMITS.unreadAnswers }, (_, index) => {
    const socket = connect(server.port, '127.0.0.1');
    socket.write(
      `${index % 2 ? `POST ${path}/queries/book` : `GET ${path}/export`} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ${iva.token}\r\n\r\n`,
    );
    return socket;
  });
  await until(async () => expect((await iva.call('GET', '/api/me')).status).toBe(429));
  await gm.must('GET', '/api/me');
  for (const socket of sockets) socket.destroy();
  await until(() => iva.must('GET', '/api/me'));
  expect(server.logged.filter((line) => line.includes('"level":50'))).toEqual([]);
});
