import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostedGames } from '../campaign/games/registry.ts';
import { LIMITS } from '../campaign/limits.ts';
import { toyGame } from '../campaign/testing/toy-game.ts';
import { useLocations } from '../store/testing/locations.ts';
import { ROUTES } from './api.ts';
import { rateLimit } from './rate-limit.ts';
import { clientOf, tableAt } from './testing/client.ts';
import { serveOn } from './testing/serve.ts';

const locations = useLocations();
const inRussian = { headers: { 'accept-language': 'ru,en;q=0.8' } };

test('refusals and bad fields are worded in the caller’s language, with their rule', async () => {
  const { id, path, iva, oleg } = await tableAt(await serveOn(locations.folder()));
  await iva.play(id, { type: 'claim' });
  const send = (body) => oleg.call('POST', `${path}/commands`, body, inRussian);
  expect(await send({ id: 'a', command: { type: 'claim' } })).toEqual({
    status: 409,
    error: { code: 'claimed', message: 'Уже занято.', rule: 'T1' },
  });
  expect(await send({ id: 'a', command: { type: 'say' } })).toEqual({
    status: 400,
    error: { code: 'invalid', message: 'Поле «text»: здесь ожидается текст.' },
  });
  expect((await send(undefined)).error.message).toBe('Поле «id»: здесь ожидается текст.');
  expect(await send('{"id":')).toMatchObject({ status: 400, error: { code: 'not-json' } });
  expect((await oleg.call('POST', `${path}/queries/constructor`)).error.code).toBe('no-query');
  expect((await oleg.call('GET', '/api/nothing')).error.code).toBe('no-route');
});

test('a fault in a game is logged, and the caller learns nothing of it', async () => {
  const decide = (state) => JSON.parse(`secret ${state.day}`);
  const server = await serveOn(locations.folder(), { games: [toyGame({ decide })] });
  const { id, iva } = await tableAt(server);
  const answer = await iva.send(id, { type: 'roll' });
  expect([answer.status, answer.error.code, JSON.stringify(answer).includes('secret')]).toEqual([
    500,
    'internal',
    false,
  ]);
  expect(server.logged.filter((line) => line.includes('secret 1'))).toHaveLength(1);
});

test('a body past its limit is refused, whether its length is declared or not', async () => {
  const { id, path, gm } = await tableAt(await serveOn(locations.folder()));
  const text = 'x'.repeat(LIMITS.commandBytes);
  expect((await gm.send(id, { type: 'say', text })).status).toBe(413);
  const undeclared = { body: new Blob([text, text]).stream(), duplex: 'half' };
  expect((await gm.call('POST', `${path}/commands`, undefined, undeclared)).error.code).toBe('too-large');
  expect((await gm.call('POST', `${path}/invitations`, { pad: 'x'.repeat(LIMITS.bodyBytes) })).status).toBe(413);
  await gm.play(id, { type: 'say', text: text.slice(200) });
});

test('the rate limit allows a burst, then the steady rate, for each caller apart', async () => {
  let now = 0;
  const allows = rateLimit(5, () => now);
  const passed = (caller) => Array.from({ length: 100 }, () => allows(caller)).filter(Boolean).length;
  expect([passed('a'), passed('b')]).toEqual([50, 50]);
  now += 1000;
  expect(passed('a')).toBe(5);
  now += 9500;
  expect(passed('a')).toBe(47);

  const { url, hostKey } = await serveOn(locations.folder(), { rateLimit: 0.1 });
  await clientOf(url).must('GET', '/api/me');
  const refused = await clientOf(url).raw('GET', '/api/me');
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
  await clientOf(url, hostKey).must('GET', '/api/me');
});

test('every JSON answer fits the schema that the API publishes for it', async () => {
  const { id, gm } = await tableAt(await serveOn(locations.folder()));
  await gm.play(id, { type: 'roll' });
  const readable = Object.entries(ROUTES).filter(
    ([name, { answer }]) => name.startsWith('GET') && typeof answer !== 'string',
  );
  for (const [name, { answer }] of readable) {
    const response = await gm.raw('GET', name.slice(4).replace('{campaign}', id));
    expect(answer.safeParse(await response.json()).error, name).toBeUndefined();
  }
});

test('the OpenAPI document has every route and every game’s commands, and no loose reference', async () => {
  const games = hostedGames();
  const { url } = await serveOn(locations.folder(), { games });
  const { paths, components } = await clientOf(url).must('GET', '/api/openapi.json');
  const listed = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(listed.toSorted()).toEqual(Object.keys(ROUTES).toSorted());
  const references = [...JSON.stringify([paths, components]).matchAll(/"\$ref":"([^"]*)"/g)].map(
    ([, target]) => target,
  );
  expect(references.filter((target) => !components.schemas[target.replace('#/components/schemas/', '')])).toEqual([]);
  const commands = components.schemas.PostCampaignCommandsRequest.properties.command.anyOf;
  const typesOf = ({ $ref }) =>
    components.schemas[$ref.split('/').at(-1)].oneOf.map(({ properties }) => properties.type.const).sort();
  expect(commands.map(typesOf)).toEqual(games.map(({ game }) => Object.keys(game.access).sort()));
});

