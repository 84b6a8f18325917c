import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { hostedGames } from '../../campaign/games/registry.ts';
import { discordStandIn } from '../../chat/testing/discord.ts';
import { until } from '../../chat/testing/party.ts';
import { BOT_TOKEN, telegramStandIn } from '../../chat/testing/telegram.ts';
import { tableAt } from '../../server/testing/client.ts';
import { serveOn } from '../../server/testing/serve.ts';
import { useLocations } from '../../store/testing/locations.ts';
import { proxiesOf } from './proxies.ts';

const locations = useLocations();

test('the variables are read as curl reads them, and this computer is never behind the proxy', () => {
  const env = { https_proxy: ' 10.0.0.1:3128 ', ALL_PROXY: 'socks5h://10.0.0.2:1080', NO_PROXY: 'relay.test' };
  expect(proxiesOf(env).proxies).toEqual({
    httpsProxy: 'http://10.0.0.1:3128',
    httpProxy: 'socks5://10.0.0.2:1080',
    noProxy: 'relay.test,localhost,127.0.0.1,[::1]',
  });
  expect(proxiesOf({ HTTPS_PROXY: 'socks4://10.0.0.2', HTTP_PROXY: 'a b', no_proxy: '*' })).toEqual({
    proxies: { httpProxy: '', httpsProxy: '', noProxy: '*' },
    unusable: ['HTTP_PROXY', 'HTTPS_PROXY'],
  });
});

/** Whatever it is asked for, a proxy here leads to that port on loopback. */
const tunnel = (socket, port) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});

const PROXIES = {
  http: (asked) =>
    createServer().on('connect', ({ url }, socket) => {
      asked.add(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      tunnel(socket, Number(url.split(':')[1]));
    }),
  socks5: (asked) =>
    createTcpServer(async (socket) => {
      await once(socket, 'data');
      socket.write(Buffer.from([5, 0]));
      const [request] = await once(socket, 'data');
      const port = request.readUInt16BE(request.length - 2);
      asked.add(`${request.subarray(5, -2)}:${port}`);
      socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      tunnel(socket, port);
    }),
};

test.each([
  ['http', 'HTTP_PROXY'],
  ['socks5', 'ALL_PROXY'],
])('Telegram and Discord are reached through a %s proxy', async (kind, variable) => {
  const [telegram, discord, asked] = [await telegramStandIn(), await discordStandIn(), new Set()];
  const proxy = PROXIES[kind](asked).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  // A name that stays on this computer even if the proxy were passed by.
  const far = (url) => url.replace('127.0.0.1', 'far.localhost');
  const proxies = { ...proxiesOf({ [variable]: `${kind}://127.0.0.1:${proxy.address().port}` }).proxies, noProxy: '' };
  const chat = {
    proxies,
    telegram: { token: BOT_TOKEN, apiRoot: far(telegram.apiRoot) },
    webhookOrigin: far(discord.origin),
    paceMs: 20,
  };
  const { gm, id } = await tableAt(await serveOn(locations.folder(), { games: hostedGames(), chat }), 'feast');
  await gm.must('POST', `/api/campaigns/${id}/chats/discord`, { url: far(discord.url) });
  await until(() => telegram.polls === 1 && discord.posts.length === 1);
  expect(asked).toEqual(new Set([telegram.apiRoot, discord.origin].map((url) => new URL(far(url)).host)));
});
