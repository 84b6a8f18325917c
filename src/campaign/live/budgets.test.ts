import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { hideCampaign } from '../../store/erasing.ts';
import { STORE_KINDS, useLocations } from '../../store/testing/locations.ts';
import { hostedGames } from '../games/registry.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { destroyCampaign, sweep } from '../requests/deleting.ts';
import { foundDemo } from '../requests/founding.ts';
import { denial, hostOn, textOf } from '../testing/host.ts';
import { toyGame } from '../testing/toy-game.ts';
import { exportSeen, exportWhole } from '../transfer/export.ts';
import { OF_UPLOAD, readExport } from '../transfer/file.ts';
import { importCampaign } from '../transfer/import.ts';
import { allCampaigns, campaignsOf } from './listing.ts';
import { NO_QUOTAS, USUAL_QUOTAS } from './quotas.ts';

const locations = useLocations();
const rows = (store, table) => store.run((database) => database.selectFrom(table).selectAll().execute());
const say = (bytes) => ({ type: 'say', text: 'x'.repeat(bytes) });
const { evolve } = toyGame().game;

/** Keeps all that was said, as a book keeps its entries. It counts the events that it folds. */
function hoarder(folded = { events: 0 }) {
  return toyGame({
    evolve(state, event) {
      folded.events++;
      if (event.type !== 'say') return evolve(state, event);
      return { ...state, book: event.text ? [...(state.book ?? []), event.text] : [] };
    },
    view: ({ book = [] }) => ({ entries: book.length }),
  });
}
const unopenable = toyGame({ evolve: () => JSON.parse('{') });

describe.each(STORE_KINDS)('on %s', (kind) => {
  test('a page of the journal is bounded in bytes, and the pages miss nothing', async () => {
    const { gm, iva } = await (await hostOn(await locations.fresh(kind))).table();
    const sizes = [900_000, 900_000, 900_000, 3_000_000, 10, 900_000];
    for (const size of sizes) await gm.send(say(size));
    const said = ({ entries }) => entries.flatMap(({ event }) => event.text?.length ?? []);
    for (const direction of ['before', 'after']) {
      const pages = [];
      for (let next = direction === 'after' ? 0 : undefined; next !== null; ) {
        const page = await iva.journal({ [direction]: next });
        pages.push(said(page));
        next = page.next;
      }
      expect((direction === 'after' ? pages : pages.reverse()).flat()).toEqual(sizes);
      const over = pages.filter((page) => page.reduce((sum, size) => sum + size, 0) > LIMITS.stretchBytes);
      expect(over).toEqual([[3_000_000]]);
    }
  });

  test('a few large events bring a snapshot, in small parts, and it opens without them', async () => {
    const location = await locations.fresh(kind);
    const { table, campaigns, store } = await hostOn(location, [hoarder()]);
    const { id, gm } = await table();
    const live = await campaigns.open(id);
    for (let count = 0; count < 9; count++) await gm.send(say(500_000));
    await live.saving;
    const parts = await rows(store, 'snapshot_parts');
    expect(parts.length).toBeGreaterThan(3);
    expect(Math.max(...parts.map(({ body }) => body.length))).toBeLessThan(1.1 * MEGABYTE);
    const reopen = async () => {
      const folded = { events: 0 };
      const campaign = await (await hostOn(location, [hoarder(folded)])).campaigns.open(id);
      await campaign.saving;
      expect(JSON.stringify(campaign.revision) === JSON.stringify(live.revision)).toBe(true);
      return folded.events;
    };
    expect(await reopen()).toBe(0);
    await store.run((database) => database.deleteFrom('snapshot_parts').where('part', '=', 2).execute());
    expect([await reopen(), await reopen()]).toEqual([10, 0]);
  });

  test('a campaign that will not open is still listed, and deleted by its owner alone', async () => {
    const location = await locations.fresh(kind);
    const { id, gm } = await (await hostOn(location)).table();
    for (let count = 0; count < 3; count++) await gm.send(say(3_000_000));
    const { campaigns, store, as, faults } = await hostOn(location, [
      { ...unopenable, game: { ...unopenable.game, version: 2 } },
    ]);
    await expect(as(id, 'gm').view()).rejects.toThrow(SyntaxError);
    expect(await campaignsOf(campaigns, 'iva')).toMatchObject([
      { id, name: 'Привал', members: 3, waitingFor: ['claim'] },
    ]);
    expect((await allCampaigns(campaigns))[0].bytes).toBeGreaterThan(9_000_000);
    await expect(destroyCampaign(campaigns, { campaign: id, person: 'iva' })).rejects.toMatchObject(
      denial('owner-only'),
    );
    await destroyCampaign(campaigns, gm.caller);
    for (const name of ['campaigns', 'events', 'packs']) expect(await rows(store, name)).toEqual([]);
    expect(faults).toEqual([]);
  });

  test('a person’s quota counts the campaigns that they own, and deleting one makes room', async () => {
    const quotas = { ...USUAL_QUOTAS, person: MEGABYTE };
    const { table, campaigns } = await hostOn(await locations.fresh(kind), undefined, { quotas });
    const [old, young] = [await table(), await table()];
    await old.gm.send(say(700_000));
    await young.iva.send(say(200_000));
    expect((await young.gm.view()).quota).toEqual({ of: 'person', percent: 86, megabytes: 1 });
    await expect(young.iva.send(say(200_000))).rejects.toMatchObject(denial('person-quota'));
    await foundDemo(campaigns, 'iva', { id: 'own', game: 'feast' }, 'en');
    await destroyCampaign(campaigns, old.gm.caller);
    await young.iva.send(say(200_000));
    expect((await young.gm.view()).quota).toBeUndefined();
  });
});

