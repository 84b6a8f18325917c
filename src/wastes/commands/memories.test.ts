import { expect, test } from 'vitest';
import { Names } from '../../text/wastes/names.ts';
import { reportOf } from '../../text/wastes/report/index.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const scenes = (outcome = {}) => ({ start: { text: 'A sign.', possibilities: [{ text: 'Go on.', outcome }] } });
const story = (trigger: string, more: object, outcome = {}) => ({
  title: 'A',
  trigger,
  weight: 10,
  scenes: scenes(outcome),
  ...more,
});
const pack = {
  ...TEST_PACK,
  hardships: {
    hail: {
      title: 'Hail',
      warning: 1,
      days: 1,
      answers: [{ text: 'A hut.', needs: { structures: ['hut'] }, outcome: { text: 'Dry.' } }],
      otherwise: { text: 'Bruised.', states: { wounds: 1 } },
    },
  },
  stories: {
    basics: story('tutorial', { when: { fromDay: 2, toDay: 2 } }),
    crossroads: story('tutorial', { when: { fromDay: 3, toDay: 3 }, repeats: true }, { set: ['sworn'] }),
    waymark: story('milestone', { when: { flags: ['sworn'] } }),
  },
};
const camp = (more = {}) => new Table({ pack, places: [OASIS], wanderers: [{}, {}], ...more });
const telling = (more: object) => ({
  type: 'happen',
  wanderers: ['w1', 'w2'],
  happening: { kind: 'scenes', title: 'A sign', scenes: scenes(), ...more },
});
const read = (table: Table, n: number) =>
  reportOf(table.journal(player(n)), new Names('en', pack, table.view().roster)).map(({ text }) => text);

test('W1.4 the Guide sets a reputation, and the player reads why', () => {
  const table = camp().set({ type: 'reputation', wanderer: 'w1', reputation: -2 }).day();
  expect([table.body().reputation, table.body('w2').reputation]).toEqual([-2, undefined]);
  expect(read(table, 1).join(' ')).toContain('“So the test needs.” W1 will be worse spoken of: reputation 0 → −2.');
});

test('W1.4 the Guide calls a hardship off for some, and only one that is on its way', () => {
  const table = camp()
    .do(telling({ announces: 'hail' }))
    .answer({ kind: 'standing' });
  const change = { type: 'hardship', wanderers: ['w1'], hardship: 'hail' };
  table.set(change);
  expect(table.refusal({ type: 'overrule', change, reason: 'Again.' })).toBe('unknown W1.4');
  expect(read(table, 1)).toContain('W1 need no longer expect it: Hail.');
  expect(read(table, 2).join()).not.toMatch(/overruled|no longer/);
  expect(table.day().day().events('hardship-met')).toMatchObject([{ wanderer: 'w2' }]);
  expect(read(table, 1)).toContain('W2: Hail. Bruised.');
});

test('W9.5, W9.6 a Story written on the spot brings its tidings, and a private one keeps them private', () => {
  const table = camp({ places: [OASIS, { at: [3, 0], landmark: 'well' }] });
  expect([{ announces: 'flood' }, { rumour: 'tower' }].map((more) => table.refusal(telling(more)))).toEqual([
    'unknown',
    'unknown',
  ]);
  table.do(telling({ announces: 'hail', rumour: 'well', private: true }));
  expect(table.view(player(2)).wanderers[0]).toMatchObject({
    hardships: [{ hardship: 'hail' }],
    rumours: [{ at: [3, 0] }],
  });
  expect(table.events('hardship-announced')).toMatchObject([{ private: true }, { private: true }]);
});

test('W9.2 a mark has a name of its own, which only the Guide reads', () => {
  const table = camp();
  const before = table.view(player(1)).packVersion;
  const naming = (flag: string, name: string) => ({ type: 'name-flag', flag, name });
  table.do(naming('own-1', 'Спас пса')).set({ type: 'flag', wanderer: 'w1', flag: 'own-1', set: true });
  expect(table.refusal(naming('own-2', 'спас пса'))).toBe('name-in-use W1.4');
  expect(table.refusal(naming('own-2', 'Вор'), player(1))).toBe('forbidden');
  expect(table.do(naming('own-1', 'спас пса')).ask('pack').value.flags).toEqual({ 'own-1': { name: 'спас пса' } });
  const sent = [table.view(player(1)), table.journal(player(1)), table.ask('pack', {}, player(1))];
  expect(JSON.stringify(sent)).not.toContain('спас пса');
  expect(read(table, 1)).toContain('The Guide overruled: “So the test needs.” (W1: a mark is left)');
  expect(sent[0].packVersion).toBe(before);
});

test('W9.6 a Guide who takes suggestions is offered the choice of an aim and then its milestones, but no other lesson', () => {
  const quiet = { ...pack, pacing: { ...pack.pacing, dayBattlePercent: 0, nightBattlePercent: 0 } };
  const seeded = (stories: string) => camp({ pack: quiet, land: 'seeded', duties: { stories } }).day();
  const table = seeded('suggest');
  expect(table.prompt).toBeUndefined();
  expect(table.day().state.world.prompts).toMatchObject([
    { kind: 'suggestion', group: ['w1', 'w2'], happening: { story: 'crossroads', each: true } },
  ]);
  table.answer({ kind: 'accept' }).answer({ kind: 'choose', index: 0 }, player(1));
  expect(table.day().prompt).toMatchObject({ kind: 'suggestion', group: ['w1'], happening: { story: 'waymark' } });
  expect(seeded('human').day().day().events('prompt-opened')).toEqual([]);
});
