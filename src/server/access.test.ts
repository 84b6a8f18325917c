import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { issueHostKey } from '../campaign/requests/keys.ts';
import { useLocations } from '../store/testing/locations.ts';
import { clientAddress, lanAddresses, originForOthers, rankAddresses } from './addresses.ts';
import { clientOf, enter, tableAt } from './testing/client.ts';
import { serveOn } from './testing/serve.ts';

const locations = useLocations();
const founding = { id: 'a', game: 'feast', name: 'Пир', memberName: 'Я' };

async function browser(url, key, headers = {}) {
  const response = await clientOf(url, undefined, headers).raw('POST', '/api/links/enter', { key });
  const [setCookie] = response.headers.getSetCookie();
  return { setCookie, ...clientOf(url, undefined, { cookie: setCookie.split(';')[0] }) };
}

test('the host’s link becomes a cookie that works on plain HTTP, and is Secure behind TLS', async () => {
  const { url, hostKey } = await serveOn(locations.folder(), { publicUrl: 'https://prival.example' });
  const plain = await browser(url, hostKey, { origin: url });
  expect(plain.setCookie).toMatch(/^prival=\w{48}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await plain.must('GET', '/api/me')).toMatchObject({ canCreate: true, campaigns: [] });
  expect((await browser(url, hostKey, { origin: 'https://prival.example' })).setCookie).toContain('; Secure');
  expect((await plain.must('POST', '/api/me/link')).url).toMatch(/^https:\/\/prival.example\/enter#\w{48}$/);
});

test('another site’s request cannot use the cookie, or plant one', async () => {
  const { url, hostKey } = await serveOn(locations.folder());
  const host = await browser(url, hostKey);
  const foreign = [
    { origin: 'http://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of foreign) {
    expect((await host.call('POST', '/api/campaigns', founding, { headers })).error.code).toBe('cross-site');
    expect((await clientOf(url).call('POST', '/api/links/enter', { key: hostKey }, { headers })).status).toBe(403);
  }
  expect((await host.must('GET', '/api/me')).campaigns).toEqual([]);
  expect((await host.call('POST', '/api/campaigns', founding, { headers: { origin: url } })).status).toBe(200);
});

test('a personal link brings a new phone to every campaign, and other sessions can be revoked', async () => {
  const server = await serveOn(locations.folder());
  const { id, path, iva, oleg } = await tableAt(server);
  const [replaced, { key }] = [await iva.must('POST', '/api/me/link'), await iva.must('POST', '/api/me/link')];
  await expect(enter(server.url, replaced.key)).rejects.toThrow('dead-link');
  expect((await oleg.must('POST', '/api/links/preview', { key })).replacesIdentity).toBe(true);
  expect((await clientOf(server.url, key).call('GET', path)).status).toBe(401);
  await expect(enter(server.url, iva.token)).rejects.toThrow('dead-link');
  const phone = await browser(server.url, key);
  expect((await phone.must('GET', '/api/me')).campaigns).toMatchObject([{ id, memberName: 'Ива' }]);
  await phone.must('DELETE', '/api/me/other-sessions');
  expect([(await iva.call('GET', path)).status, (await phone.call('GET', path)).status]).toEqual([401, 200]);
  await expect(enter(server.url, key)).rejects.toThrow('dead-link');
});

test('a new host’s key revokes the old and its holders’ right to create, but not their campaigns', async () => {
  const server = await serveOn(locations.folder());
  const { path, gm } = await tableAt(server);
  const script = clientOf(server.url, server.hostKey);
  await script.must('POST', '/api/campaigns', founding);
  const key = await issueHostKey(server.store, 'revoke');
  for (const old of [gm, script])
    expect((await old.call('POST', '/api/campaigns', founding)).error.code).toBe('host-only');
  await gm.must('GET', path);
  await gm.must('POST', '/api/links/enter', { key });
  await gm.must('POST', '/api/campaigns', founding);
});

test('a newcomer’s double tap on an invitation makes one member', async () => {
  const server = await serveOn(locations.folder());
  const { path, gm } = await tableAt(server);
  const { key } = await gm.must('POST', `${path}/invitations`);
  const tap = () =>
    clientOf(server.url).must('POST', '/api/links/enter', {
      key,
      name: 'Яр',
      id: 'a-long-random-client-id',
      bearer: true,
    });
  for (const { token } of await Promise.all([tap(), tap()])) {
    const { you, campaign } = (await clientOf(server.url, token).must('GET', path)).view;
    expect([you.member, campaign.members.length]).toEqual(['m4', 4]);
  }
});

test('on an open server a stranger creates a campaign and is signed in by it', async () => {
  const { url } = await serveOn(locations.folder(), { open: true });
  const response = await clientOf(url).raw(
    'POST',
    '/api/demos',
    { id: 'a', game: 'feast' },
    { headers: { 'accept-language': 'ru-RU' } },
  );
  const cookie = response.headers.getSetCookie()[0].split(';')[0];
  expect((await clientOf(url, undefined, { cookie }).must('GET', '/api/me')).campaigns).toMatchObject([
    { name: 'Demo ru', memberName: 'Ведущий' },
  ]);
});

test('no key reaches the log or the disk', async () => {
  const folder = locations.folder();
  const server = await serveOn(folder);
  const { path, gm, iva } = await tableAt(server);
  const links = [`${path}/invitations`, `${path}/members/m2/link`, '/api/me/link'];
  const keys = [server.hostKey, gm.token, iva.token];
  for (const route of links) keys.push((await gm.must('POST', route)).key);
  await gm.call('GET', `/api/campaigns/${gm.token}?key=${iva.token}`);
  const written =
    server.logged.join('') + readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  expect(written).toContain('POST /api/links/enter');
  expect(keys.filter((key) => written.includes(key))).toEqual([]);
});

test('links prefer the Wi-Fi’s address to a container’s or a VPN’s', () => {
  const on = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: on('127.0.0.1', true),
    docker0: on('172.17.0.1'),
    'vEthernet (WSL)': on('192.168.80.1'),
    eth1: on('169.254.3.3'),
    wlan0: on('10.0.0.7'),
  };
  expect(rankAddresses(interfaces, []).map(({ address }) => address)).toEqual([
    '10.0.0.7',
    '192.168.80.1',
    '172.17.0.1',
  ]);
});

test('a link asked for on the laptop itself carries its network address, and a proxy is believed only if named', async () => {
  const request = (headers) => ({ headers, socket: { localPort: 8080, remoteAddress: '127.0.0.1' } });
  const lan = (await lanAddresses('0.0.0.0'))[0]?.address ?? 'localhost';
  expect(await originForOthers({ host: '0.0.0.0' }, request({ host: 'localhost:8080' }))).toBe(`http://${lan}:8080`);
  expect(await originForOthers({ host: '0.0.0.0' }, request({ host: '10.0.0.7:8080' }))).toBe('http://10.0.0.7:8080');
  expect(await originForOthers({ host: '127.0.0.1' }, request({ host: 'localhost:8080' }))).toBe(
    'http://localhost:8080',
  );
  const forwarded = request({ 'x-forwarded-for': 'claimed, 10.0.0.9' });
  expect([clientAddress({}, forwarded), clientAddress({ publicUrl: 'https://prival.example' }, forwarded)]).toEqual([
    '127.0.0.1',
    '10.0.0.9',
  ]);
});
