import { describe, expect, test } from 'vitest';
import { hostedGames } from '../campaign/games/registry.ts';
import { HOUSEKEEPING_ACCESS } from '../campaign/state/roster.ts';
import { useLocations } from '../store/testing/locations.ts';
import { ROUTES } from './api.ts';
import { clientOf, tableAt } from './testing/client.ts';
import { serveOn } from './testing/serve.ts';

const locations = useLocations();
const games = hostedGames();

const MEMBERS = ['spectator', 'player', 'owner', 'gm'];
const PEOPLE = ['outsider', 'removed', ...MEMBERS];

/** Written out here, and not taken from the code that it checks. The owner is a player, and the only one with the host's key. */
const ALLOWED = {
  anyone: ['stranger', ...PEOPLE],
  person: PEOPLE,
  creator: ['owner'],
  host: ['owner'],
  member: MEMBERS,
  player: ['player', 'owner', 'gm'],
  keeper: ['owner', 'gm'],
  gm: ['gm'],
  owner: ['owner'],
};
const TURNED_AWAY = ['signed-out', 'host-only', 'not-the-host', 'no-campaign', 'forbidden', 'owner-only'];

async function cast(server, game) {
  const { id, gm: owner, iva: gm, oleg: player, admit } = await tableAt(server, game);
  const [spectator, removed] = [await admit('Зритель', 'spectator'), await admit('Изгнанник')];
  await owner.keep(id, { type: 'remove', member: 'm5' });
  await owner.keep(id, { type: 'set-role', member: 'm2', role: 'gm' });
  const other = await tableAt(server, game);
  await other.gm.keep(other.id, { type: 'set-role', member: 'm2', role: 'gm' });
  return { id, people: { stranger: clientOf(server.url), outsider: other.iva, removed, spectator, player, gm, owner } };
}

/** Tries one request as everyone, and gives those who were let through. Being turned away must leave the log as it was. */
async function admitted(server, { id, people }, method, path, body?) {
  const through = [];
  for (const [role, client] of Object.entries(people)) {
    const seq = async () => (await server.campaigns.open(id)).revision.seq;
    const before = await seq();
    const response = await client.raw(method, path.replace('{campaign}', id), method === 'GET' ? undefined : body);
    const code = response.ok ? await response.body.cancel() : (await response.json()).error.code;
    expect(response.status, `${role} ${path}`).toBeLessThan(500);
    if (TURNED_AWAY.includes(code)) expect(await seq()).toBe(before);
    else through.push(role);
  }
  return through.sort();
}

/** Bodies that get past validation, for the routes whose role is checked after it. */
const BODIES = {
  'POST /api/campaigns/{campaign}/chats/discord': { url: 'not an address' },
  'POST /api/campaigns/{campaign}/housekeeping': { id: 'a', command: { type: 'rename-self', name: 'Я' } },
};

test.each(Object.entries(ROUTES))('%s', async (name, route) => {
  const server = await serveOn(locations.folder(), { games });
  const [method, template] = name.split(' ');
  const path = template.replace('{member}', 'm3').replace(/\{(?!campaign)\w+\}/g, 'any');
  const through = await admitted(server, await cast(server, 'feast'), method, path, BODIES[name] ?? {});
  expect(through).toEqual(ALLOWED[route.access].toSorted());
});

test.each(Object.entries(HOUSEKEEPING_ACCESS))('housekeeping: %s', async (type, access) => {
  const server = await serveOn(locations.folder(), { games });
  const command = { type, name: 'Новое', archived: true, member: 'm3', role: 'player', claim: 'a', confirmed: true };
  const through = await admitted(
    server,
    await cast(server, 'feast'),
    'POST',
    '/api/campaigns/{campaign}/housekeeping',
    { id: 'a', command },
  );
  expect(through).toEqual(ALLOWED[access].toSorted());
});

describe.each(games.map(({ game }) => game))('$id', (game) => {
  test('every command and query, as every role', async () => {
    const server = await serveOn(locations.folder(), { games });
    const table = await cast(server, game.id);
    const tries = [
      ...Object.entries(game.access).map(([type, access]) => [
        type,
        access,
        'commands',
        { id: type, command: { type } },
      ]),
      ...Object.entries(game.queries).map(([name, { access }]) => [name, access, `queries/${name}`, {}]),
    ];
    const [found, expected] = [{}, {}];
    for (const [name, access, path, body] of tries) {
      found[`${path} ${name}`] = await admitted(server, table, 'POST', `/api/campaigns/{campaign}/${path}`, body);
      expected[`${path} ${name}`] = ALLOWED[access].toSorted();
    }
    expect(found).toEqual(expected);
  });

  test('every command in the schema has its access, and no other', () => {
    const types = game.commandSchema.options.map((option) => option.shape.type.value);
    expect(types.toSorted()).toEqual(Object.keys(game.access).toSorted());
  });
});

test.each(['', '/stream', '/journal'])('only the game master reads %s through another’s eyes', async (route) => {
  const server = await serveOn(locations.folder(), { games });
  expect(await admitted(server, await cast(server, 'feast'), 'GET', `/api/campaigns/{campaign}${route}?as=m2`)).toEqual(
    ['gm'],
  );
});
