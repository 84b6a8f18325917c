import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { journalOf, tableAt } from '../../src/server/testing/client.ts';
import { readEvents } from '../../src/store/log.ts';
import { openStore } from '../../src/store/open.ts';
import { STORE_KINDS, useLocations } from '../../src/store/testing/locations.ts';
import { startServer } from '../support/server.ts';
import { SCRIPTS } from './scripts.ts';

/** The full run is `PRIVAL_KILLS=200 npx vitest run --project e2e crash`. */
const KILLS = Number(process.env.PRIVAL_KILLS ?? 4);
const TABLES_OF_EACH_GAME = 4;

const locations = useLocations();

async function serve(data: string) {
  const server = await startServer({ data, args: ['--rate-limit', '0'] });
  onTestFinished(() => server.stop());
  return server;
}

/** A client that sends its script in order and, as the web app does, repeats a command that got no answer. */
async function playerAt(server, script) {
  const { id, path, gm, iva } = await tableAt(server, script.game, script.setup);
  /** For each command that was acknowledged, the place in the log that it was given. */
  const acknowledged: number[] = [];
  const start = (await gm.must('GET', path)).seq;
  async function step(client = gm) {
    const answer = await client.send(id, script.command(acknowledged.length), `n${acknowledged.length}`);
    expect(answer.error).toBeUndefined();
    acknowledged.push(answer.seq);
  }
  return { id, path, gm, iva, script, acknowledged, step, checked: { seq: start, commands: 0 }, shown: 0 };
}

/** Only a lost connection ends it quietly. */
async function playUntilCutOff(player) {
  let stream;
  try {
    stream = await player.iva.watch(player.id);
    for (;;) await player.step();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  await stream?.ended;
  player.shown = Math.max(player.shown, stream?.seq ?? 0);
}

/** Reads what the log has gained, and says whether it holds a command whose answer was lost. */
async function checkLog(store, player): Promise<boolean> {
  const { acknowledged, checked } = player;
  const rows = await store.run(readEvents(player.id, { after: checked.seq, limit: 1_000_000 }));
  const ends = rows.filter((row) => row.command_id).map((row) => [row.command_id.split(' ')[1], row.seq]);
  const promised = acknowledged.map((seq, index) => [`n${index}`, seq]).slice(checked.commands);
  const last = rows.at(-1)?.seq ?? checked.seq;
  expect(ends.slice(0, promised.length)).toEqual(promised);
  expect([[], [`n${acknowledged.length}`]]).toContainEqual(ends.slice(promised.length).map(([id]) => id));
  expect(rows.length, 'the log has no gap').toBe(last - checked.seq);
  expect(last, 'the log ends where a command ends').toBe(ends.at(-1)?.[1] ?? checked.seq);
  expect(last, 'nothing was shown that is not in the log').toBeGreaterThanOrEqual(player.shown);
  player.checked = { seq: acknowledged.at(-1) ?? checked.seq, commands: acknowledged.length };
  return ends.length > promised.length;
}

async function checkGame({ id, path, gm, script, acknowledged }) {
  const events = (await journalOf(gm, id)).map(({ event }) => event);
  script.check(acknowledged.length, events, (await gm.must('GET', path)).view.game);
}

test.each(STORE_KINDS)(
  `on %s, ${KILLS} kills under load lose and repeat nothing, and halve no day`,
  async (kind) => {
    const server = await serve(await locations.fresh(kind));
    const scripts = SCRIPTS.flatMap((script) => Array.from({ length: TABLES_OF_EACH_GAME }, () => script));
    const players = await Promise.all(scripts.map((script) => playerAt(server, script)));
    const total = () => players.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
    let unanswered = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const before = total();
      const playing = Promise.all(players.map(playUntilCutOff));
      await Promise.race([
        playing,
        vi.waitUntil(() => total() > before + players.length, { timeout: 120_000, interval: 5 }),
      ]);
      await sleep(Math.random() * 300);
      await server.kill('SIGKILL');
      await playing;
      await server.restart();
      const store = await openStore(server.data);
      for (const player of players) unanswered += Number(await checkLog(store, player));
      await store.close();
    }
    for (const player of players) await player.step().then(() => checkGame(player));
    console.log(
      `${kind}: ${KILLS} kills, ${total()} commands acknowledged, ${unanswered} committed with the answer lost`,
    );
  },
  (300 + KILLS * 30) * 1000,
);

test('two processes serve one PostgreSQL, and one is killed in the middle of a day', async () => {
  const data = await locations.fresh('postgres');
  const [first, second] = [await serve(data), await serve(data)];
  const player = await playerAt(first, SCRIPTS[1]);
  const { id, path, gm, iva } = player;
  const [doomed, surviving] = [await gm.watch(id), await iva.at(second.url).watch(id)];
  for (let turn = 0; turn < 9; turn++) await player.step(turn % 2 ? gm.at(second.url) : gm);
  await vi.waitFor(
    () => expect([doomed.seq, surviving.seq]).toEqual([player.acknowledged[8], player.acknowledged[8]]),
    30_000,
  );

  // The tenth command resolves the second day. The process dies at about the time that it is committed.
  const cutOff = gm.send(id, player.script.command(9), 'n9').catch(() => {});
  await sleep(Math.random() * 20);
  await Promise.all([first.kill('SIGKILL'), cutOff, doomed.ended]);
  for (let turn = 9; turn < 15; turn++) await player.step(gm.at(second.url));
  await checkGame({ ...player, gm: gm.at(second.url) });
  const { seq, view } = await iva.at(second.url).must('GET', path);
  await vi.waitFor(() => expect(surviving.seq).toBe(seq), 30_000);
  expect([surviving.view, view.game.day]).toEqual([view, 4]);
});
