import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp, restore } from './backup.ts';
import { insertCampaign } from './log.ts';
import { openStore } from './open.ts';
import { STORE_KINDS, useLocations } from './testing/locations.ts';

// Windows' rule, on Linux: what this process has open cannot be renamed or deleted.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const opened = () =>
    fs
      .readdirSync('/proc/self/fd')
      .map((handle) => `/proc/self/fd/${handle}`)
      .filter((link) => fs.existsSync(link))
      .map((link) => fs.readlinkSync(link));
  const unlessOpen =
    (act) =>
    (path, ...rest) => {
      // The tests' own folder is cleared while their stores are still open.
      if (!/prival-test-\w+$/.test(path) && opened().some((file) => `${file}/`.startsWith(`${path}/`)))
        throw Object.assign(new Error(`EBUSY: ${path}`), { code: 'EBUSY' });
      return act(path, ...rest);
    };
  return { ...fs, renameSync: unlessOpen(fs.renameSync), rmSync: unlessOpen(fs.rmSync) };
});

const locations = useLocations();

async function open(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

function ownTempFolder() {
  const temp = locations.folder();
  vi.stubEnv('TMPDIR', temp);
  onTestFinished(() => void vi.unstubAllEnvs());
  return temp;
}

describe('where an open file cannot be renamed or deleted', () => {
  test.each(STORE_KINDS)('%s is backed up and restored, and no copy of its secrets is left', async (kind) => {
    const [location, folder] = [await locations.fresh(kind), locations.folder()];
    await (await open(location)).run(insertCampaign({ id: 'a', game: 'feast', secret: 's', due_at: null }));
    const [file, target, temp] = [join(folder, 'friday.db'), await open(await locations.fresh(kind)), ownTempFolder()];
    expect(await backUp(location, file)).toEqual({ campaigns: 1, events: 0 });
    expect(await restore(file, target)).toEqual({ campaigns: 1, events: 0 });
    await expect(restore(file, target)).rejects.toMatchObject({ code: 'store-not-empty' });
    expect([readdirSync(folder), readdirSync(temp)]).toEqual([['friday.db'], []]);
  });

  test('the first release’s data is migrated on the way, and an empty file is refused', async () => {
    const [empty, target] = [join(locations.folder(), 'empty.db'), await open(locations.folder())];
    const temp = ownTempFolder();
    writeFileSync(empty, '');
    await expect(restore(empty, target)).rejects.toMatchObject({ code: 'not-a-store' });
    const released = join(locations.folder(), 'prival.db');
    copyFileSync(join(import.meta.dirname, '../campaign/fixtures/0.1.0/prival.db'), released);
    expect((await restore(released, target)).campaigns).toBe(2);
    expect(readdirSync(temp)).toEqual([]);
  });
});
