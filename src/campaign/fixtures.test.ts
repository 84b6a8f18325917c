import { copyFileSync, createReadStream, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { restore } from '../store/backup.ts';
import { useLocations } from '../store/testing/locations.ts';
import { hostedGames } from './games/registry.ts';
import { factsOf } from './testing/fixture-facts.ts';
import { hostOn } from './testing/host.ts';
import { playAtRandom } from './testing/played.ts';
import { readExport } from './transfer/file.ts';
import { importCampaign } from './transfer/import.ts';
import { auditExport } from './transfer/verify.ts';

const FIXTURES = fileURLToPath(new URL('./fixtures', import.meta.url));
const locations = useLocations();

describe.each(readdirSync(FIXTURES))('campaigns stored by release %s', (release) => {
  const file = (name) => join(FIXTURES, release, name);
  const stored = Object.entries(JSON.parse(readFileSync(file('facts.json'), 'utf8')));

  test('open from its database as they were left, and can be played on', async () => {
    const folder = locations.folder();
    copyFileSync(file('prival.db'), join(folder, 'prival.db'));
    const { campaigns, as } = await hostOn(folder, hostedGames());
    expect(stored.map(([, { game }]) => game)).toEqual(['feast', 'wastes']);
    for (const [id, facts] of stored) {
      expect(await factsOf(campaigns, id, 'gm')).toEqual(facts);
      await playAtRandom(campaigns, id, 2, 30);
      expect((await as(id, 'iva').types()).at(-1)).not.toBe('exported');
    }
  });

  test('restore into PostgreSQL', async () => {
    const { campaigns, store } = await hostOn(await locations.fresh('postgres'), hostedGames());
    await restore(file('prival.db'), store);
    for (const [id, facts] of stored) expect(await factsOf(campaigns, id, 'gm')).toEqual(facts);
  });

  test('import from its exports, whose dice still verify', async () => {
    const { campaigns } = await hostOn(locations.folder(), hostedGames());
    for (const [, facts] of stored) {
      const exported = () => readExport(createReadStream(file(`${facts.game}.prival.jsonl`)));
      expect(await factsOf(campaigns, await importCampaign(campaigns, await exported(), 'new'), 'new')).toEqual(facts);
      const { rolls } = await auditExport(await exported());
      expect([rolls.fair > 0, rolls.false]).toEqual([true, 0]);
    }
  });
});
