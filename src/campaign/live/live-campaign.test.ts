import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { StoreError } from '../../store/errors.ts';
import { enqueue, nextMessages } from '../../store/outbox.ts';
import { STORE_KINDS, useLocations } from '../../store/testing/locations.ts';
import { LIMITS } from '../limits.ts';
import { destroyCampaign } from '../requests/deleting.ts';
import { foundDemo } from '../requests/founding.ts';
import { denial, hostOn } from '../testing/host.ts';
import { TOY_PACK, toyGame } from '../testing/toy-game.ts';
import { deadlineRound } from './deadlines.ts';
import { startJob } from './jobs.ts';
import { campaignsOf } from './listing.ts';

const locations = useLocations();
const rows = (store, table) => store.run((database) => database.selectFrom(table).selectAll().execute());

describe.each(STORE_KINDS)('on %s', (kind) => {
  test('a double tap acts once: at once, after a restart, and when the rules would now refuse it', async () => {
    const location = await locations.fresh(kind);
    const { id, iva, oleg } = await (await hostOn(location)).table();
    const [first, second] = await Promise.all([iva.send({ type: 'roll' }, 'tap'), iva.send({ type: 'roll' }, 'tap')]);
    const claimed = await iva.send({ type: 'claim' }, 'claim');
    await oleg.send({ type: 'roll' }, 'tap');
    const again = (await hostOn(location)).as(id, 'iva');
    expect([second, await again.send({ type: 'roll' }, 'tap'), await again.send({ type: 'claim' }, 'claim')]).toEqual([
      first,
      first,
      claimed,
    ]);
    expect((await again.view()).game.rolls).toBe(2);
  });

  test('two players at once both succeed unless they truly conflict, on one process or on two', async () => {
    const location = await locations.fresh(kind);
    const { id, gm, iva } = await (await hostOn(location)).table();
    const oleg = (await hostOn(location)).as(id, 'oleg');
    await Promise.all(
      Array.from({ length: 10 }, () => [iva.send({ type: 'roll' }), oleg.send({ type: 'roll' })]).flat(),
    );
    const claims = await Promise.allSettled([iva.send({ type: 'claim' }), oleg.send({ type: 'claim' })]);
    expect(claims.flatMap((one) => one.reason?.worded('ru') ?? [])).toEqual([
      { code: 'claimed', message: 'Уже занято.', rule: 'T1' },
    ]);
    await gm.send({ type: 'say', text: 'done' });
    expect((await gm.view()).game.rolls).toBe(20);
  });

  test('the log gives the live state, with its snapshot, without it, and with a broken one', async () => {
    const location = await locations.fresh(kind);
    const { table, campaigns, store } = await hostOn(location);
    const { id, gm } = await table();
    const commands = fc.oneof(
      fc.constantFrom({ type: 'roll' }, { type: 'end-day' }),
      fc.record({ type: fc.constant('say'), text: fc.string({ unit: 'binary' }) }),
    );
    for (const command of fc.sample(commands, { seed: 7, numRuns: 1000 })) await gm.send(command);
    const live = (await campaigns.open(id)).revision;
    const reopened = async () => (await (await hostOn(location)).campaigns.open(id)).revision;
    expect((await rows(store, 'snapshots'))[0].seq).toBeLessThanOrEqual(live.seq);
    expect(await reopened()).toEqual(live);
    await store.run((database) => database.updateTable('snapshots').set({ body: '{"seq":' }).execute());
    expect(await reopened()).toEqual(live);
    await store.run((database) => database.deleteFrom('snapshots').execute());
    expect(await reopened()).toEqual(live);
  });

  test('a pack is stored once and shared in memory, and the dice secret is in no event', async () => {
    const { table, campaigns, store } = await hostOn(await locations.fresh(kind));
    const [first, second] = [await campaigns.open((await table()).id), await campaigns.open((await table()).id)];
    expect(first.revision.state.pack).toEqual(TOY_PACK);
    expect(first.revision.state.pack).toBe(second.revision.state.pack);
    expect(await rows(store, 'packs')).toHaveLength(1);
    const written = JSON.stringify([await rows(store, 'events'), await rows(store, 'snapshots')]);
    expect(written).not.toContain('long story');
    expect(written).not.toContain(first.secret);
  });

  test('a deadline passes once, in whichever process; an archived campaign waits; a late command comes after it', async () => {
    const location = await locations.fresh(kind);
    const [one, other] = [await hostOn(location), await hostOn(location)];
    const [due, archived, late] = [await one.table(), await one.table(), await one.table()];
    for (const { gm } of [due, archived, late]) await gm.send({ type: 'set-deadline', at: one.clock.now + 1000 });
    await archived.gm.keep({ type: 'archive', archived: true });
    await deadlineRound(one.campaigns)();
    expect((await due.gm.view()).game.day).toBe(1);
    other.clock.now = one.clock.now += 1000;
    await late.iva.send({ type: 'roll' });
    expect((await late.gm.types()).slice(-3)).toEqual(['dusk', 'dawn', 'rolled']);
    await Promise.all([deadlineRound(one.campaigns)(), deadlineRound(other.campaigns)()]);
    const after = await hostOn(location);
    const days = await Promise.all([due, archived].map(async ({ id }) => (await after.as(id, 'gm').view()).game.day));
    expect(days).toEqual([2, 1]);
    await expect(archived.iva.send({ type: 'roll' })).rejects.toMatchObject(denial('campaign-archived'));
  });

  test('a job with a lease runs in one process', async () => {
    const location = await locations.fresh(kind);
    const rounds = [0, 0];
    const hosts = [await hostOn(location), await hostOn(location)];
    const stops = hosts.map(({ campaigns }, index) =>
      startJob(campaigns, { lease: 'job', pauseMs: 1, round: () => void rounds[index]++ }),
    );
    await vi.waitFor(() => expect(Math.max(...rounds)).toBeGreaterThan(30), 30_000);
    await Promise.all(stops.map((stop) => stop()));
    expect(Math.min(...rounds)).toBe(0);
  });

  test('a hook’s messages are written with their events, once; a hook that fails does not stop play', async () => {
    const { table, campaigns, store, faults } = await hostOn(await locations.fresh(kind));
    const { iva } = await table();
    campaigns.onCommit(() => Promise.reject(new Error('bad wording')));
    campaigns.onCommit(({ before, after, lines }) => [
      enqueue([
        { channel: 'post', recipient: String(lines[0].seq), body: `${before.state.rolls} to ${after.state.rolls}` },
      ]),
    ]);
    await iva.send({ type: 'roll' }, 'tap');
    await iva.send({ type: 'roll' }, 'tap');
    expect((await store.run(nextMessages('post', 0, 10))).map(({ body }) => body)).toEqual(['0 to 1']);
    expect(faults[0].message).toBe('bad wording');
  });

  test('a deleted campaign leaves nothing behind, and is gone for another process too', async () => {
    const location = await locations.fresh(kind);
    const { table, campaigns, store } = await hostOn(location);
    const { id, gm } = await table();
    const elsewhere = (await hostOn(location)).as(id, 'iva');
    await elsewhere.view();
    await destroyCampaign(campaigns, gm.caller);
    await expect(elsewhere.send({ type: 'roll' })).rejects.toMatchObject(denial('no-campaign'));
    for (const name of ['campaigns', 'events', 'snapshots', 'packs', 'seats', 'keys'])
      expect(await rows(store, name)).toEqual([]);
  });
});

