import { expect, test } from 'vitest';
import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { player, Table } from '../../wastes/testing/table.ts';
import { Names } from './names.ts';
import { wordBlow, wordLoot, wordMoveStake, wordToll } from './prompts.ts';
import { reportOf, wordEvent } from './report/index.ts';

const attacked = (foes: string[], dice = {}, outfit = {}) =>
  new Table({ dice, wanderers: [outfit] }).do({
    type: 'happen',
    wanderers: ['w1'],
    happening: { kind: 'battle', foes },
  });

test('W10.4 a second blow’s prompt tells of the first, which the gauges do not show yet', () => {
  const table = attacked(['wolf', 'wolf'], { battle: [1], foe: [3, 1] }).answer({ kind: 'move', move: 'strike' });
  const asked = () => table.view(player(1)).prompts.map((prompt) => prompt.kind === 'blow' && wordBlow(prompt, 'en'));
  expect(table.states().wounds).toBe(0);
  expect(asked()).toEqual([
    'A Wound of degree 2 brings your Wounds to 2. With a Fate, to 1.',
    'This round’s earlier blows will bring your Wounds to 2. A Wound of degree 1 brings your Wounds to 3. With a Fate, to 2.',
  ]);
  table.answer({ kind: 'fate', text: 'I duck.' });
  expect(asked()).toEqual([expect.stringMatching(/will bring your Wounds to 1\. .* Wounds to 2\./)]);
});

test('W8.1 a Battle is told as lost only if someone went down in it', () => {
  const last = (table: Table) => wordEvent(table.events('battle-ended')[0]!, new Names('en', TEST_PACK));
  expect(last(attacked(['wolf']).answer({ kind: 'fate', text: 'Gone.' }))).toBe('The Battle is over.');
  expect(last(attacked(['wolf']).answer({ kind: 'move', move: 'flee' }))).toBe('The Battle is over.');
  const doomed = attacked(['wolf'], { flee: [1], death: [1] }, { fate: 0, states: { wounds: 3 } });
  expect(last(doomed.answer({ kind: 'move', move: 'flee' }))).toBe('The Battle is lost.');
});

test('W8.1 a move is asked with the loot and the price that the Battle then comes to', () => {
  const names = new Names('en', TEST_PACK);
  const table = attacked(['wolf', 'wolf']);
  const view = table.view(player(1));
  const { prompts, battles } = view;
  expect(wordLoot(battles[0]!, view, names)).toBe(`If all fall: ${names.counts({ bandage: 2 })}`);
  const prompt = prompts.find((each) => each.kind === 'move')!;
  expect(wordToll(prompt, names)).toBe(
    'Win or flee, the Battle takes your next Action and tires you as a Heavy Action does.',
  );
  expect(wordToll({ ...prompt, price: { kind: 'slot', slot: 'day', ordered: { id: 'gather' } } }, names)).toMatch(
    /replaces your order “Gather”/,
  );
  expect(wordToll({ ...prompt, price: { kind: 'leg' } }, names)).toMatch(/Fatigue \+1/);
  const fled = attacked(['wolf']).answer({ kind: 'move', move: 'flee' });
  expect(fled.body().owes).toEqual(['fight']);
  fled.day({ actions: ['rest', 'extract'] });
  expect(
    reportOf(fled.journal(player(1)), names)
      .map(({ text }) => text)
      .join('\n'),
  ).toMatch(/Fatigue.*work and Battle \+/);
});

test('W8.8 the card promises one rat of three, and tells what a throw and a dash may lose', () => {
  const pack = standardPack();
  const names = new Names('en', pack);
  const wanderers = [{ items: { spear: 1, wood: 2 }, states: { fatigue: 1 } }];
  const table = new Table({ pack, options: { tricks: 'on' }, wanderers, dice: { battle: [1], foe: [5, 5, 5] } });
  table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['rat', 'rat', 'rat'] } });
  const told = (move, flees?) => {
    const view = table.view(player(1));
    return [wordLoot(view.battles[0]!, view, names), wordMoveStake({ move, flees }, view.prompts[0], view, names)];
  };
  expect(told('throw')).toEqual([`For a kill: ${names.counts({ meat: 1 })}`, 'lost, unless you fell a foe and win']);
  expect([told('flee', 0.5)[1], told('flee', 1)[1]]).toEqual(['fail, and the next try is easier', undefined]);
  table.answer({ kind: 'move', move: 'throw' });
  expect(told('dash')[1]).toBe(
    'uses 2 bundles of wood · Fatigue +1 (now 1) · you leave behind what you threw: bone spear',
  );
});
