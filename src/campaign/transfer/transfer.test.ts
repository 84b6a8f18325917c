import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundSecret, worldSeed } from '../../dice/keyed.ts';
import { checkRoll, sealOf } from '../../game/audit.ts';
import { listCampaigns } from '../../store/catalogue.ts';
import { STORE_KINDS, useLocations } from '../../store/testing/locations.ts';
import { LIMITS } from '../limits.ts';
import { Denial } from '../refusals.ts';
import { denial, hostOn, textOf } from '../testing/host.ts';
import { exportSeen, exportWhole } from './export.ts';
import { OF_UPLOAD, readExport } from './file.ts';
import { importCampaign } from './import.ts';
import { auditExport } from './verify.ts';

const locations = useLocations();
const read = (text) => readExport([Buffer.from(text)], OF_UPLOAD);
const audit = async (text, earlier?) => auditExport(await read(text), earlier && (await read(earlier)));

/** Three days, each with an open roll, a hidden one and a typed one. Only the first can no longer be taken back. */
async function played(location = locations.folder()) {
  const host = await hostOn(location);
  const table = await host.table();
  const { gm, iva } = table;
  const beforehand = await textOf(await exportSeen(host.campaigns, iva.caller));
  await gm.send({ type: 'plot', text: 'засада' });
  for (const day of [1, 2, 3]) {
    for (const how of [{}, { hidden: true }, { face: 7 }]) await gm.send({ type: 'roll', ...how });
    if (day < 3) await gm.send({ type: 'end-day' });
  }
  const seen = await textOf(await exportSeen(host.campaigns, iva.caller));
  const whole = await textOf(await exportWhole(host.campaigns, table.id, 'gm'));
  return { ...host, ...table, beforehand, seen, whole };
}

test.each(STORE_KINDS.flatMap((from) => STORE_KINDS.map((to) => [from, to])))(
  'a campaign exported from %s imports into %s with the same state, journal and dice to come',
  async (from, to) => {
    const source = await played(await locations.fresh(from));
    const target = await hostOn(await locations.fresh(to));
    const id = await importCampaign(target.campaigns, await read(source.whole), 'newcomer');
    const [before, after] = [
      (await source.campaigns.open(source.id)).revision,
      (await target.campaigns.open(id)).revision,
    ];
    expect([after.state, after.roster]).toEqual([before.state, before.roster]);
    const owner = target.as(id, 'newcomer');
    const { entries } = await owner.journal();
    expect([entries.slice(0, -1), entries.at(-1).event]).toEqual([
      (await source.gm.journal()).entries,
      { type: 'imported' },
    ]);
    for (const who of [owner, source.gm]) await who.send({ type: 'roll' });
    expect((await owner.view()).game).toEqual((await source.gm.view()).game);
  },
);

test('a player’s export holds no secret but the settled day’s, and a full one shows in the journal', async () => {
  const { campaigns, id, seen, whole, iva } = await played();
  const { secret } = await campaigns.open(id);
  for (const hidden of ['засада', 'long story', secret, roundSecret(secret, 1, 'gm'), roundSecret(secret, 2, 'all')]) {
    expect([seen.includes(hidden), whole.includes(hidden)]).toEqual([false, true]);
  }
  expect(seen).not.toContain(worldSeed(secret));
  expect(seen).toContain(roundSecret(secret, 1, 'all'));
  expect((await iva.types()).at(-1)).toBe('exported');
  await expect(importCampaign(campaigns, await read(seen))).rejects.toMatchObject(denial('partial-export'));
});

test('every roll that the reader may see is checked, in a file and in the journal', async () => {
  const { seen, whole, beforehand, iva } = await played();
  expect(await audit(seen, beforehand)).toMatchObject({
    rolls: { fair: 1, sealed: 2, typed: 3, false: 0 },
    comparedSeals: 1,
    changedSeals: [],
  });
  expect((await audit(whole)).rolls).toEqual({ fair: 6, sealed: 0, typed: 3, false: 0, hidden: 0 });
  const { entries, seals } = await iva.journal();
  const verdicts = entries
    .flatMap(({ event }) => event.rolls ?? [])
    .map((roll) => checkRoll(roll, sealOf(roll, seals)));
  expect(verdicts).toEqual(['fair', 'typed', 'sealed', 'typed', 'sealed', 'typed']);
});

