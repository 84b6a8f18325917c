import { expect, test } from 'vitest';
import { pickStory, tutorialStory } from '../../day/guide/stories.ts';
import { TEST_PACK } from '../../testing/pack.ts';
import { OASIS, player, Table } from '../../testing/table.ts';
import { situationOf } from '../situation.ts';

const LEAVE = { text: 'Leave.', outcome: {} };
const scenesOf = (possibility: object) => ({
  start: { text: 'A stranger.', possibilities: [{ text: 'Help.', outcome: {}, ...possibility }, LEAVE] },
});
const tell = (table: Table, possibility: object) =>
  table.do({
    type: 'happen',
    wanderers: ['w1'],
    happening: { kind: 'scenes', title: 'Met', scenes: scenesOf(possibility) },
  });
const befall = (table: Table, outcome: object) => tell(table, { outcome }).answer({ kind: 'choose', index: 0 });
const asked = (table: Table) => table.view(player(1)).prompts[0];
const pack = {
  ...TEST_PACK,
  settlers: {
    ida: { name: 'Ida', gender: 'feminine', skill: 'gather', wish: { text: 'A song.', when: { flags: ['sung'] } } },
  },
  aims: { stay: { title: 'Stay', text: 'Stay.', steps: [{ text: 'Stay.', when: {} }], ending: 'The end.' } },
  epilogues: {
    loved: { text: 'Loved.', when: { minReputation: 2 } },
    feared: { text: 'Feared.', when: { maxReputation: -2 } },
  },
};
const camp = (more = {}) => new Table({ pack, places: [OASIS], ...more });

test('W9.3 reputation adds up, stops at 5 either way, and is in the report', () => {
  const table = camp();
  const after = [4, 4, -5, -5, -5].map((reputation) => befall(table, { reputation }).body().reputation);
  expect(after).toEqual([4, 5, 0, -5, -5]);
  expect(JSON.stringify(table.journal(player(1))).match(/"reputation-changed"/g)).toHaveLength(4);
});

test('W9.3 reputation outlasts the other changes to a wanderer, and the days', () => {
  const table = befall(camp(), { reputation: 2, set: ['kind'], gain: { wood: 1 } }).day({ actions: ['extract'] });
  expect(befall(table, { reputation: 1 }).day({}).body().reputation).toBe(3);
});

test.each([
  [{ minReputation: 2 }, 2, null],
  [{ minReputation: 2 }, 1, '2'],
  [{ maxReputation: -1 }, -1, null],
  [{ maxReputation: 0 }, 1, '0'],
])('W9.3 %j at reputation %d', (needs, reputation, detail) => {
  const { bar } = asked(tell(befall(camp(), { reputation }), { needs })).possibilities[0];
  expect(bar?.params.detail ?? null).toBe(detail);
});

test('W9.3 a possibility says that a name has opened it', () => {
  const reputeAt = (reputation: number, needs: object) =>
    asked(tell(befall(camp(), { reputation }), { needs })).possibilities[0].repute;
  expect(reputeAt(2, { minReputation: 2 })).toBe('good');
  expect(reputeAt(-2, { maxReputation: -1 })).toBe('bad');
  expect([reputeAt(1, { minReputation: 2 }), reputeAt(0, { minReputation: -1 })]).toEqual([undefined, undefined]);
});

test('W9.3 switched off, it does not move, reads 0 and bars nothing aloud; switched on, it is as it was', () => {
  const table = befall(camp(), { reputation: 3 });
  const turn = (reputation: string) => table.do({ type: 'configure', settings: { options: { reputation } } });
  befall(turn('off'), { reputation: 1 });
  expect(table.events('reputation-changed')).toHaveLength(1);
  expect(
    table.refusal({ type: 'overrule', change: { type: 'reputation', wanderer: 'w1', reputation: 1 }, reason: 'So.' }),
  ).toBe('no-reputation W9.3');
  expect(asked(tell(table, { needs: { minReputation: 1 } })).possibilities).toMatchObject([{ text: 'Leave.' }]);
  expect(asked(turn('on')).possibilities).toMatchObject([{ text: 'Help.', bar: null }, { text: 'Leave.' }]);
  expect(table.body().reputation).toBe(3);
});

