import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { packOf } from '../../wastes/model/house.ts';
import { Table } from '../../wastes/testing/table.ts';
import { readPack } from './read.ts';
import { standardPack } from './standard.ts';
import { writePack } from './write.ts';

const standard = standardPack();
const read = (source: string) => readPack([{ name: 'rules.yaml', source }], standard);

describe('a pack written to a file', () => {
  test.each(['house-a', 'house-b'])('%s is read back the same, from what differs alone', (name) => {
    const first = read(readFileSync(`examples/${name}.yaml`, 'utf8'));
    if (!first.ok) throw new Error(first.refusal.code);
    const file = writePack(first.value, standard);
    expect(read(file)).toEqual(first);
    expect(parse(file)).toMatchObject({ format: 2, extends: 'standard' });
    expect(Object.keys(parse(file)).filter((key) => ['stories', 'creatures', 'gaps'].includes(key))).toEqual([]);
  });

  test('a campaign’s rulebook loads, though a thing in it has no source and no translation', () => {
    const table = new Table({ pack: standard })
      .do({ type: 'make', making: { part: 'items', id: 'tackle', entry: { name: 'no: #1', weight: 3 } } })
      .do({ type: 'make', making: { part: 'items', id: 'knife', entry: { name: 'заточка', weight: 1 } } })
      .do({ type: 'set-numbers', rules: { dailyThirst: 2 } })
      .do({ type: 'amend', amendment: { step: 'leave-out', part: 'states', id: 'cold' } })
      .do({ type: 'amend', amendment: { step: 'set', part: 'chapters', id: 'W8', entry: '- 1\n\n  yes' } });
    const file = writePack(packOf(table.state), standard);
    expect(read(file)).toEqual({ ok: true, value: packOf(table.state) });
    expect(read(file.replace('gaps: allowed\n', '')).ok).toBe(false);
    expect(read(file.replace('gaps: allowed', 'gaps: maybe'))).toMatchObject({ refusal: { code: 'not-one-of' } });
    expect(read(`${file}kit: { nothing: 1 }`)).toMatchObject({ refusal: { code: 'broken-reference' } });
  });

  test('a pack whose entries lie in another order is written whole', () => {
    const items = Object.fromEntries(Object.entries(standard.items).reverse());
    const file = writePack({ ...standard, items }, standard);
    const again = read(file);
    expect(file).not.toMatch(/^extends:/m);
    expect(again.ok && Object.keys(again.value.items)).toEqual(Object.keys(items));
  });
});
