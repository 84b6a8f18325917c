import { expect, test } from 'vitest';
import { standardPack } from '../../../formats/wastes-pack/standard.ts';
import { TEST_PACK } from '../../../wastes/testing/pack.ts';
import { OASIS, player, Table } from '../../../wastes/testing/table.ts';
import { Names } from '../names.ts';
import { wordChores } from './chores.ts';
import { reportOf } from './index.ts';
import { eventsIn, isNews } from './routine.ts';

const names = new Names('ru', TEST_PACK, [{ id: 'w1', name: 'Ива', gender: 'feminine' }]);
const CHORES = { actions: ['extract'], fire: { night: 1 } };
const camp = () =>
  new Table({ places: [OASIS], wanderers: [{ items: { knife: 1, wood: 2 } }, { items: { wood: 5 } }] });

function eventful(table: Table) {
  const entries = table.journal(player(1));
  const since = entries.slice(entries.findIndex(({ event }) => event.type === 'ordered'));
  return eventsIn(since, names).map(({ event }) => event.type);
}

test('days of chores fold into one line, which counts nobody else’s pack', () => {
  const table = camp()
    .day(CHORES, { actions: ['extract'] })
    .day(CHORES);
  const events = table.journal(player(1)).map(({ event }) => event);
  expect(table.items().wood).toBe(4);
  expect(wordChores(events, 'w1', names)).toBe(
    'Дни 1–2. Ива добывала материалы: принесла 4 вязанки дров. Костёр и еда обошлись в 2 вязанки дров.',
  );
  expect(eventful(table)).toEqual([]);
});

const choresOf = (table: Table, reader = names) =>
  wordChores(
    table.journal(player(1)).map(({ event }) => event),
    'w1',
    reader,
  );

test('a find is told though as much was used, and a single day’s meal and log are not', () => {
  const table = new Table({
    places: [{ ...OASIS, food: false }],
    wanderers: [{ items: { knife: 1, wood: 1, 'dried-meat': 1 } }],
  });
  table.day({ actions: ['extract', { build: 'hut' }], fire: { night: 1 } });
  expect(table.items()).toEqual({ knife: 1 });
  expect(choresOf(table)).toBe(
    'Ива добывала материалы и занималась стройкой. Она принесла 2 вязанки дров. Это обошлось в 2 вязанки дров.',
  );
});

test('a search that found nothing says so, and a settler’s work is told apart', () => {
  const table = new Table({
    places: [{ ...OASIS, shelter: true }],
    dice: { gather: [1] },
    wanderers: [{ items: { wood: 1 } }],
  });
  table.do({ type: 'add-settler', wanderer: 'w1', name: 'Варя', gender: 'feminine' });
  table.do({ type: 'move-items', wanderer: 'w1', from: 'pack', to: 'store', items: { wood: 1 } });
  table.day({ actions: ['gather'], settlers: [{ action: { craft: 'torch' } }] });
  expect(choresOf(table)).toBe(
    'Ива ходила за припасами, но вернулась ни с чем. Варя мастерила: сделала 2 факела. Это обошлось в вязанку дров.',
  );
  const twice = new Table({ places: [OASIS], dice: { extract: [1, 6] } }).day({ actions: ['extract', 'extract'] });
  expect(choresOf(twice, new Names('en', TEST_PACK, [{ id: 'w1', name: 'Ash', gender: 'masculine' }]))).toBe(
    'Ash looked for materials (not always with luck): brought back 2 bundles of wood.',
  );
});

test('a theft, a failed order and a finished structure are no chores', () => {
  const robbed = new Table({ places: [OASIS], wanderers: [{ items: { water: 3 } }] });
  robbed.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening: { kind: 'theft', units: 1 } });
  expect(eventful(robbed.day({}))).toEqual(['items-moved']);
  expect(eventful(camp().day({ actions: [{ craft: 'axe' }] }))).toEqual(['acted']);
  expect(eventful(camp().day({ actions: [{ build: 'palisade' }] }))).toEqual(['built']);
});

test('the short telling keeps one’s own windfalls and failures, and anyone’s death', () => {
  const pack = (wanderer: string) => ({ kind: 'pack', wanderer });
  const news = (event: object) => isNews(event as Parameters<typeof isNews>[0], 'w1');
  expect(news({ type: 'items-moved', cause: 'story', from: null, to: pack('w1') })).toBe(true);
  expect(news({ type: 'items-moved', cause: 'theft', from: pack('w1'), to: null })).toBe(true);
  expect(news({ type: 'acted', wanderer: 'w1', failed: {} })).toBe(true);
  expect(news({ type: 'died', wanderer: 'w2' })).toBe(true);
  expect(news({ type: 'items-moved', cause: 'story', from: null, to: pack('w2') })).toBe(false);
  expect(news({ type: 'items-moved', cause: 'meal', from: pack('w1'), to: null })).toBe(false);
  expect(news({ type: 'acted', wanderer: 'w1' })).toBe(false);
});

test('W6.5 a settler’s vain hunt is told as such to a master who was out on a sortie', () => {
  const table = new Table({ places: [{ ...OASIS, shelter: true }], dice: { hunt: [1] } }).day({ actions: ['scout'] });
  if (!table.body().home) table.do({ type: 'settle', wanderer: 'w1' });
  table.do({ type: 'add-settler', wanderer: 'w1', name: 'Варя', gender: 'feminine' });
  table.day({ actions: [{ sortie: 'north' }, 'rest'], settlers: [{ action: 'hunt' }] });
  const entries = table.journal(player(1));
  expect(entries.map(({ event }) => event.type)).not.toContain('worked');
  expect(choresOf(table)).toContain('Варя охотилась, но вернулась ни с чем.');
  expect(reportOf(entries, names).map(({ text }) => text)).toContain('Варя охотилась, но впустую.');
});

test('W6.4 a theft is told once, with the thief and the remedy', () => {
  const pack = standardPack();
  const wanderers = [{ items: { meat: 1 } }];
  const places = [{ ...OASIS, terrain: 'plain', shelter: true }];
  const table = new Table({ pack, options: { tricks: 'on' }, places, wanderers });
  table.do({ type: 'move-items', wanderer: 'w1', from: 'pack', to: 'store', items: { meat: 1 } });
  table.do({ type: 'plan', wanderer: 'w1', slot: 'night', happening: { kind: 'theft', units: 1 } }).day({});
  const lines = reportOf(table.journal(player(1)), new Names('ru', pack)).filter(({ text }) => /стащили/.test(text));
  expect(lines.map(({ text }) => text)).toEqual([
    'Из общего запаса стащили кусок мяса. Судя по следам, приходила лиса-побирушка. От воров убережёт Стража ночью или частокол.',
  ]);
});
