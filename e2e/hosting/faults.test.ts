import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { tableAt } from '../../src/server/testing/client.ts';
import { startServer } from '../support/server.ts';
import { oversized } from './oversized.ts';

const party = { characters: [{ name: 'Ива' }] };
const mark = { type: 'mark', character: 'c1', track: 'stress', by: 1 };
const stressOf = async (client, path) => (await client.must('GET', path)).view.game.characters[0].stress.marked;

async function serve(setup?) {
  const server = await startServer(setup);
  onTestFinished(() => server.stop());
  return server;
}

test('a full disk is a clear refusal; reading goes on, and play resumes when there is room', async () => {
  const server = await serve();
  const { id, path, gm } = await tableAt(server, 'feast', party);
  // The system then fails every write past the first byte of a file, as it would with no space left.
  const allowFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid()), `--fsize=${bytes}:`]);
  allowFiles(1);
  expect(await gm.send(id, mark, 'tap')).toMatchObject({ status: 503, error: { code: 'disk-full' } });
  expect(await gm.call('POST', `${path}/invitations`)).toMatchObject({ status: 503, error: { code: 'disk-full' } });
  expect(await stressOf(gm, path)).toBe(0);
  allowFiles('unlimited');
  expect((await gm.send(id, mark, 'tap')).status).toBe(200);
  await gm.must('POST', `${path}/invitations`);
  await server.kill('SIGKILL');
  await server.restart();
  expect(await stressOf(gm, path)).toBe(1);
  expect(server.log()).toContain('disk-full');
});

test.each(['SIGTERM', 'SIGINT'])(
  'on %s the server ends its streams, answers the command under way, and exits 0',
  async (signal) => {
    const server = await serve();
    const { id, path, gm, iva } = await tableAt(server, 'feast', party);
    const stream = await iva.watch(id);
    const headers = { authorization: `Bearer ${gm.token}`, expect: '100-continue' };
    const underWay = request(`${server.url}${path}/commands`, { method: 'POST', headers });
    await once(underWay, 'continue');
    const exited = server.kill(signal);
    await stream.ended;
    const [answer] = await once(underWay.end(JSON.stringify({ id: 'last', command: mark })), 'response');
    expect([answer.statusCode, await text(answer)]).toEqual([200, expect.stringContaining('seq')]);
    expect([await exited, server.log()]).toEqual([0, '']);
    await server.restart();
    expect(await stressOf(gm, path)).toBe(1);
  },
);

test('under a 512 MB heap, input past each limit is refused and the server plays on', async () => {
  const server = await serve({ node: [process.execPath, '--max-old-space-size=512'] });
  const { id, gm } = await tableAt(server, 'feast', party);
  for (const { code, route, body } of oversized(id)) expect((await gm.call('POST', route, body)).error.code).toBe(code);
  await gm.play(id, mark);
  expect(server.log()).toBe('');
});
