import { describe, expect, test } from 'vitest';
import { packOf } from '../model/house.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { OASIS, player, Table } from '../testing/table.ts';

const make = (part: string, id: string, entry: object) => ({ type: 'make', making: { part, id, entry } });
const item = (id: string, name: unknown, weight = 5) => make('items', id, { name, weight });
const unmake = (part: string, id: string) => ({ type: 'unmake', part, id });
const carry = (count: number) => ({ type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'kite', count });
const withKite = () => new Table({ places: [OASIS] }).do(item('kite', 'Змей'));

describe('W1.4 the Workshop', () => {
  test.each(['knife', ' Knife ', 'НОЖ', { ru: 'клинок', en: 'knife' }, 'змей'])('refuses a second %j', (name) => {
    expect(withKite().refusal(item('other', name))).toBe('name-in-use W1.4');
  });

  test('lets a thing keep its name, and a creature share an item’s', () => {
    const table = withKite();
    expect(table.refusal(item('kite', 'Змей', 9))).toBeNull();
    expect(table.refusal(make('creatures', 'serpent', { name: 'Змей', toughness: 2 }))).toBeNull();
    expect(table.refusal(make('creatures', 'other', { name: 'змей', toughness: 2 }))).toBe('name-in-use W1.4');
  });

  test('removes what was made, once, and for the Guide alone', () => {
    const table = withKite();
    expect(table.refusal(unmake('items', 'kite'), player(1))).not.toBeNull();
    expect(packOf(table.do(unmake('items', 'kite')).state).items.kite).toBeUndefined();
    expect(table.refusal(unmake('items', 'kite'))).toBe('not-made W1.4');
    expect(table.refusal(unmake('items', 'knife'))).toBe('not-made W1.4');
  });

  test('puts back what the pack had, even while it is carried', () => {
    const table = new Table({ wanderers: [{ items: { knife: 1 } }] }).do(item('knife', 'shiv'));
    expect(packOf(table.do(unmake('items', 'knife')).state).items.knife).toEqual(TEST_PACK.items.knife);
  });

  test('keeps what is in play, or would be after a take-back', () => {
    const table = withKite().set(carry(1));
    expect(table.refusal(unmake('items', 'kite'))).toBe('in-play W1.4');
    expect(table.day().set(carry(0)).refusal(unmake('items', 'kite'))).toBe('in-play W1.4');
    expect(table.day().refusal(unmake('items', 'kite'))).toBeNull();
  });

  const scenes = { start: { text: 'A gift.', possibilities: [{ text: 'Take it.', outcome: { gain: { kite: 1 } } }] } };
  const plan = (happening: object) => ({ type: 'plan', wanderer: 'w1', slot: 'day', happening });
  test.each([
    ['a recipe', make('recipes', 'kite', { makes: 'kite', from: { wood: 1 } }), 'items', 'kite'],
    [
      'a Story under way',
      { type: 'happen', wanderers: ['w1'], happening: { kind: 'scenes', title: 'Gift', scenes } },
      'items',
      'kite',
    ],
    ['a planned Story', plan({ kind: 'scenes', title: 'Gift', scenes }), 'items', 'kite'],
    ['a planned Battle', plan({ kind: 'battle', foes: ['moth'] }), 'creatures', 'moth'],
  ])('keeps what %s names', (_, command, part, id) => {
    const table = withKite().do(make('creatures', 'moth', { name: 'moth', toughness: 1 }));
    expect(table.do(command).refusal(unmake(part, id))).toBe('still-needed W1.4');
  });
});