test('a changed face, a changed secret and a broken promise are each found', async () => {
  const { seen, whole } = await played();
  const reface = (text) => text.replace(/"face":(\d+)/, (_, face) => `"face":${(Number(face) % 20) + 1}`);
  for (const text of [seen, whole]) expect((await audit(reface(text))).falseRolls).toMatchObject([{ seq: 7 }]);
  expect((await audit(seen.replace(/"secret":"\w+"/, `"secret":"${'0'.repeat(64)}"`))).rolls.false).toBe(1);
  expect((await audit(seen, (await played()).beforehand)).changedSeals).toEqual([{ round: 1, audience: 'all' }]);
});

test('a file reads the same with a byte-order mark, Windows line ends or UTF-16, in pieces of any size', async () => {
  const { whole } = await played();
  const windows = `\uFEFF${whole.replaceAll('\n', '\r\n\r\n').trimEnd()}`;
  for (const bytes of [Buffer.from(windows), Buffer.from(windows, 'utf16le')]) {
    const pieces = Array.from({ length: Math.ceil(bytes.length / 7) }, (_, at) => bytes.subarray(at * 7, at * 7 + 7));
    expect(await auditExport(await readExport(pieces))).toEqual(await audit(whole));
  }
});

test('a bad file is refused with its cause and place, and nothing is imported', async () => {
  const { whole } = await played();
  const { campaigns, store } = await hostOn(locations.folder());
  const lines = whole.trimEnd().split('\n');
  const plot = lines.findIndex((line) => line.includes('засада'));
  const refusal = (text) =>
    read(text)
      .then((file) => importCampaign(campaigns, file))
      .catch((error) => error.refusal);
  const damaged = (line) => ({ code: 'damaged-export', params: { line } });
  expect(await refusal('')).toEqual({ code: 'not-an-export' });
  expect(await refusal(Buffer.from([0x50, 0x4b, 0xff, 0xc0]))).toEqual({ code: 'export-encoding' });
  expect(await refusal(whole.replace('"version":1', '"version":2'))).toEqual({ code: 'newer-data' });
  expect(await refusal(whole.replace('"kind":"game","version":1', '"kind":"game","version":9'))).toEqual({
    code: 'newer-data',
  });
  expect(await refusal(lines.slice(0, -1).join('\n'))).toEqual({ code: 'cut-export' });
  expect(await refusal(lines.toSpliced(plot, 1).join('\n'))).toEqual(damaged(plot + 1));
  expect(await refusal(whole.replace('"type":"plot"', '"type":"unheard-of"'))).toEqual(damaged(plot + 1));
  expect(await refusal(whole.replace('long story', 'short tale'))).toEqual(damaged(2));
  expect((await refusal(`${lines[0]}\n${'x'.repeat(LIMITS.exportLineBytes + 1)}`)).code).toBe('too-large');
  expect(await store.run(listCampaigns())).toEqual([]);
});

test('fuzzing: a mangled export is imported and opens, or is refused; nothing else is thrown', async () => {
  const { whole } = await played();
  const { campaigns, as } = await hostOn(locations.folder());
  const tokens = whole.split(/("[^"]*"|-?\d+)/);
  const junk = fc.constantFrom(
    'null',
    '-1',
    '1e99',
    '0.5',
    '[]',
    '{}',
    '""',
    '"__proto__"',
    '"$hash"',
    '"\\u0000"',
    '"m9"',
    '\n',
    '',
  );
  let run = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(tokens.length >> 1), junk), { minLength: 1, maxLength: 2 }),
      async (edits) => {
        const text = edits
          .reduce((all, [at, token]) => all.with(Math.min(at * 2 + 1, all.length - 1), token), tokens)
          .join('');
        const refused = (error) => expect(error).toBeInstanceOf(Denial);
        await audit(text).catch(refused);
        const person = `p${run++}`;
        const id = await read(text)
          .then((file) => importCampaign(campaigns, file, person))
          .catch((error) => void refused(error));
        if (id) expect((await as(id, person).types()).at(-1)).toBe('imported');
      },
    ),
    { seed: 3, numRuns: 400 },
  );
});