test('an export downloads under its campaign’s name, and imports through the API', async () => {
  const { id, path, gm } = await tableAt(await serveOn(locations.folder()));
  await gm.play(id, { type: 'roll' });
  await gm.keep(id, { type: 'rename', name: '"Пир"; ../\'x\'' });
  const response = await gm.raw('POST', `${path}/full-export`);
  expect(decodeURIComponent(response.headers.get('content-disposition'))).toMatch(/UTF-8''Пир-x\.prival\.jsonl$/);
  const { campaign } = await gm.must('POST', '/api/imports', await response.text());
  expect((await gm.must('GET', `/api/campaigns/${campaign}`)).view.game).toEqual(
    (await gm.must('GET', path)).view.game,
  );
  expect(await gm.call('POST', '/api/imports', 'name,hp\n'.repeat(100_000))).toMatchObject({
    status: 400,
    error: { code: 'not-an-export' },
  });
});

test('the web app is served compressed and cached under a strict policy, with its pages falling back to the index', async () => {
  const root = locations.folder();
  const webFolder = join(root, 'web');
  mkdirSync(join(webFolder, 'assets'), { recursive: true });
  writeFileSync(join(webFolder, 'index.html'), '<title>Привал</title>');
  writeFileSync(join(webFolder, 'assets', 'app-1.js'), 'run();'.repeat(1000));
  writeFileSync(join(root, 'private.txt'), 'private');
  const server = await serveOn(locations.folder(), { webFolder });
  const { raw } = clientOf(server.url);
  for (const path of ['/', '/c/abc/journal', '/rules/wastes/W3.2'])
    expect(await (await raw('GET', path)).text()).toBe('<title>Привал</title>');
  const page = await raw('HEAD', '/');
  expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-cache']);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self'(?!.*unsafe)/);
  expect((await raw('GET', '/', undefined, { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(
    304,
  );
  for (const [offer, used] of [
    ['gzip, br', 'br'],
    ['br;q=0, gzip', 'gzip'],
    ['identity', null],
  ]) {
    const script = await raw('GET', '/assets/app-1.js', undefined, { headers: { 'accept-encoding': offer } });
    expect([script.headers.get('content-encoding'), (await script.text()).length]).toEqual([used, 6000]);
    expect(script.headers.get('cache-control')).toContain('immutable');
  }
  for (const path of ['/assets/gone.js', '/..%2fprivate.txt']) expect((await raw('GET', path)).status).toBe(404);
});

test('fuzzing: no path, query, header or body makes a route fail', async () => {
  const server = await serveOn(locations.folder());
  const { id, gm } = await tableAt(server);
  const odd = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom('\0', '\ud800', '__proto__', 'm2', 'feast', '-1', '1e99', 'say'),
  );
  const value = fc.oneof(odd, fc.jsonValue({ maxDepth: 1 }));
  const command = fc.record({
    type: fc.constantFrom('say', 'rename', 'rename-self', 'toString'),
    text: value,
    name: value,
  });
  const body = fc.oneof(
    value,
    fc.record({
      id: fc.oneof(fc.uuid(), value),
      command,
      key: value,
      name: odd,
      memberName: odd,
      game: odd,
      input: value,
    }),
  );
  const names = Object.keys(ROUTES).filter((name) => !/^DELETE .*(\{campaign\}|sessions?)$|stream$/.test(name));
  const segment = fc.oneof(fc.constantFrom('%00', '%ff', '%', 'constructor', 'm2'), fc.webSegment());
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...names),
      fc.oneof({ weight: 5, arbitrary: fc.constant(id) }, segment),
      segment,
      body,
      fc.string(),
      async (name, campaign, other, sent, header) => {
        const [method, template] = name.split(' ');
        const path = template.replace('{campaign}', campaign).replace(/\{\w+\}/, other);
        const headers = { cookie: header, 'accept-language': header, 'accept-encoding': header };
        const query = method === 'GET' ? `?${['as', 'before', 'limit'][other.length % 3]}=${other}` : '';
        const response = await gm.raw(method, path + query, method === 'GET' ? undefined : JSON.stringify(sent), {
          headers,
        });
        await response.arrayBuffer();
        expect(response.status).toBeLessThan(500);
      },
    ),
    { seed: 11, numRuns: 700 },
  );
});
