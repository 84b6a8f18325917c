import { expect } from 'vitest';

// Games that never end, in which the nth command can be recognised afterwards.

const timesOf = (sent: number, cycle: number, place: number) => Math.floor((sent + cycle - 1 - place) / cycle);
const marksIn = (events) => events.flatMap((event) => /mark-\d+/.exec(JSON.stringify(event))?.[0] ?? []);
const marksUpTo = (count: number) => Array.from({ length: count }, (_, index) => `mark-${index}`);
const countOf = (events, type: string) => events.filter((event) => event.type === type).length;

const feast = {
  game: 'feast',
  setup: { characters: [{ name: 'Ива' }] },
  command: (index: number) =>
    [
      {
        type: 'save-creature',
        creature: { name: `mark-${index / 3}`, hp: 3 },
        ...(index > 0 && { replaces: `mark-${index / 3 - 1}` }),
      },
      { type: 'begin-rest', length: 'long' },
      { type: 'end-rest', settle: true },
    ][index % 3],
  check(sent: number, events) {
    expect(marksIn(events.map(({ saved }) => saved ?? []))).toEqual(marksUpTo(timesOf(sent, 3, 0)));
    expect([countOf(events, 'rest-begun'), countOf(events, 'rest-ended')]).toEqual([
      timesOf(sent, 3, 1),
      timesOf(sent, 3, 2),
    ]);
  },
};

const sheet = { actions: ['rest', 'rest', 'sleep'] };

const wastes = {
  game: 'wastes',
  setup: {
    land: 'blank',
    resolveWhenReady: false,
    tutorial: false,
    places: [{ at: [0, 0], shelter: true, water: true, food: true }],
    wanderers: ['Ива', 'Олег', 'Яр'].map((name, index) => ({ name, member: `m${index + 1}`, outfit: { at: [0, 0] } })),
  },
  command: (index: number) =>
    [
      { type: 'write', text: `mark-${index / 5}` },
      ...['w1', 'w2', 'w3'].map((wanderer) => ({ type: 'hand-in', wanderer, sheet })),
      { type: 'resolve-day', force: true },
    ][index % 5],
  check(sent: number, events, view) {
    const days = timesOf(sent, 5, 4);
    expect(marksIn(events)).toEqual(marksUpTo(timesOf(sent, 5, 0)));
    expect([countOf(events, 'day-ended'), view.day, view.phase]).toEqual([days, days + 1, 'orders']);
  },
};

export const SCRIPTS = [feast, wastes];