test('the release’s campaigns are listed with their sizes as they are once opened', async () => {
  const folder = locations.folder();
  copyFileSync(new URL('../fixtures/0.1.0/prival.db', import.meta.url), join(folder, 'prival.db'));
  const { campaigns, store } = await hostOn(folder, hostedGames());
  const listed = await allCampaigns(campaigns);
  expect([listed.length, campaigns.loaded, listed.every(({ bytes }) => bytes > 10_000)]).toEqual([2, 0, true]);
  const own = await campaignsOf(campaigns, 'iva');
  for (const { id, chapter, updatedAt, name } of own) {
    const { revision } = await campaigns.open(id);
    expect([chapter, updatedAt, name]).toEqual([revision.chapter, revision.at, revision.roster.name]);
  }
  expect((await rows(store, 'campaigns')).filter(({ roster, waiting }) => roster && waiting)).toHaveLength(2);
  campaigns.unloadIdle(0);
  expect([await campaignsOf(campaigns, 'iva'), await allCampaigns(campaigns), campaigns.loaded]).toEqual([
    own,
    listed,
    0,
  ]);
});

test('a deletion that a crash cut short shows nothing, and is finished by the sweep', async () => {
  const { table, campaigns, store } = await hostOn(locations.folder());
  const [cut, whole] = [await table(), await table()];
  await store.write(cut.id, [hideCampaign(cut.id)]);
  expect((await allCampaigns(campaigns)).map(({ id }) => id)).toEqual([whole.id]);
  await sweep(campaigns);
  expect((await rows(store, 'campaigns')).map(({ id }) => id)).toEqual([whole.id]);
});

test('heavy campaigns give way to each other in memory, and a light one stays', async () => {
  const { table, campaigns } = await hostOn(locations.folder(), [hoarder()], { memoryBytes: 3 * MEGABYTE });
  const light = await table();
  const heavy = [await table(), await table(), await table()];
  for (const { gm } of heavy) await gm.send(say(3_000_000));
  expect([light, ...heavy].map(({ id }) => campaigns.has(id))).toEqual([true, false, false, true]);
  const views = await Promise.all(heavy.map(({ id, iva }) => campaigns.using(id, iva.view)));
  expect(views.map(({ game }) => game.entries)).toEqual([1, 1, 1]);
  expect([campaigns.has(light.id), campaigns.loaded]).toEqual([true, 2]);
});

test('a heavy campaign waits for room while another is in use, and a light one does not', async () => {
  const { table, campaigns } = await hostOn(locations.folder(), [hoarder()], { memoryBytes: 3 * MEGABYTE });
  const [light, first, second] = [await table(), await table(), await table()];
  await first.gm.send(say(3_500_000));
  const order = [];
  let waiting;
  await campaigns.using(first.id, async () => {
    waiting = second.gm.send(say(3_000_000)).then(() => order.push('second'));
    for (let count = 0; count < 20; count++) await light.iva.send({ type: 'roll' });
    order.push('first');
  });
  await waiting;
  expect([order, campaigns.has(first.id)]).toEqual([['first', 'second'], false]);
});

test('a state may not outgrow its share of memory, but may always shrink', async () => {
  const quotas = { ...USUAL_QUOTAS, state: MEGABYTE };
  const { gm } = await (await hostOn(locations.folder(), [hoarder()], { quotas })).table();
  await gm.send(say(400_000));
  await expect(gm.send(say(400_000))).rejects.toMatchObject(denial('campaign-too-heavy'));
  await gm.send(say(0));
  await gm.send(say(400_000));
  expect((await gm.view()).game.entries).toBe(1);
});