test('a commit that fails shows nothing; one whose answer was lost is found, and not repeated', async () => {
  const { table, store } = await hostOn(locations.folder());
  const { iva } = await table();
  const append = store.append.bind(store);
  const lost = new StoreError('store-unavailable');
  vi.spyOn(store, 'append')
    .mockRejectedValueOnce(lost)
    .mockImplementationOnce((commit) => append(commit).then(() => Promise.reject(lost)));
  await expect(iva.send({ type: 'roll' }, 'tap')).rejects.toBe(lost);
  expect((await iva.view()).game.rolls).toBe(0);
  await expect(iva.send({ type: 'roll' }, 'tap')).rejects.toBe(lost);
  expect((await iva.view()).game.rolls).toBe(1);
  await iva.send({ type: 'roll' }, 'tap');
  expect((await iva.view()).game.rolls).toBe(1);
});

test('a game that fails at one deadline holds up neither other campaigns nor its own commands', async () => {
  const { tick } = toyGame().game;
  const fragile = toyGame({
    tick: (state, context) => (state.said === 'break' ? JSON.parse('{') : tick(state, context)),
  });
  const { table, campaigns, clock, faults } = await hostOn(locations.folder(), [fragile]);
  const [broken, sound] = [await table(), await table()];
  await broken.gm.send({ type: 'say', text: 'break' });
  await broken.gm.send({ type: 'set-deadline', at: clock.now - 2 });
  await sound.gm.send({ type: 'set-deadline', at: clock.now - 1 });
  const round = deadlineRound(campaigns);
  await round();
  await round();
  expect([(await sound.gm.view()).game.day, faults.length]).toEqual([2, 1]);
  await broken.gm.send({ type: 'end-day' });
  expect((await broken.gm.view()).game.day).toBe(2);
});

