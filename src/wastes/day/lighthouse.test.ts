import { expect, test } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { Table } from '../testing/table.ts';

const pack = standardPack();
const duties = { stories: 'auto' };

function atTower(items: Record<string, number>, from = [0, 0]) {
  const places = [{ at: [0, 0], landmark: 'tower', water: true }];
  const wanderers = [{ at: from, items: { compass: 1, 'dried-meat': 9, ...items } }];
  return new Table({ land: 'seeded', pack, tutorial: false, duties, options: { omens: 'off' }, places, wanderers });
}
const telling = (table: Table) => table.state.world.tellings[0]?.story;

test('one who comes to a lighthouse with a lens may light it there and then', () => {
  expect(telling(atTower({}, [0, 1]).begin({ leg: 'south' }))).toBe('keeper');
  const table = atTower({ lens: 1, wood: 3 }, [0, 1]).begin({ leg: 'south' });
  expect(telling(table)).toBe('lighting');
  table.answer({ kind: 'choose', index: 0 });
  const { possibilities } = pack.stories.lighting!.scenes.moths!;
  expect(possibilities.filter(({ outcome }) => outcome.gain)).toEqual([]);
  table.answer({ kind: 'choose', index: possibilities.length - 1 });
  expect(table.events('aim-reached')).toMatchObject([{ aim: 'beacon', day: 1 }]);
});

test('one who wakes there with a lens and the wood is asked before the day’s orders', () => {
  const table = atTower({ lens: 1, wood: 3 });
  while (table.state.world.day < 6 && telling(table) !== 'lighting-at-dawn') {
    if (telling(table)) table.do({ type: 'move-on' });
    else table.day({});
  }
  expect([telling(table), table.state.world.today]).toEqual(['lighting-at-dawn', null]);
});
