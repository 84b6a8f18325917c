import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../campaign/limits.ts';
import { perform } from '../campaign/live/aside.ts';
import { toyGame } from '../campaign/testing/toy-game.ts';
import { ok, refuse } from '../result/result.ts';
import { insertCampaign } from '../store/log.ts';
import { useLocations } from '../store/testing/locations.ts';
import { originOf } from './origin.ts';
import { clientOf, enter, tableAt } from './testing/client.ts';
import { serveOn } from './testing/serve.ts';
import { ThreadPool } from './threads.ts';

vi.mock('../campaign/limits.ts', async (original) => {
  const real = await original();
  return { ...real, LIMITS: { ...real.LIMITS, uploadPatienceMs: 1500 } };
});

const locations = useLocations();
const { input } = toyGame().game.queries.plot;

test('on an open server, a guest who drops the cookie still has their network’s limit; a host has not', async () => {
  const { url, store, hostKey } = await serveOn(locations.folder(), {
    open: true,
    publicUrl: 'https://prival.example.org',
  });
  const earlier = Array.from({ length: LIMITS.campaignsOfPerson - 2 }, (_, at) =>
    insertCampaign({ id: `c${at}`, game: 'feast', secret: 's', origin: originOf('2001:db8:0:1::1') }),
  );
  await store.transact(earlier);
  const demo = async (address, token?) => {
    const client = clientOf(url, token, { 'x-forwarded-for': address });
    return (await client.call('POST', '/api/demos', { id: 'a', game: 'feast' })).error?.code ?? 'made';
  };
  const burst = await Promise.all([2, 3, 4, 5].map((last) => demo(`2001:db8:0:1:a:b:c:${last}`)));
  expect(burst.sort()).toEqual(['made', 'made', 'too-many-from-here', 'too-many-from-here']);
  expect([await demo('2001:db8:0:2::1'), await demo('2001:db8:0:1::1', hostKey)]).toEqual(['made', 'made']);
  expect(originOf('::ffff:192.0.2.1')).toBe(originOf('192.0.2.1'));
});

/** Sends the start of a body, and then a byte now and again. */
function trickle(url, path, token, start) {
  const sending = request(`${url}${path}`, { method: 'POST', headers: { authorization: `Bearer ${token}` } });
  sending.on('error', () => {}).write(start);
  const drip = setInterval(() => sending.write(' '), 100);
  onTestFinished(() => clearInterval(drip));
  return once(sending, 'response').then(async ([response]) => {
    clearInterval(drip);
    return [response.statusCode, JSON.parse(Buffer.concat(await response.toArray()).toString()).error.code];
  });
}

test('an upload that trickles is cut off, and keeps no one else from importing meanwhile', async () => {
  const server = await serveOn(locations.folder());
  const { gm, path } = await tableAt(server);
  const file = await (await gm.raw('POST', `${path}/full-export`)).text();
  const slow = [
    trickle(server.url, '/api/imports', gm.token, file.slice(0, -20)),
    trickle(server.url, `${path}/commands`, gm.token, `{"id":"a",${' '.repeat(100_000)}`),
  ];
  const other = await enter(server.url, server.hostKey);
  expect((await other.call('POST', '/api/imports', file)).status).toBe(200);
  expect(await Promise.all(slow)).toEqual([
    [408, 'too-slow'],
    [408, 'too-slow'],
  ]);
  expect((await gm.call('POST', '/api/imports', file)).status).toBe(200);
  const long = await gm.call('POST', '/api/imports', 'x'.repeat(LIMITS.exportLineBytes + 1));
  expect(long.error).toMatchObject({ code: 'too-large', message: expect.stringContaining('prival import') });
});

test('a large answer is sent in pieces, and reads the same', async () => {
  const book = Array.from({ length: 600 }, (_, at) => ({ at, note: 'я'.repeat(4000) }));
  const games = [toyGame({ queries: { book: { access: 'member', input, answer: () => ok(book) } } })];
  const { iva, path } = await tableAt(await serveOn(locations.folder(), { games }));
  const response = await iva.raw('POST', `${path}/queries/book`, {});
  expect(response.headers.get('transfer-encoding')).toBe('chunked');
  expect((await response.json()).answer).toEqual(book);
});

test('costly queries go aside, one of a campaign at a time, while play goes on; refusals keep their words', async () => {
  const costly = (answer) => ({ access: 'member', input, isCostly: () => true, answer });
  const games = [
    toyGame({ queries: { day: costly(({ day }) => ok(day)), no: costly(() => refuse('claimed', 'T1')) } }),
  ];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const run = vi.fn((task) => gate.then(() => perform(games, task)));
  const server = await serveOn(locations.folder(), { games, pool: { run, close: async () => {} } });
  const [greedy, other] = [await tableAt(server), await tableAt(server)];
  const ask = ({ iva, path }, name = 'day') =>
    iva.call('POST', `${path}/queries/${name}`, {}, { headers: { 'accept-language': 'ru' } });
  const asked = Array.from({ length: LIMITS.costlyQueue + 1 }, () => ask(greedy));
  expect((await Promise.race(asked)).error.code).toBe('busy');
  const refused = ask(other, 'no');
  await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(2), 30_000);
  await greedy.gm.play(greedy.id, { type: 'end-day' });
  open();
  expect((await Promise.all(asked)).flatMap(({ answer }) => answer ?? [])).toEqual(Array(LIMITS.costlyQueue).fill(1));
  expect(await refused).toEqual({ status: 409, error: { code: 'claimed', message: 'Уже занято.', rule: 'T1' } });
});

test.each([
  ['spin', 300],
  ['hoard', 100_000],
])('a thread that takes too much is ended (%s), and the pool goes on', async (task, limitMs) => {
  const pool = new ThreadPool(new URL('./testing/stubborn-thread.mjs', import.meta.url));
  onTestFinished(() => pool.close());
  await expect(pool.run([task], limitMs)).rejects.toMatchObject({ refusal: { code: 'too-costly' } });
  expect(await pool.run(['echo'], 100_000)).toEqual(['echo']);
});
