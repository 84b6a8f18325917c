import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { wordRefusal } from '../../text/refusal.ts';
import { readYaml } from '../yaml.ts';
import { playFeast } from './feast.ts';
import { FEAST_PLAY_REFUSALS } from './feast.words.ts';
import { playFile } from './play-file.ts';

const SUPPER = readFileSync(new URL('../../../examples/supper.yaml', import.meta.url), 'utf8');

function play(text: string) {
  const document = readYaml(text);
  return document.ok ? playFeast(document.value) : document;
}

function played(text: string) {
  const result = play(text);
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

const pair = (rest: string, head = '') => `game: feast
options: { cooking: true }
${head}
characters: [{ name: __proto__, hp: { max: 12, marked: 12 } }, { name: constructor }]
spoils: [{ name: A, flavors: { sweet: 3, salty: 2 } }, { name: A, flavors: { sweet: 3, salty: 2 } }]
rests: [${rest}]`;

describe('a Feast play file', () => {
  it('plays a classic rest, and then the worked example', () => {
    const { rests, cookbook } = played(SUPPER);
    expect(rests[0]).toMatchObject({
      length: 'short',
      fear: 2,
      characters: { Ива: { hp: 3, hope: 4 }, Брам: { hp: 4, hope: 4 } },
    });
    expect(rests[1]).toEqual({
      rest: 2,
      length: 'long',
      tier: 1,
      fear: 7,
      dishes: [{ profile: '1d4 2d6 1d8 1d20', tokens: 1, sets: [5, 3], rating: 8 }],
      characters: {
        Ива: { hp: 0, stress: 1, armor: 0, hope: 5, bag: [] },
        Брам: { hp: 0, stress: 0, armor: 0, hope: 6, bag: [{ name: 'Рёбра вепря', flavors: { savory: 3 } }] },
      },
      spoils: [],
    });
    expect(cookbook).toEqual([{ profile: '1d4 2d6 1d8 1d20', name: 'Похлёбка паромщика', ratings: [8] }]);
  });

  it('cooks a second pot that knows the first, whatever the characters are called', () => {
    const [rest] = played(
      pair(
        '{ length: short, moves: { __proto__: [cook, cook] }, pots: [{ ingredients: [a] }, {}] }',
        'dice: { default: 6 }',
      ),
    ).rests;
    expect(rest!.dishes.map(({ tokens, rating }) => [tokens, rating])).toEqual([
      [0, 10],
      [1, 10],
    ]);
    expect(Object.entries(rest!.characters).map(([name, { hp }]) => [name, hp])).toEqual([
      ['__proto__', 0],
      ['constructor', 0],
    ]);
  });

  it('rolls the same for the same seed, and otherwise for another', () => {
    const eventsBy = (seed: number) =>
      played(pair('{ length: long, moves: { constructor: [cook] }, pots: [{}] }', `seed: ${seed}`)).events;
    expect(eventsBy(1)).toEqual(eventsBy(1));
    expect(eventsBy(1)).not.toEqual(eventsBy(2));
  });

  it('F1.7: interrupts a rest', () => {
    const rest = (length: string) =>
      `{ length: ${length}, moves: { __proto__: [cook] }, pots: [{ ingredients: [A] }], interrupted: true }`;
    const { rests } = played(pair(`${rest('short')}, ${rest('long')}`, 'dice: { default: 3 }'));
    expect(rests.map(({ length, fear, characters }) => [length, fear, Object.values(characters)[0]!.hp])).toEqual([
      [null, 0, 12],
      ['short', 3, 9],
    ]);
  });

  it.each([
    ['Ива: [prepare]', 'Ивва: [prepare]', 'character-unknown', 20],
    ['Ива: [prepare]', 'Ива: [cook]', 'cooking-off', 20],
    ['Ива: [prepare]', 'Ива: [prepare, prepare, prepare]', 'no-such-move', 20],
    ['Печень вепря, weird]', 'Печень вепря, sour]', 'ingredient-unknown', 37],
    ['token; 2 5', 'token; 9 5', 'pot-bad-face', 38],
    ['hp: 3, stress: 5', 'hp: 4, stress: 5', 'too-many-points', 40],
    ['Ива: [cook, project]', 'Ива: [cook, cook]', 'pot-missing', 33],
    ['recover: [1]', 'recover: [5]', 'bad-face', 16],
    ['hp: 7', 'hp: 4', 'harvest-too-large', 24],
  ])('refuses %s written as %s, at its line', (right, wrong, code, line) => {
    const result = play(SUPPER.replace(right, wrong));
    expect(result).toMatchObject({ ok: false, refusal: { code, params: { line } } });
    if (!result.ok) expect(wordRefusal(FEAST_PLAY_REFUSALS, result.refusal, 'ru').message).toMatch(/[а-я]/);
  });

  it('refuses a misspelt field', () => {
    expect(play(SUPPER.replace('marked: 5', 'markd: 5'))).toMatchObject({
      refusal: { code: 'unknown-field', params: { line: 6 } },
    });
  });
});

describe('a table’s own way', () => {
  const played = ({ options = '', special = '', pot, length = 'long' }) =>
    playFile(
      `game: feast
options: { cooking: true, ${options} }
characters:
  - name: Ива
    traits: { agility: 2 }
    hp: { max: 12, marked: 12 }
    bag: [{ name: Мёд, flavors: { sweet: 1, weird: 1 }, ${special} }, { name: Соль, flavors: { salty: 1 }, note: Крупная }]
rests:
  - { length: ${length}, moves: { Ива: [cook] }, pots: [{ ${pot} }] }
`,
      { language: 'en' },
    );
  const rest = (file) => played(file).result.rests[0];

  it('F9.1 and F9.3 takes the long rest’s bonus, and a rating in place of the rolls', () => {
    const { result } = played({ options: 'longRestBonus: 5', pot: 'rating: 4' });
    expect(result.rests[0].dishes).toEqual([{ profile: '1d4 1d6 1d20', tokens: 0, sets: [], rating: 4 }]);
    expect([result.rests[0].characters.Ива.hp, result.cookbook[0].ratings]).toEqual([3, [4]]);
    expect(rest({ options: 'longRestBonus: 0', pot: 'rating: 0' }).characters.Ива.hp).toBe(12);
  });

  it('F9.2 and F9.3 tells the points of a bought meal, and writes no recipe', () => {
    const { result } = played({ options: 'ownSheets: true', pot: 'bought: true, rating: 6, name: Уха' });
    expect([result.rests[0].dishes[0].points, result.cookbook]).toEqual([{ Ива: 8 }, []]);
    expect(result.rests[0].characters.Ива.bag[1]).toEqual({ name: 'Соль', flavors: { salty: 1 }, note: 'Крупная' });
  });

  it('F8.2 and F8.5 plays with properties', () => {
    const special = 'properties: [{ kind: last-die }, { kind: lasting, text: Тепло }]';
    expect(rest({ special, pot: 'rolls: "3 3 9; 17"' })).toMatchObject({
      dishes: [{ sets: [3], lastFace: 17, rating: 20 }],
      characters: { Ива: { lasting: [{ text: 'Тепло' }] } },
    });
  });

  it.each([
    [{ pot: 'rating: 4, rolls: "1 1 1"' }, /line 9.*not both/is],
    [{ pot: 'bought: true' }, /line 9.*has a `rating`/is],
    [{ pot: 'rating: -1' }, /line 9/i],
    [{ pot: 'rating: 4', special: 'properties: [{ kind: all-or-nothing, hope: 1 }]' }, /line 9.*highestSet/is],
    [{ pot: 'rating: 4', special: 'properties: [{ kind: spicy }]' }, /line 7/i],
    [{ pot: 'rating: 4', special: 'properties: [{ kind: lasting, txet: Тепло }]' }, /line 7.*txet/is],
    [{ pot: 'rating: 4', options: 'longRestBonus: [1, 2]' }, /line 2/i],
  ])('refuses %j', (file, message) => expect(played(file).error.message).toMatch(message));
});
