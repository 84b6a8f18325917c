import { expect, test } from 'vitest';
import { checkRoll, sealOf } from '../../game/audit.ts';
import { useLocations } from '../../store/testing/locations.ts';
import { hostedGames } from '../games/registry.ts';
import { hostOn, textOf } from '../testing/host.ts';
import { exportSeen } from '../transfer/export.ts';

const locations = useLocations();

async function camp(olegAt = [0, 0]) {
  const host = await hostOn(locations.folder(), hostedGames());
  const wanderer = (name, member, at) => ({ name, member, outfit: { at, items: { wood: 20, water: 9, roots: 9 } } });
  const wanderers = [wanderer('Ива', 'm2', [0, 0]), wanderer('Олег', 'm3', olegAt)];
  return {
    ...host,
    ...(await host.table('wastes', { land: 'blank', tutorial: false, resolveWhenReady: false, wanderers })),
  };
}

test('a hidden or edited post stays so on a page that ends before the change, and in an export', async () => {
  const { campaigns, gm, iva, oleg } = await camp();
  await oleg.send({ type: 'write', wanderer: 'w2', text: 'rude' });
  const written = await oleg.send({ type: 'write', wanderer: 'w2', text: 'mispelt' });
  for (let count = 0; count < 500; count++) await gm.send({ type: 'pause', paused: count % 2 === 0 });
  const [rude, mispelt] = (await gm.journal({ before: written + 1, limit: 2 })).entries.map(({ event }) => event.post);
  await gm.send({ type: 'hide-post', post: rude, hidden: true });
  await oleg.send({ type: 'edit-post', post: mispelt, text: 'misspelt' });
  const page = JSON.stringify(await iva.journal({ before: written + 1 }));
  for (const text of [page, await textOf(await exportSeen(campaigns, iva.caller))]) {
    expect(text.match(/rude|mis+pelt/g)).toEqual(['misspelt']);
  }
});

test.each([
  ['beside her', [0, 0], ['fair']],
  ['out of her sight', [9, 9], []],
])('a player checks the settled rolls of a companion %s', async (_, at, verdicts) => {
  const { gm, iva, oleg } = await camp(at);
  const promised = (await iva.view()).dice.seals.find(({ audience }) => audience === 'all');
  await oleg.send({ type: 'hand-in', wanderer: 'w2', sheet: { actions: [{ kindle: 1 }, 'rest', 'sleep'] } });
  for (const _day of [1, 2]) await gm.send({ type: 'resolve-day', force: true });
  const { entries, seals } = await iva.journal({ chapter: 1 });
  const rolls = entries.flatMap(({ event }) => event.rolls ?? []);
  expect([...new Set(rolls.map((roll) => checkRoll(roll, sealOf(roll, seals))))]).toEqual(verdicts);
  expect(seals).toMatchObject(verdicts.map(() => promised));
});
