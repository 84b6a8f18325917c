import { expect, test } from 'vitest';
import { hostedGames } from '../../campaign/games/registry.ts';
import { clientOf, enter } from '../../server/testing/client.ts';
import { serveOn } from '../../server/testing/serve.ts';
import { useLocations } from '../../store/testing/locations.ts';
import { until } from '../testing/party.ts';
import { BOT, BOT_TOKEN, telegramStandIn } from '../testing/telegram.ts';

const locations = useLocations();
const ROUTE = '/api/host/telegram';

async function serve(location, telegram, options = {}) {
  const server = await serveOn(location, { games: hostedGames(), chat: { telegram, paceMs: 20 }, ...options });
  const { token } = await enter(server.url, server.hostKey);
  return { ...server, host: clientOf(server.url, token) };
}

test('the host enters a token in the app: the bot starts at once, outlives a restart, and stops when told', async () => {
  const [telegram, folder] = [await telegramStandIn(), locations.folder()];
  const first = await serve(folder, { apiRoot: telegram.apiRoot });
  const refusal = async (token) => (await first.host.call('POST', ROUTE, { token })).error.code;
  expect(await refusal('my bot')).toBe('not-a-token');
  expect(await refusal('1:another-made-up-token-of-ours')).toBe('token-refused');
  telegram.down = true;
  expect(await refusal(BOT_TOKEN)).toBe('no-telegram');
  telegram.down = false;
  expect((await first.host.must('GET', '/api/host')).bot).toBeNull();

  await first.host.must('POST', ROUTE, { token: `Here is the token:\n${BOT_TOKEN}\nKeep it safe.` });
  expect(await first.host.must('GET', '/api/host')).toMatchObject({
    addresses: [],
    bot: BOT.username,
    botIsFixed: false,
  });
  await until(() => telegram.polls === 1);
  await first.stop();
  await first.store.close();
  await until(() => telegram.polls === 0);

  const { host, logged } = await serve(folder, { apiRoot: telegram.apiRoot });
  const { command } = await host.must('POST', '/api/me/telegram');
  telegram.message({ id: 5, is_bot: false, first_name: 'Ada' }, { id: 5, type: 'private' }, command);
  await until(() => telegram.messages[0]?.text.includes('now linked'));
  await host.must('DELETE', ROUTE);
  await until(() => telegram.polls === 0);
  expect((await host.must('GET', '/api/me/telegram')).bot).toBeNull();
  expect([...first.logged, ...logged].join()).not.toContain('made-up');
  expect(telegram.violations).toEqual([]);
});

test('a token in the options cannot be replaced, and on an open server a founder is no host', async () => {
  const telegram = await telegramStandIn();
  const { host, url, sessions } = await serve(
    locations.folder(),
    { apiRoot: telegram.apiRoot, token: BOT_TOKEN },
    { open: true },
  );
  expect((await host.call('DELETE', ROUTE)).error.code).toBe('token-in-options');
  const founder = clientOf(url, await sessions.open('someone'));
  expect((await founder.must('GET', '/api/me')).canCreate).toBe(true);
  expect((await founder.call('POST', ROUTE, { token: BOT_TOKEN })).error.code).toBe('not-the-host');
});
