import { expect, test } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { Names } from '../../../text/wastes/names.ts';
import { reportOf } from '../../../text/wastes/report/index.ts';
import { forecastDay } from '../../analysis/forecast/index.ts';
import { packSchema } from '../../ruleset/index.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';

const story = (way: object, more: object = {}) => ({
  title: 'Cold',
  trigger: 'day',
  when: { flags: ['never'] },
  scenes: { start: { text: 'He shivers.', possibilities: [way, { text: 'Go', outcome: {} }] } },
  ...more,
});
const pack = packSchema.parse({
  ...TEST_PACK,
  items: { ...TEST_PACK.items, peat: standardPack().items.peat },
  stories: {
    warm: story({ text: 'Warm him', spend: { wood: 3 }, outcome: {} }),
    pay: story({ text: 'Pay', outcome: { lose: { wood: 3 } } }),
    howl: story({ text: 'Listen', outcome: {} }, { announces: 'wolves' }),
    omen: story({ text: 'Listen', outcome: {} }, { announces: 'frost' }),
  },
  hardships: {
    wolves: {
      title: 'Wolves',
      warning: 1,
      answers: [{ text: 'Guard', needs: { did: ['guard'] }, outcome: { text: 'They go.' } }],
      otherwise: { text: 'They bite.', states: { wounds: 2 } },
    },
    frost: {
      title: 'Frost',
      warning: 1,
      days: 4,
      answers: [{ text: 'Stoke', spend: { wood: 1 }, outcome: { text: 'It is warm.' } }],
      otherwise: { text: 'It bites.', states: { cold: 1 } },
    },
  },
});

function told(id: string, items: object, stakes = 'on') {
  const options = { stakes, omens: 'on' };
  const table = new Table({ pack, places: [OASIS], options, duties: { stories: 'auto' }, wanderers: [{ items }] });
  return table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: id } });
}
const wayOf = (table: Table) => table.view(player(1)).prompts[0]!.possibilities[0];
const choose = (table: Table) => table.answer({ kind: 'choose', index: 0 });

test.each([
  [{ wood: 4, peat: 4 }, { wood: 3 }, { wood: 1, peat: 4 }],
  [{ wood: 1, peat: 4 }, { wood: 1, peat: 2 }, { peat: 2 }],
  [{ peat: 3, 'damp-wood': 1 }, { peat: 3 }, { 'damp-wood': 1 }],
])('W9.7 three bundles of wood are paid from %j with %j', (items, paid, left) => {
  expect([wayOf(told('warm', items)).spend, wayOf(told('pay', items)).stakes.success.lose]).toEqual([paid, paid]);
  expect([choose(told('warm', items)).items(), choose(told('pay', items)).items()]).toEqual([left, left]);
});

test('W9.7 a price that all the dry fuel would not meet is refused by what it names', () => {
  const way = wayOf(told('warm', { wood: 1, peat: 1, 'damp-wood': 5 }));
  expect(way).toMatchObject({ spend: { wood: 3 }, bar: { params: { item: 'wood', count: 3, has: 1 } } });
});

test('W9.7 with the switch off, only wood will do', () => {
  expect(wayOf(told('warm', { peat: 9 }, 'off')).bar).toMatchObject({ code: 'lacks' });
  expect(choose(told('pay', { peat: 9 }, 'off')).items()).toEqual({ peat: 9 });
});

test('W9.5 a hardship burns peat too, and tells each way through it once', () => {
  const table = choose(told('omen', { wood: 1, peat: 1 }));
  for (let day = 1; day <= 5; day++) table.day();
  const met = table.log.filter(({ event }) => event.type === 'hardship-met');
  const lines = reportOf(met, new Names('en', pack, table.state.roster));
  const again = 'Frost: the same as yesterday.';
  expect(lines.map(({ text }) => text)).toEqual(['Frost. It is warm.', again, 'Frost. It bites.', again]);
});

test.each([
  [['rest', 'rest', 'sleep'], []],
  [['gather', 'rest', 'sleep'], [3]],
])('W4.2 the forecast of %j warns of the stage at which the day ends, and not of its peak', (actions, stages) => {
  const table = choose(told('howl', { wood: 9 })).day();
  table.set({ type: 'state', wanderer: 'w1', state: 'wounds', stage: 1 });
  const { warnings } = forecastDay(table.view(player(1)), pack, 'w1', { actions, fire: { night: 1 } }).value;
  expect(warnings.filter(({ kind }) => kind === 'weakened').map(({ stage }) => stage)).toEqual(stages);
});