test('a campaign is warned, then stops growing; it is still read, exported and left, after a restart too', async () => {
  const location = locations.folder();
  const quotas = { ...USUAL_QUOTAS, campaign: MEGABYTE };
  const { id, gm } = await (await hostOn(location, undefined, { quotas })).table();
  await gm.send(say(700_000));
  expect((await gm.view()).quota).toBeUndefined();
  await gm.send(say(200_000));
  expect((await gm.view()).quota).toEqual({ of: 'campaign', percent: 86, megabytes: 1 });
  await expect(gm.send(say(200_000))).rejects.toMatchObject(denial('campaign-quota'));

  const { campaigns, as } = await hostOn(location, undefined, { quotas: { ...quotas, campaign: MEGABYTE / 2 } });
  const [keeper, iva] = [as(id, 'gm'), as(id, 'iva')];
  expect((await keeper.view()).quota.percent).toBe(100);
  await expect(iva.send({ type: 'roll' })).rejects.toMatchObject(denial('campaign-quota'));
  await expect(iva.keep({ type: 'rename-self', name: 'И' })).rejects.toMatchObject(denial('campaign-quota'));
  expect(await textOf(await exportSeen(campaigns, iva.caller))).toContain('"line":"end"');
  expect(await textOf(await exportWhole(campaigns, id, 'gm'))).toContain('"line":"end"');
  await iva.keep({ type: 'leave' });
  expect((await keeper.types()).slice(-3)).toEqual(['say', 'exported', 'left']);
  const toggles = Array.from({ length: 70 }, (_, at) => keeper.keep({ type: 'archive', archived: at % 2 === 0 }));
  await expect(Promise.all(toggles)).rejects.toMatchObject(denial('busy'));
  await Promise.allSettled(toggles);
});

describe('an export', () => {
  /** As the release wrote on renaming 2,000 recipes: one event of many more values than a request may have. */
  async function withGiantEvent(values) {
    const giant = toyGame({
      decide: () => ({ ok: true, value: [{ ...say(1), audience: 'all', list: Array(values).fill(0) }] }),
    });
    const { table, campaigns } = await hostOn(locations.folder(), [giant]);
    const { id, gm } = await table();
    await gm.send(say(1));
    return Buffer.from(await textOf(await exportWhole(campaigns, id)));
  }

  test('with an event larger than any request is uploaded; past the upload’s limits, the host imports it', async () => {
    const { campaigns, as } = await hostOn(locations.folder(), undefined, { quotas: NO_QUOTAS });
    const bring = async (bytes, bounds?) => importCampaign(campaigns, await readExport([bytes], bounds), 'new');
    const listOf = async (id) => (await as(id, 'new').journal({ after: 5, limit: 1 })).entries[0].event.list.length;
    expect(await listOf(await bring(await withGiantEvent(2 * LIMITS.jsonValues), OF_UPLOAD))).toBe(
      2 * LIMITS.jsonValues,
    );
    const past = await withGiantEvent(LIMITS.exportLineValues);
    await expect(bring(past, OF_UPLOAD)).rejects.toMatchObject(denial('too-many-values'));
    expect(await listOf(await bring(past))).toBe(LIMITS.exportLineValues);
  });

  test('is written as it comes, shows only when whole, and leaves nothing if it is cut or over the quota', async () => {
    const source = await hostOn(locations.folder());
    const { id, gm } = await source.table();
    for (let count = 0; count < 3; count++) await gm.send(say(2_500_000));
    const lines = (await textOf(await exportWhole(source.campaigns, id)))
      .split(/(?<=\n)/)
      .map((line) => Buffer.from(line));
    const { campaigns, store } = await hostOn(locations.folder(), undefined, {
      quotas: { ...USUAL_QUOTAS, campaign: 6 * MEGABYTE },
    });
    const midway = vi.fn();
    async function* cut() {
      yield* lines.slice(0, 8);
      midway((await rows(store, 'events')).length, await allCampaigns(campaigns));
    }
    await expect(importCampaign(campaigns, await readExport(cut()), 'new')).rejects.toMatchObject(denial('cut-export'));
    expect(midway).toHaveBeenCalledWith(6, []);
    await expect(importCampaign(campaigns, await readExport(lines), 'new')).rejects.toMatchObject(
      denial('campaign-quota'),
    );
    for (const name of ['campaigns', 'events', 'packs']) expect(await rows(store, name)).toEqual([]);
  });

  test('cannot borrow the pack of another campaign on the server', async () => {
    const { table, campaigns } = await hostOn(locations.folder());
    const whole = await textOf(await exportWhole(campaigns, (await table()).id));
    const file = await readExport([Buffer.from(whole.replace(/^\{"line":"pack".*\n/m, ''))]);
    await expect(importCampaign(campaigns, file)).rejects.toMatchObject(denial('damaged-export'));
  });
});
