import { cpSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hostedGames } from '../campaign/games/registry.ts';
import { type Client, journalOf, tableAt } from '../server/testing/client.ts';
import { serveOn } from '../server/testing/serve.ts';
import { useLocations } from '../store/testing/locations.ts';
import { randomOf } from '../wastes/testing/random-play.ts';
import { playTwins, twinSetup } from '../wastes/testing/twins.ts';
import { readers, rooms } from './delivery/links.ts';
import { newsHooks } from './news/hook.ts';

const locations = useLocations();
const serve = (folder: string) => serveOn(folder, { games: hostedGames() });

/** Without what may differ: places in the log, and the random names of a chat's buttons. */
const plain = (value: unknown) =>
  JSON.stringify(value, (key, inner) =>
    key === 'seq' || key === 'callback_data' || (key === 'from' && typeof inner === 'number') ? undefined : inner,
  );

/** A copy of the campaign on a server of its own, with Oleg's chat and a group linked, and nothing to send for them. */
async function twinOf(original: string, table: Awaited<ReturnType<typeof tableAt>>) {
  const folder = locations.folder();
  cpSync(original, folder, { recursive: true });
  const { campaigns, store, url } = await serve(folder);
  const { id, path } = table;
  const [gm, iva, oleg] = [table.gm, table.iva, table.oleg].map((client) => client.at(url)) as [Client, Client, Client];
  const live = await campaigns.open(id);
  const [person = ''] = [...live.revision.seats].find(([, member]) => member === 'm3') ?? [];
  await store.run(readers.put({ chat: '1', person, name: 'Олег', language: 'ru' }));
  await store.run(rooms.put({ channel: 'telegram', campaign: id, recipient: '-1', title: 'Стол', language: 'en' }));
  for (const hook of newsHooks(campaigns, async () => true)) campaigns.onCommit(hook);
  const streams = [await oleg.watch(id), await oleg.watch(id, '?as=public')];

  return {
    state: () => live.revision.state,
    async send(command: object, { member }) {
      const client = { m1: iva, m2: oleg }[member as string] ?? gm;
      return (await client.send(id, command)).error?.code ?? null;
    },
    async told() {
      await expect.poll(() => streams.map(({ seq }) => seq)).toEqual([live.revision.seq, live.revision.seq]);
      const outbox = await store.run((database) => database.selectFrom('outbox').selectAll().orderBy('id').execute());
      const frames = streams.map(({ text }) =>
        [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json!)),
      );
      const exported = await (await oleg.raw('GET', `${path}/export`)).text();
      return {
        view: [plain(await oleg.must('GET', path))],
        stream: frames
          .flat()
          .filter(({ view, patch }) => view || patch?.length)
          .map(plain),
        journal: (await journalOf(oleg, id)).map(plain),
        export: exported
          .trim()
          .split('\n')
          .map((line) => plain(JSON.parse(line))),
        chat: outbox.filter(({ recipient }) => recipient === '1').map(({ body }) => plain(JSON.parse(body))),
        group: outbox.filter(({ recipient }) => recipient === '-1').map(({ body }) => plain(JSON.parse(body))),
      };
    },
    whole: async () => plain(await journalOf(gm, id)),
  };
}

test.each([
  [11, 'private'],
  [12, 'dead'],
] as const)(
  'W1.5 campaigns that differ only in secrets give a player the same view, stream, journal, export and chat (seed %i, %s)',
  { timeout: 120_000 },
  async (seed, ending) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const random = randomOf(seed);
    const folder = locations.folder();
    const first = await serve(folder);
    const table = await tableAt(first, 'wastes', twinSetup(random));
    await table.gm.play(table.id, { type: 'join', name: 'Ива', member: 'm2' });
    await table.gm.play(table.id, { type: 'join', name: 'Олег', member: 'm3' });
    const [one, other] = [await twinOf(folder, table), await twinOf(folder, table)];

    await playTwins([one, other], random, { rounds: 2, ending }, async ([refused, refusedToo]) => {
      expect(refused).toBe(refusedToo);
    });
    const told = await one.told();
    expect(await other.told()).toEqual(told);
    expect(Object.entries(told).filter(([, lines]) => lines.length === 0)).toEqual([]);
    expect(await one.whole()).not.toBe(await other.whole());
  },
);
