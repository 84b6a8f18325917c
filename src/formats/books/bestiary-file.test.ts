import { describe, expect, it } from 'vitest';
import { newSheetSchema } from '../../feast/model/schemas.ts';
import { readBestiary } from './bestiary-file.ts';
import { questionsOf, sheetOf } from './foundry-character.ts';
import { adversary, character, effect, item } from './testing/actors.ts';

const read = (value) => readBestiary(JSON.stringify(value, null, 1));
const draftOf = (...parts) => read(character(...parts)).value.characters[0];
const CLASS = item('class', { hitPoints: 6 });
const HP = 'resources.hitPoints.max';

describe('lists of creatures', () => {
  it.each([
    'Name,Description,HP\nToad,"Wet, and\nloud",8',
    'Существо;Здоровье;Макс. здоровье\nToad;2;8',
    'Toad\t8',
    '[{"name": "Toad", "hp": "8", "feats": [{"name": "Leap"}]}]',
    '{"version": 1, "monsters": [{"Name": "Toad", "Hit Points": 8}]}',
    '{"toad": {"name": "Toad", "hitPoints": {"value": 2, "max": 8}}}',
    '{"name": "Toad", "hp": 8, "features": [{"name": "Leap"}]}',
  ])('reads %j', (text) => {
    expect(readBestiary(text).value.creatures).toEqual([{ name: 'Toad', hp: 8 }]);
  });

  it.each(['', '0', '-3', '2.5', '8/15', 'many'])('refuses the Hit Points %j', (hp) => {
    expect(readBestiary(`Name,HP\nNewt,3\nToad,${hp}\n`).refusal).toMatchObject({
      code: 'bad-number',
      params: { line: 3 },
    });
  });

  it('reads rows that stop short of the header, or run on past it', () => {
    const text = 'Name,Stress,HP,Feat 1,Feat 2\nNewt,1,3,Swim\nToad,2,8,Leap,Croak,Gulp,\nEel,1,5';
    expect(readBestiary(text).value.creatures.map(({ hp }) => hp)).toEqual([3, 8, 5]);
  });

  it('refuses a row moved by an unquoted comma, even when its last cell is empty', () => {
    const text = 'Name,Text,Stress,HP,Feat\nNewt,Small,1,3,\nToad,Wet, loud,2,8,\n';
    expect(readBestiary(text).refusal).toMatchObject({ code: 'extra-cells', params: { line: 3 } });
  });
});

describe('Foundry adversaries', () => {
  it('F4.1 takes the maximum with its effects, never the marked Hit Points', () => {
    const actors = [
      adversary('Toad', 8),
      adversary('Newt', 4, { effects: [effect(HP, '1')] }),
      adversary('Mist', null),
      adversary('Hulk', 0, { effects: [effect(HP, 9)] }),
      adversary('Void', 0),
    ];
    expect(read(actors).value.creatures.map(({ hp }) => hp)).toEqual([8, 5, undefined, 9, undefined]);
  });

  it('refuses other systems and other actors', () => {
    expect(read(adversary('Toad', 8, { _stats: { systemId: 'dnd5e' } })).refusal.code).toBe('other-system');
    expect(read(adversary('Bog', 8, { type: 'environment' })).refusal.code).toBe('other-actor');
  });
});

