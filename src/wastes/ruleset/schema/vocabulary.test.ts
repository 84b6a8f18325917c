import { describe, expect, it } from 'vitest';
import {
  type Conditions,
  englishNoun,
  findsOf,
  nameIn,
  russianNoun,
  type Situation,
  standingAnswer,
  textIn,
  unmet,
} from '../index.ts';

describe('W9.2 conditions', () => {
  const items = {
    knife: { name: 'knife', weight: 6, iron: true },
    torch: { name: 'torch', weight: 10, light: 'spent' },
  } as const;
  const now: Situation = {
    day: 10,
    items: { knife: 2, torch: 0 },
    states: { fatigue: 2, thirst: 0, hunger: 0, cold: 0, disease: 0, wounds: 0 },
    flags: { oath: 7 },
    terrain: 'swamp',
    landmark: 'chapel',
    structures: ['hut'],
    shelter: true,
    fire: false,
    settlers: 1,
    distance: 4,
  };

  it.each<[keyof Conditions, Conditions, Conditions]>([
    ['items', { items: { knife: 2 } }, { items: { knife: 3 } }],
    ['notItems', { notItems: ['torch'] }, { notItems: ['torch', 'knife'] }],
    ['property', { property: 'iron' }, { property: 'light' }],
    ['atLeast', { atLeast: { fatigue: 2 } }, { atLeast: { fatigue: 3 } }],
    ['atMost', { atMost: { fatigue: 2 } }, { atMost: { fatigue: 1 } }],
    ['flags', { flags: ['oath'] }, { flags: ['oath', 'debt'] }],
    ['notFlags', { notFlags: ['debt'] }, { notFlags: ['debt', 'oath'] }],
    ['daysSince', { flags: ['oath'], daysSince: 3 }, { flags: ['oath'], daysSince: 4 }],
    ['terrain', { terrain: ['plain', 'swamp'] }, { terrain: ['plain'] }],
    ['landmark', { landmark: 'chapel' }, { landmark: 'mine' }],
    ['structures', { structures: ['hut'] }, { structures: ['hut', 'well'] }],
    ['shelter', { shelter: true }, { shelter: false }],
    ['fire', { fire: false }, { fire: true }],
    ['settlers', { settlers: 1 }, { settlers: 2 }],
    ['fromDay', { fromDay: 10 }, { fromDay: 11 }],
    ['toDay', { toDay: 10 }, { toDay: 9 }],
    ['distance', { distance: 4 }, { distance: 5 }],
  ])('%s holds up to its edge, and is named past it', (key, holding, failing) => {
    expect(unmet(holding, now, items)).toBeUndefined();
    expect(unmet(failing, now, items)).toBe(key);
  });
});

it('W6.1 a roll finds every row that it reaches', () => {
  const table = {
    finds: [
      { from: 2, items: { roots: 1 } },
      { from: 5, items: { roots: 1, herbs: 2 } },
    ],
  };
  expect([1, 2, 4, 5].map((total) => findsOf(table, total))).toEqual([
    {},
    { roots: 1 },
    { roots: 1 },
    { roots: 2, herbs: 2 },
  ]);
});

it('W3.9 a silent wanderer takes the last free possibility, and one that risks anything only if there is no other', () => {
  const answer = (...fields: object[]) =>
    standingAnswer({ text: 'x', possibilities: fields.map((own) => ({ text: 'x', outcome: {}, ...own })) });
  expect(answer({}, {}, { bold: true }, { fate: true }, { action: 'calm' })).toBe(1);
  expect(answer({}, { outcome: { battle: ['wolf'] } }, { chance: 4 }, { chance: [2, 2] })).toBe(0);
  expect(answer({ chance: 4 }, { bold: true }, { action: 'calm' })).toBe(0);
  expect(answer({ action: 'calm' })).toBe(-1);
  expect(answer({ bold: true }, { spend: { water: 1 } })).toBe(0);
});

describe('wording', () => {
  it('falls back on the language that there is', () => {
    expect([textIn({ ru: 'да', en: 'yes' }, 'en'), textIn({ ru: 'да' }, 'en'), textIn('да', 'en')]).toEqual([
      'yes',
      'да',
      'да',
    ]);
    expect(nameIn({ en: { name: 'eel' } }, 'ru')).toBe('eel');
  });

  it('fills in the Russian forms that follow from those given', () => {
    expect(russianNoun({ ru: { nom: 'шкура', acc: 'шкуру', few: 'шкуры', many: 'шкур' } })).toMatchObject({
      gen: 'шкуры',
      one: 'шкура',
      oneAcc: 'шкуру',
      counted: true,
    });
    expect(russianNoun({ ru: { nom: 'мясо', one: 'кусок мяса' } }).oneAcc).toBe('кусок мяса');
  });

  it('does not pretend to count a bare name', () => {
    expect(russianNoun('угорь')).toMatchObject({ many: 'угорь', counted: false });
    expect(englishNoun('eel').many).toBe('eel');
  });
});
