import { feast } from '../../src/feast/game.ts';
import { LIMITS as FEAST } from '../../src/feast/model/limits.ts';
import { standardPack } from '../../src/formats/wastes-pack/standard.ts';
import type { Game, GameTypes } from '../../src/game/game.ts';
import { wastes } from '../../src/wastes/game.ts';
import { LIMITS as WASTES } from '../../src/wastes/ruleset/schema/limits.ts';
import { largestInputs } from './largest.ts';
import { command, Neighbour, query, requestTo } from './neighbour.ts';
import { PLAYS, type Play } from './plays.ts';
import { type Servers, usageOf } from './servers.ts';
import type { Tree } from './spread.ts';
import { openTable, type Table } from './table.ts';

const times = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));
const NOTE = 'я'.repeat(FEAST.text);
/** So many entries with the longest note are 3.6 MB. */
const BATCH = 450;

/** With no one listening: the benchmark's own reading of large patches would be timed. */
async function loudTable({ servers }: Neighbour, play: Play): Promise<Table> {
  const table = await openTable(servers, play);
  table.close();
  return table;
}

/** The rules may refuse some of these, as their ids are not the campaign's. */
async function everyKind(near: Neighbour, table: Table, game: Game<GameTypes>): Promise<void> {
  const queries = Object.entries(game.queries).map(([name, { input }]) => query(table, name, largestInputs(input)[0]));
  await near.beside(`${game.id}: each of ${queries.length} queries`, queries, [200, 400, 409]);
  const commands = largestInputs(game.commandSchema).map((sent) => command(table, sent));
  await near.beside(`${game.id}: each of ${commands.length} commands`, commands, [200, 400, 409]);
}

function pantry(from: number, count: number): object[] {
  return times(count, (at) => ({ name: `Entry ${from + at}`, flavors: { sweet: 1 }, note: NOTE }));
}

async function longLog(near: Neighbour): Promise<void> {
  const table = await loudTable(near, PLAYS.marks);
  await near.beside(
    '50 imports of a 3.6 MB pantry',
    times(50, () => command(table, { type: 'import', pantry: pantry(0, BATCH) })),
  );
  await near.restart();
  const reads = ['/api/me', '', '/journal?limit=500'].map((route) => requestTo(table, 'GET', route, undefined, 1));
  await near.beside('its list, view and journal after a restart', reads);
  await near.beside('its export', [requestTo(table, 'POST', '/full-export')]);
  await near.beside('its deletion', [requestTo(table, 'DELETE', '')]);
}

async function fullBooks(near: Neighbour): Promise<void> {
  const tables: Table[] = [];
  while (tables.length < 6) {
    const table = await loudTable(near, PLAYS.marks);
    const imports = times(Math.ceil(FEAST.book / BATCH), (at) =>
      pantry(at * BATCH, Math.min(BATCH, FEAST.book - at * BATCH)),
    )
      .flatMap((entries) => [{ pantry: entries }, { creatures: entries.map((entry) => ({ ...entry, hp: 5 })) }])
      .map((books) => command(table, { type: 'import', ...books }));
    await near.beside(`filling the books of campaign ${tables.push(table)}`, imports);
  }
  await near.beside(
    'reading all six pantries',
    tables.map((table) => query(table, 'pantry')),
  );
}

async function feastAtLimits(near: Neighbour): Promise<void> {
  const table = await loudTable(near, PLAYS.marks);
  const cooking = { rating: 9, tokens: 0, cooks: ['Iva'], ingredients: [{ name: 'Honey', flavors: { sweet: 2 } }] };
  const profileOf = (at: number): number[] => times(6, (die) => (Math.floor(at / 5 ** die) % 5) + (die === 0 ? 2 : 0));
  const recipes = times(FEAST.book, (at) => ({ profile: profileOf(at), cookings: times(6, () => cooking) }));
  await near.beside('an import of 5,000 recipes, 450,000 values', [command(table, { type: 'import', recipes })]);
  const faulty = times(FEAST.book, () => ({ name: '', flavors: {}, tags: times(20, () => '') }));
  await near.beside('an import with 100,000 faults', [command(table, { type: 'import', pantry: faulty })], [400]);
  const file = await near.beside('the Cookbook’s export', [requestTo(table, 'POST', '/full-export')]);
  await near.beside('its upload', [requestTo(table, 'POST', '/api/imports', file)]);
  await everyKind(near, table, feast);
}