describe('Foundry characters', () => {
  const levelData = (...selections) => ({
    levelData: { level: { current: 4, changed: 5 }, levelups: { 2: { selections } } },
  });

  it('derives a sheet from the class, level-ups, armor and effects', () => {
    const draft = draftOf(
      [
        item('class', { hitPoints: 9, isMulticlass: true }),
        CLASS,
        item('armor', { equipped: true, armor: { current: 1, max: 3 } }, effect('traits.agility.value', -1)),
        item('weapon', { equipped: true }, effect('', { current: 1, max: '1 + @tier' }, {}, 'armor')),
        item('feature', {}, effect(HP, '1'), effect('bonuses.rest.shortRest.shortMoves', '1')),
      ],
      {
        scars: 3,
        ...levelData(
          { type: 'hitPoint', value: 1 },
          { type: 'stress', value: 1 },
          { type: 'trait', data: ['strength', 'finesse'] },
        ),
      },
    );
    expect(newSheetSchema.parse(sheetOf(draft))).toEqual({
      gender: 'feminine',
      name: 'Ива',
      level: 4,
      traits: { agility: 1, strength: 2, finesse: 1, instinct: 1, presence: -1, knowledge: 0 },
      hp: { max: 8, marked: 2 },
      stress: { max: 7, marked: 1 },
      armor: { max: 6, marked: 2 },
      hope: 3,
      scars: 3,
      moves: 3,
      longMoves: 0,
    });
  });

  it('reads the first version of the system, whose stored maximum is a bonus', () => {
    const draft = draftOf(
      [
        CLASS,
        item('armor', { equipped: true, baseScore: 4, marks: { value: 2 } }),
        item('weapon', { equipped: true }, { changes: [{ key: 'system.armorScore', mode: 2, value: '1' }] }),
      ],
      {
        resources: { hitPoints: { value: 0, max: 1 }, stress: { value: 0, max: 6 }, hope: { value: 2 } },
        scars: { a: {} },
      },
    );
    expect(draft.numbers).toMatchObject({ hp: 7, stress: 6, armor: 5, armorMarked: 2, scars: 1 });
  });

  it.each([
    [6, item('armor', { equipped: false }, effect(HP, 1))],
    [6, item('feature', {}, effect(HP, 1, { disabled: true }))],
    [6, item('feature', {}, effect(HP, 1, { transfer: false }))],
    [6, item('domainCard', { inVault: true }, effect(HP, 1))],
    [7, item('domainCard', { inVault: true, vaultActive: true }, effect(HP, 1))],
    [6, item('domainCard', { domain: 'bone', domainTouched: 4 }, effect(HP, 1))],
    [7, item('feature', { originItemType: 'subclass', identifier: 'specialization' }, effect(HP, 1))],
    [6, item('feature', { granter: { type: 'subclass', identifier: 'mastery' } }, effect(HP, 1))],
    [10, item('feature', {}, effect(HP, 10, {}, 'override'), effect(HP, 1))],
    [undefined, item('feature', {}, effect(HP, 'ceil(@prof / 2)'))],
  ])('gives %s Hit Points by the effects in force (%#)', (hp, carried) => {
    expect(draftOf([CLASS, item('subclass', { featureState: 2 }), carried]).numbers.hp).toBe(hp);
  });

  it('F1.1 raises the maximum of Hope by an effect, or to what is held', () => {
    const holding = (value) => ({
      scars: 1,
      resources: { hitPoints: { value: 0 }, stress: { value: 0 }, hope: { value } },
    });
    expect(sheetOf(draftOf([CLASS], holding(7)))).toMatchObject({ hope: 7, maxHope: 8 });
    expect(sheetOf(draftOf([CLASS, item('feature', {}, effect('resources.hope.max', 1))], holding(6)))).toMatchObject({
      hope: 6,
      maxHope: 7,
    });
  });

  it('asks for Hit Points when there is no class, and takes the answer', () => {
    const draft = draftOf([]);
    expect(questionsOf(draft)).toEqual(['hp']);
    expect([sheetOf(draft), sheetOf(draft, { hp: 40 })]).toEqual([undefined, undefined]);
    expect(sheetOf(draft, { hp: 5 }).hp).toEqual({ max: 5, marked: 2 });
  });

  it('asks when a level-up may already have been added by hand', () => {
    const resources = { hitPoints: { value: 0, max: 1 }, stress: { value: 0 }, hope: { value: 2 } };
    expect(questionsOf(draftOf([CLASS], { resources, ...levelData({ type: 'hitPoint', value: 1 }) }))).toEqual(['hp']);
  });
});