test('W9.3 an ending tells how its wanderer is remembered', () => {
  const table = befall(camp({ land: 'seeded', tutorial: false }), { reputation: -2 }).day({});
  expect(table.do({ type: 'end', aim: 'stay' }).state.world.ending.text.en).toBe('The end.\n\nFeared.');
});

test('W10.3 shows what a Fate would open, with its Chance but not its outcome, and only to one who has a Fate', () => {
  const fated = { fate: true, chance: 3, outcome: { text: 'Silver.' }, failure: {} };
  const prompt = asked(tell(camp(), fated));
  expect(prompt.forFate).toEqual([{ index: 0, bar: null, text: 'Help.', chance: 3, fate: true }]);
  expect(asked(tell(camp({ wanderers: [{ fate: 0 }] }), fated))).not.toHaveProperty('forFate');
});

test('W6.6 a skill adds 1 to its own work, and 2 once the wish is met', () => {
  const table = befall(camp(), { settler: 'ida' });
  const skill = (action: string) => {
    table.day({ settlers: [{ action }] });
    return JSON.stringify(table.journal(player(1))).match(/"skill":\d/g) ?? [];
  };
  expect(skill('hunt')).toEqual([]);
  expect(skill('gather')).toEqual(['"skill":1']);
  befall(table, { set: ['sung'] });
  expect(skill('gather').toSorted()).toEqual(['"skill":1', '"skill":2']);
});

test.each([
  ['switched off', { options: { skills: 'off' } }],
  ['in a pack of format 1', { pack: { ...pack, format: 1 } }],
])('W6.6 %s, a settler rolls as any other and is shown as any other', (_, setup) => {
  const table = befall(camp(setup), { settler: 'ida' }).day({ settlers: [{ action: 'gather' }] });
  expect(table.events('worked')).toMatchObject([{ total: 4 }]);
  expect(table.view(player(1)).wanderers[0].settlers[0]).not.toHaveProperty('character');
});

test('W6.6 a settler comes once, opens what asks for her, and can leave', () => {
  const table = befall(befall(camp(), { settler: 'ida' }), { settler: 'ida' });
  expect(table.state.world.settlers).toHaveLength(1);
  tell(table, { needs: { settler: 'ida' }, outcome: { settlerLeaves: 'ida' } }).answer({ kind: 'choose', index: 0 });
  expect(table.state.world.settlers).toEqual([]);
  expect(asked(tell(table, { needs: { settler: 'ida' } })).possibilities[0].bar).not.toBeNull();
});

test('W6.6 the Guide tells no Story that offers a settler who is here already', () => {
  const memory = { since: 1, told: {}, lastStory: null, lastEvent: 0, lastDisaster: null };
  const picked = (table: Table, possibility: object) => {
    const stories = { guest: { title: 'A', trigger: 'day', weight: 10, scenes: scenesOf(possibility) } };
    return pickStory('day', situationOf(table.state, 'w1'), memory, { ...pack, stories }, () => 1);
  };
  const offer = { outcome: { settler: 'ida' } };
  const withIda = befall(camp(), offer.outcome);
  expect(picked(camp(), offer)).toBe('guest');
  expect(picked(withIda, offer)).toBeNull();
  expect(picked(withIda, { outcome: { battle: ['rat'], victory: offer.outcome } })).toBeNull();
  expect(picked(withIda, { ...offer, needs: { notFlags: ['hired'] } })).toBe('guest');
});

test('W9.4 a second run skips known lessons, and prefers new Stories but not over sequels', () => {
  const now = { ...situationOf(camp().state, 'w1'), flags: { oath: 1 } };
  const memory = { since: 1, told: {}, lastStory: null, lastEvent: 0, lastDisaster: null, familiar: ['old'] };
  const story = (more: object) => ({ title: 'A', trigger: 'day', weight: 10, scenes: scenesOf({}), ...more });
  const packed = (old: object) => ({ ...TEST_PACK, stories: { old: story(old), fresh: story({}) } });
  const share = (old: object) =>
    Array.from({ length: 100 }, (_, step) => pickStory('day', now, memory, packed(old), () => step * 10 + 5)).filter(
      (id) => id === 'old',
    ).length;
  expect([share({}), share({ when: { flags: ['oath'] } })]).toEqual([0, 50]);
  const lessons = [{}, { repeats: true }].map((more) =>
    tutorialStory(now, memory, packed({ trigger: 'tutorial', ...more })),
  );
  expect(lessons).toEqual([null, 'old']);
});