test('old events are upcast by a newer game, and a newer game’s events are refused by an older', async () => {
  const location = locations.folder();
  const { id, gm } = await (await hostOn(location)).table();
  await gm.send({ type: 'say', text: 'old' });
  const upcast = (event, from) => (event.type === 'say' ? { ...event, text: `${event.text} from ${from}` } : event);
  const upgraded = (await hostOn(location, [toyGame({ version: 2, upcast })])).as(id, 'gm');
  expect((await upgraded.view()).game.said).toBe('old from 1');
  await upgraded.send({ type: 'roll' });
  await expect((await hostOn(location)).as(id, 'gm').view()).rejects.toMatchObject(denial('newer-data'));
});

test('an idle campaign leaves memory and comes back the same', async () => {
  const { table, campaigns, clock } = await hostOn(locations.folder());
  const [idle, busy] = [await table(), await table()];
  const seen = await idle.iva.view();
  clock.now += 1000;
  await busy.iva.view();
  campaigns.unloadIdle(1000);
  expect(campaigns.loaded).toBe(1);
  expect(await idle.iva.view()).toEqual(seen);
});

test('commands past the length of a campaign’s queue are refused', async () => {
  const { iva } = await (await hostOn(locations.folder())).table();
  const outcomes = await Promise.allSettled(Array.from({ length: LIMITS.queue + 1 }, () => iva.send({ type: 'roll' })));
  expect(outcomes.flatMap((one) => one.reason?.refusal.code ?? [])).toEqual(['busy']);
});

test('the journal pages both ways and by chapter, with each reader’s own entries', async () => {
  const { gm, iva } = await (await hostOn(locations.folder())).table();
  for (const type of ['roll', 'plot', 'end-day', 'say']) await gm.send({ type, text: 'x' });
  const all = ['founded', 'joined', 'joined', 'joined', 'rolled', 'dusk', 'dawn', 'say'];
  expect(await iva.types()).toEqual(all);
  expect(await gm.types({ chapter: 1 })).toEqual(['begun', 'joined', 'joined', 'rolled', 'plot', 'dusk']);
  for (const direction of ['before', 'after']) {
    const pages = [];
    for (let next = direction === 'after' ? 0 : undefined; next !== null; ) {
      const page = await iva.journal({ [direction]: next, limit: 3 });
      pages.push(page.entries.map(({ event }) => event.type));
      next = page.next;
    }
    expect((direction === 'after' ? pages : pages.reverse()).flat()).toEqual(all);
  }
});

test('a person’s list says what each campaign waits for, and a demo asked for twice is one', async () => {
  const { table, campaigns, clock } = await hostOn(locations.folder());
  const [waiting, done] = [await table(), await table()];
  clock.now++;
  await done.iva.send({ type: 'claim' });
  clock.now++;
  const [demo, again] = await Promise.all(
    [1, 2].map(() => foundDemo(campaigns, 'iva', { id: 'tap', game: 'feast' }, 'ru')),
  );
  expect(again).toBe(demo);
  expect(await campaignsOf(campaigns, 'iva')).toMatchObject([
    { id: demo, name: 'Demo ru', demo: true, role: 'gm', chapter: 2 },
    { id: done.id, waitingFor: [] },
    { id: waiting.id, waitingFor: ['claim'], memberName: 'Ива', members: 3 },
  ]);
});
