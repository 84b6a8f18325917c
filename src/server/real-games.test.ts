import { expect, test, vi } from 'vitest';
import { hostedGames } from '../campaign/games/registry.ts';
import { GAME_IDS } from '../campaign/schemas.ts';
import { hostOn } from '../campaign/testing/host.ts';
import { joinedDemo, PEOPLE, playAtRandom } from '../campaign/testing/played.ts';
import { readExport } from '../campaign/transfer/file.ts';
import { auditExport } from '../campaign/transfer/verify.ts';
import { roundSecret, worldSeed } from '../dice/keyed.ts';
import { useLocations } from '../store/testing/locations.ts';
import { SECRET } from '../wastes/testing/random-play.ts';
import { clientOf } from './testing/client.ts';
import { serveOn } from './testing/serve.ts';

const locations = useLocations();
const games = hostedGames();

test.each(GAME_IDS.flatMap((game) => [1, 2].map((seed) => [game, seed])))(
  'random play of %s (seed %i): streams, the log and exports all agree, and a player is sent no secret',
  async (game, seed) => {
    const folder = locations.folder();
    const { url, campaigns, sessions } = await serveOn(folder, { games, open: true });
    vi.spyOn(campaigns, 'newSecret').mockReturnValue(String(seed).repeat(64));
    const id = await joinedDemo(campaigns, game);
    const path = `/api/campaigns/${id}`;
    const clients = await Promise.all(PEOPLE.map(async (person) => clientOf(url, await sessions.open(person))));
    const streams = await Promise.all(clients.map((client) => client.watch(id)));
    await playAtRandom(campaigns, id, seed, 300);

    for (const [index, client] of clients.entries()) {
      const { seq, view } = await client.must('GET', path);
      await vi.waitFor(() => expect(streams[index].seq).toBe(seq), 60_000);
      expect(streams[index].view).toEqual(view);
    }

    const { revision, secret, hosted } = await campaigns.open(id);
    const reopened = async () => (await (await hostOn(folder, games)).campaigns.open(id)).revision;
    expect(await reopened()).toEqual(revision);
    await campaigns.store.run((database) => database.deleteFrom('snapshots').execute());
    expect(await reopened()).toEqual(revision);

    const [gm, iva] = clients;
    const seen = await (await iva.raw('GET', `${path}/export`)).text();
    const { current } = hosted.game.rounds(revision.state);
    const hidden = [
      SECRET,
      secret,
      worldSeed(secret),
      roundSecret(secret, current, 'all'),
      roundSecret(secret, current, 'w1'),
      roundSecret(secret, 1, 'gm'),
    ];
    expect(hidden.filter((text) => (seen + streams[1].text).includes(text))).toEqual([]);
    const whole = await (await gm.raw('POST', `${path}/full-export`)).text();
    const [seenAudit, wholeAudit] = await Promise.all(
      [seen, whole].map(async (text) => (await auditExport(await readExport([Buffer.from(text)]))).rolls),
    );
    expect([seenAudit.false, seenAudit.hidden, wholeAudit.false, wholeAudit.fair > 0]).toEqual([0, 0, 0, true]);
    const lines = (text) => text.trim().split('\n').map(JSON.parse);
    const rollsUnder = (text, { round, audience }) =>
      lines(text)
        .flatMap(({ event }) => event?.rolls ?? [])
        .filter((roll) => roll.round === round && roll.audience === audience);
    for (const seal of lines(seen).filter((line) => line.secret && !['all', 'w1'].includes(line.audience))) {
      expect(rollsUnder(seen, seal)).toEqual(rollsUnder(whole, seal));
    }
    const { campaign: copy } = await gm.must('POST', '/api/imports', whole);
    expect((await campaigns.open(copy)).revision.state).toEqual(revision.state);
  },
);
