import { describe, expect, test } from 'vitest';
import { wastes } from '../game.ts';
import { GUIDE, player, Table } from '../testing/table.ts';

const PARTY = {
  day: 47,
  things: { 'own-drum': { name: 'бубен', weight: 6 } },
  places: [
    { at: [0, 0], name: 'Нора', shelter: true, items: { wood: 9 } },
    { at: [2, -1], name: 'Мост' },
  ],
  wanderers: [
    { name: 'Ярина', outfit: { states: { fatigue: 2 }, fate: 2, items: { meat: 9, 'own-drum': 1 } }, note: 'Тайна' },
    { name: 'Мара', home: [0, 0], outfit: { at: [2, -1], fate: 0, items: {} } },
    { name: 'Грач', dead: true },
  ],
};

const founded = (scenario = {}) => new Table({ wanderers: [], party: PARTY, ...scenario });
const broughtLater = (scenario = {}) => new Table({ wanderers: [], ...scenario }).do({ type: 'move-in', ...PARTY });

describe.each([
  ['as the campaign is founded', founded],
  ['into an empty campaign', broughtLater],
])('W1.3 a party that moves in %s', (_how, moved) => {
  test('stands as it stood, at the dawn of its day', () => {
    const table = moved({ publish: 'draft' });
    expect(table.view()).toMatchObject({
      day: 47,
      firstDay: 47,
      phase: 'orders',
      can: { moveIn: false, takeBack: null },
    });
    expect([table.states().fatigue, table.body().fate, table.items()]).toEqual([2, 2, { meat: 9, 'own-drum': 1 }]);
    expect([table.body().home, table.body('w2').home, table.body('w2').at]).toEqual([
      [0, 0],
      [0, 0],
      [2, -1],
    ]);
    expect(table.site()).toMatchObject({ shelter: { name: 'Нора' }, store: [{ item: 'wood', count: 9 }] });
    expect(table.state.world.maps.w2).toMatchObject({ '2,-1': { name: 'Мост' }, '0,0': { shelter: { name: 'Нора' } } });
    expect(table.body('w3').death).toMatchObject({ day: 47 });
    expect(table.state.notes).toMatchObject([{ wanderer: 'w1', text: 'Тайна' }]);
  });

  test('has one piece of news, and plays on with no player at all', () => {
    const table = moved();
    const news = table
      .journal()
      .filter(({ event }) => event.day === 47 && !event.brought && event.type !== 'day-opened');
    expect(news.map(({ event }) => event.type)).toEqual(['moved-in']);
    expect(table.day({ actions: ['sleep', 'rest', 'sleep'] }).states().fatigue).toBe(0);
    expect(table.do({ type: 'take-back' }).view()).toMatchObject({ day: 47, firstDay: 47 });
  });
});

test('W1.3 only a Guide moves a party in, only once, and only with what the pack has', () => {
  const command = { type: 'move-in', ...PARTY };
  expect(founded().refusal(command)).toBe('already-begun W1.3');
  const table = new Table({ wanderers: [] });
  expect(table.refusal(command, player(1))).toBe('forbidden');
  expect(table.refusal({ ...command, things: {} })).toBe('unknown');
  expect(table.refusal({ ...command, places: [] })).toBe('not-at-shelter W5.5');
  expect(table.view()).toMatchObject({ day: 1, roster: [], can: { moveIn: true } });
});

describe('W1.3 a claim', () => {
  const claim = (wanderer, member?) => ({ type: 'claim', wanderer, member });

  test('shows nothing until the Guide confirms it, and then ends the rival claims', () => {
    const table = founded().do(claim('w2'), player(1)).do(claim('w1'), player(1)).do(claim('w1'), player(2));
    expect(table.view(player(1))).toMatchObject({
      wanderers: [],
      places: [],
      claims: [{ wanderer: 'w1', member: 'm1' }],
    });
    expect(table.view().claims.map(({ member }) => member)).toEqual(['m1', 'm2']);
    expect(wastes.waitingFor(table.state, GUIDE)).toContain('claim');
    table.do({ type: 'assign', wanderer: 'w1', member: 'm1' });
    expect(table.view(player(1)).wanderers.map(({ person }) => person.name)).toEqual(['Ярина']);
    expect(table.view(player(2))).toMatchObject({ claims: [], claimable: ['w2', 'w3'] });
    expect(table.refusal(claim('w1'), player(2))).toBe('not-claimable W1.3');
    expect(JSON.stringify([table.view(player(1)), table.journal(player(1))])).not.toContain('Тайна');
  });

  test('is withdrawn by its player, declined by the Guide alone, and lapses when the player leaves', () => {
    const table = founded();
    for (const n of [1, 2, 3, 4]) table.do(claim('w1'), player(n));
    expect(table.refusal(claim(null, 'm2'), player(1))).toBe('guide-only W1.1');
    table.do(claim(null), player(1)).do(claim(null, 'm2'));
    table.players = table.players.filter(({ id }) => id !== 'm3');
    expect(table.tick(1).view().claims).toEqual([{ wanderer: 'w1', member: 'm4' }]);
  });
});
