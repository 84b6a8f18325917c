import { expect, test } from 'vitest';
import { useLocations } from '../../store/testing/locations.ts';
import { hostedGames } from '../games/registry.ts';
import { hostOn, textOf } from '../testing/host.ts';
import { exportWhole } from '../transfer/export.ts';
import { readExport } from '../transfer/file.ts';
import { importCampaign } from '../transfer/import.ts';
import { lastSnapshot, takeSnapshot } from './snapshots.ts';

const locations = useLocations();
const MARK = 'A path that nobody takes.';
const nameOf = (index: number) => (index === 0 ? 'start' : `scene-${index}`);
const scenes = Object.fromEntries(
  Array.from({ length: 30 }, (_, index) => {
    const onward = { text: 'Go on.', outcome: index < 29 ? { next: nameOf(index + 1) } : {} };
    const aside = index === 0 ? [{ text: MARK, outcome: {} }] : [];
    return [nameOf(index), { text: `Scene ${index}.`, possibilities: [onward, ...aside] }];
  }),
);
const copiesIn = (stored: unknown) => JSON.stringify(stored).split(MARK).length - 1;

test('a Story of 30 scenes told to six is stored and exported once, and is read whole', async () => {
  const { campaigns, store, table } = await hostOn(locations.folder(), hostedGames());
  const wanderers = ['A', 'B', 'C', 'D', 'E', 'F'].map((name) => ({ name }));
  const { id, gm } = await table('wastes', { land: 'blank', publish: 'draft', wanderers });
  const happening = { kind: 'scenes', title: 'The long way', scenes, each: true };
  await gm.send({ type: 'plan', wanderer: 'w1', slot: 'day', happening });
  await gm.send({ type: 'resolve-day' });
  await gm.send({ type: 'publish' });
  for (let scene = 1; scene < 30; scene++)
    for (const { id: prompt } of (await gm.view()).game.prompts)
      await gm.send({ type: 'answer', prompt, answer: { kind: 'choose', index: 0 } });

  // The plan, the live world and the draft's all hold the Story now.
  const live = await campaigns.open(id);
  await live.saving;
  await takeSnapshot(store, live, live.revision);
  const stored = await store.run((database) =>
    Promise.all(
      (['events', 'snapshots', 'snapshot_parts', 'packs'] as const).map((name) =>
        database.selectFrom(name).selectAll().execute(),
      ),
    ),
  );
  expect(stored.map(copiesIn)).toEqual([0, 0, 0, 1]);
  const { world, draft } = (await lastSnapshot(store, live, () => undefined)).state;
  const held = [...world.tellings, ...draft.world.tellings].map((telling) => telling.scenes);
  expect([held.length, new Set(held).size]).toEqual([12, 1]);

  const { tellings } = (await gm.view()).game.desk;
  expect(tellings).toMatchObject(Array(6).fill({ scene: 'scene-29', scenes }));
  const { entries } = await gm.journal({ limit: 10 });
  expect(entries.find(({ event }) => event.type === 'telling-set').event.telling.scenes).toEqual(scenes);

  const file = await textOf(await exportWhole(campaigns, id, 'gm'));
  expect(copiesIn(file)).toBe(1);
  const elsewhere = await hostOn(locations.folder(), hostedGames());
  const copy = await importCampaign(elsewhere.campaigns, await readExport([Buffer.from(file)]), 'new');
  expect((await elsewhere.as(copy, 'new').view()).game.desk.tellings).toEqual(tellings);
});