async function wastesAtLimits(near: Neighbour): Promise<void> {
  const table = await loudTable(near, PLAYS.days);
  const play = (name: string, ...sent: unknown[]): Promise<Buffer> =>
    near.beside(
      name,
      sent.map((one) => command(table, one)),
    );
  const keys = (count: number, start: string = 'K'): object =>
    Object.fromEntries(times(count, (at) => [start + at.toString(36), 1]));
  const move = { type: 'move-items', wanderer: 'w1', from: 'pack', to: 'ground', items: keys(380_000) };
  await near.beside('move-items with 380,000 bad keys', [command(table, move)], [400]);
  const sheet = { actions: ['hunt', 'extract', 'hunt'], settlers: times(3, () => ({ action: 'hunt' })) };
  await play(
    'three settlers',
    ...times(3, (at) => ({ type: 'add-settler', wanderer: 'w1', name: `Settler ${at}`, gender: 'feminine' })),
  );
  await near.beside('a forecast with settlers', [query(table, 'forecast', { wanderer: 'w1', sheet })], [200, 503]);
  await near.beside('the widest map', [query(table, 'map', { from: [-50, -50], to: [50, 50] })]);
  await near.beside('a far route', [query(table, 'route', { wanderer: 'w1', to: [60, 60] })], [200, 409]);
  await play('a new pack', { type: 'change-pack', pack: { ...standardPack(), name: 'Another' } });
  const outfit = { at: [0, 0] };
  await play(
    'filling the party',
    ...times(WASTES.wanderers - 4, (at) => ({ type: 'join', name: `Guest ${at}`, outfit })),
  );
  const party = times(WASTES.wanderers, (at) => `w${at + 1}`);
  const orders = party.map((wanderer) => ({
    type: 'hand-in',
    wanderer,
    sheet: { actions: ['gather', 'hunt', 'sleep'] },
  }));
  await play('a day of 40 wanderers', ...orders, { type: 'resolve-day', force: true });
  const places = times(WASTES.paintedAtOnce, (at) => [at % 20, Math.floor(at / 20)]);
  await play('400 Places shown to 40 wanderers', { type: 'reveal', wanderers: party, places });
  const scene = (at: number): object => ({
    text: NOTE,
    possibilities: times(10, (way) => ({ text: NOTE, outcome: way === 0 && at < 29 ? { next: `s${at + 1}` } : {} })),
  });
  const scenes = Object.fromEntries(times(WASTES.list, (at) => [at === 0 ? 'start' : `s${at}`, scene(at)]));
  const story = { kind: 'scenes', title: 'Long', scenes, each: true };
  await play('a 30-scene Story for six', { type: 'happen', wanderers: party.slice(0, 6), happening: story });
  await everyKind(near, table, wastes);
}

async function largestBattle(near: Neighbour): Promise<void> {
  const table = await loudTable(near, PLAYS.days);
  const joins = times(2, (at) => ({ type: 'join', name: `Guest ${at}`, outfit: { at: [0, 0] } }));
  const foes = Object.keys(standardPack().creatures).slice(0, WASTES.foes);
  const battle = { type: 'happen', wanderers: times(6, (at) => `w${at + 1}`), happening: { kind: 'battle', foes } };
  await near.beside(
    'a Battle of six against twelve',
    [...joins, battle].map((sent) => command(table, sent)),
  );
  const { view } = JSON.parse(Buffer.concat((await near.send(requestTo(table, 'GET', ''))).chunks).toString());
  await near.beside(
    'its odds',
    [query(table, 'battle-odds', { wanderer: 'w1', battle: view.game.battles[0].id })],
    [200, 503],
  );
}

const GROUPS = { wastes: wastesAtLimits, battle: largestBattle, feast: feastAtLimits, log: longLog, books: fullBooks };

/** Each query and command at its limits, beside a quiet table. */
export async function stalls(servers: Servers, only?: readonly string[]): Promise<Tree> {
  const near = await Neighbour.at(servers);
  await near.beside(
    'nothing',
    times(200, () => ({ method: 'GET', path: '/api/health', token: '', body: Buffer.alloc(0) })),
  );
  for (const [name, group] of Object.entries(GROUPS)) if (only?.includes(name) ?? true) await group(near);
  near.close();
  const all = Object.values(near.stalls);
  return {
    worstWaitMs: Math.max(...all.map(({ worstWaitMs }) => worstWaitMs)),
    longestHoldMs: Math.max(...all.map(({ longestHoldMs }) => longestHoldMs)),
    peakRssMb: Math.round((await usageOf(servers[0])).peakRss / 1e6),
    cases: Object.fromEntries(Object.entries(near.stalls).map(([name, stall]) => [name, { ...stall }])),
  };
}
