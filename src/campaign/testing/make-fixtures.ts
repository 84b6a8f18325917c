// npx tsx src/campaign/testing/make-fixtures.ts
// Run it once for each release. It writes that release's folder of fixtures, which is never changed afterwards.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { backUp } from '../../store/backup.ts';
import { openStore } from '../../store/open.ts';
import { hostedGames } from '../games/registry.ts';
import { Campaigns } from '../live/campaigns.ts';
import { GAME_IDS } from '../schemas.ts';
import { exportWhole } from '../transfer/export.ts';
import { factsOf } from './fixture-facts.ts';
import { joinedDemo, playAtRandom } from './played.ts';

const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const folder = fileURLToPath(new URL(`../fixtures/${version}`, import.meta.url));
const data = mkdtempSync(join(tmpdir(), 'prival-fixtures-'));
const store = await openStore(data);
const campaigns = new Campaigns({
  store,
  games: hostedGames(),
  report: console.error,
  now: () => Date.UTC(2026, 0, 1),
});
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const facts = {};
for (const game of GAME_IDS) {
  const id = await joinedDemo(campaigns, game);
  await playAtRandom(campaigns, id, 1, game === 'feast' ? 300 : 120);
  await writeFile(join(folder, `${game}.prival.jsonl`), (await exportWhole(campaigns, id, 'gm')).text);
  facts[id] = await factsOf(campaigns, id, 'gm');
}
await backUp(data, join(folder, 'prival.db'));
writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts)}\n`);
await store.close();
rmSync(data, { recursive: true });
