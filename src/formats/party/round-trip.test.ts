import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Names } from '../../text/wastes/names.ts';
import { packOf } from '../../wastes/model/house.ts';
import { countsOf } from '../../wastes/model/inventory.ts';
import { Table } from '../../wastes/testing/table.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { movingInOf } from './moving-in.ts';
import { readParty } from './read.ts';
import { writeParty } from './write.ts';

const pack = standardPack();

function read(text, rules = pack) {
  const party = readParty(text, rules);
  if (!party.ok) throw new Error(`${JSON.stringify(party.refusal)} in ${text}`);
  return party.value;
}

const found = (party) => new Table({ pack, wanderers: [], party });

/** All that a table carries over. Things go by name, as a made one has a new id in each campaign. */
function standing(table: Table) {
  const view = table.view();
  const names = new Names('ru', packOf(table.state));
  const named = (stock) => Object.fromEntries(Object.entries(countsOf(stock)).map(([id, n]) => [names.item(id), n]));
  const stores = view.places.flatMap(({ at, site }) =>
    site.shelter ? [[`${at}`, [site.shelter, named(site.store)]]] : [],
  );
  return {
    day: view.day,
    wanderers: view.wanderers.map(
      ({ person: { name, gender, about }, body: { at, home, fate, states, items, death } }) => [
        { name, gender, about, at, home, fate, states, dead: death !== null },
        named(items),
      ],
    ),
    stores: Object.fromEntries(stores),
  };
}

test('a doubtful thing holds the party up until it is answered, and then is what the Guide said', () => {
  const party = read('Имя;Вещи\nИва;бурдюк, 2 ржавые фляги, амулет, бубен\n');
  const [flask, , drum] = party.strangeThings.map(({ key }) => key);
  const moved = (things) => movingInOf(party, { things, shelters: {} }, () => 'own-1');
  expect(moved({})).toBeUndefined();
  expect(moved({ [flask!]: { item: 'waterskin' }, [drum!]: 'drop' })).toMatchObject({
    things: { 'own-1': { name: 'амулет' } },
    wanderers: [{ outfit: { items: { waterskin: 3, 'own-1': 1 } } }],
  });
});

const OWN_NAMES = ['ржавая фляга', 'АК 47', '2 в 1', 'чай, зелёный', '=1+1', 'знак "Ω"', 'нож и вилка', '1/2 карты'];
const things = Object.fromEntries(OWN_NAMES.map((name, index) => [`own-${index}`, { name, weight: 6 }]));
const items = fc.dictionary(
  fc.constantFrom(...Object.keys({ ...pack.items, ...things })),
  fc.integer({ min: 1, max: 30 }),
  {
    maxKeys: 12,
    noNullPrototype: true,
  },
);
const point = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }));
const wanderer = fc.record({
  name: fc.constantFrom('Ива', 'Склад', '=A1', 'Джон "Дым"; мл.', '@лис', 'Old, Tom', '47'),
  gender: fc.constantFrom('masculine', 'feminine', 'neuter', 'plural'),
  about: fc.constantFrom('', 'Две строки,\n-вторая с минусом'),
  dead: fc.boolean(),
  outfit: fc.record({ at: point, items, fate: fc.nat(5), states: fc.record({ thirst: fc.nat(4), wounds: fc.nat(4) }) }),
});

test('the exported table brings the same party into another campaign, in either language', () => {
  const parties = fc.record({
    day: fc.integer({ min: 1, max: 9999 }),
    wanderers: fc.uniqueArray(wanderer, { minLength: 1, maxLength: 4, selector: ({ name }) => name }),
    shelter: fc.record({ at: point, items, name: fc.constantFrom(undefined, 'Нора', 'Пост 3, 4') }),
  });
  fc.assert(
    fc.property(parties, fc.constantFrom('ru' as const, 'en' as const), ({ day, wanderers, shelter }, language) => {
      const housed = wanderers.map((each) => ({ ...each, home: shelter.at }));
      const first = found({ day, things, wanderers: housed, places: [{ ...shelter, shelter: true }] });
      const party = read(writeParty(first.view(), new Names(language, packOf(first.state))));
      const answers = {
        things: Object.fromEntries(party.strangeThings.map(({ key }) => [key, 'make' as const])),
        shelters: {},
      };
      let made = 0;
      expect(standing(found(movingInOf(party, answers, () => `new-${made++}`)))).toEqual(standing(first));
    }),
    { seed: 47, numRuns: 30, endOnFailure: true },
  );
});
