import { describe, expect, test } from 'vitest';
import { OASIS, player, Table } from '../../testing/table.ts';

const LEAVE = { text: 'Leave.', outcome: {} };
const FIRST = { kind: 'choose', index: 0 };
const story = (possibility: object, more = {}, scenes = {}) => ({
  kind: 'scenes',
  title: 'The well',
  scenes: {
    start: { text: 'A dry well.', possibilities: [{ text: 'Climb down.', ...possibility }, LEAVE] },
    ...scenes,
  },
  ...more,
});
const tell = (happening: object, scenario = {}, wanderers = ['w1']) =>
  new Table({ places: [OASIS], ...scenario }).do({ type: 'happen', wanderers, happening });
const answering = (table: Table, answer: object) => ({ type: 'answer', prompt: table.prompt?.id, answer });
const offered = (table: Table) =>
  table.view(player(1)).prompts.flatMap((prompt) => (prompt.kind === 'scene' ? prompt.possibilities : []));

describe('possibilities', () => {
  test('W9.1 the player sees what is offered, and learns what it led to only by choosing', () => {
    const table = tell(story({ outcome: { text: 'Silver glints.' } }));
    const known = () => JSON.stringify([table.view(player(1)), table.journal(player(1))]);
    expect(offered(table).map(({ text }) => text)).toEqual(['Climb down.', 'Leave.']);
    expect(known()).not.toContain('Silver');
    table.answer(FIRST, player(1));
    expect(known()).toContain('Silver');
    expect(table.state.world.tellings).toEqual([]);
  });

  test('W9.1 some cost an Action: this slot in a day, the next one between days, and Fatigue on a Leg', () => {
    const costly = story({ action: 'heavy', outcome: {} });
    const during = (sheet: object) =>
      new Table().do({ type: 'plan', wanderer: 'w1', slot: 'day', happening: costly }).begin(sheet).answer(FIRST);
    expect(during({ actions: ['guard', 'scout'] }).did()).toEqual(['guard', 'story-heavy', 'sleep']);
    expect(during({ leg: 'north' }).states().fatigue).toBe(1);
    expect(
      tell(costly)
        .answer(FIRST)
        .day({ actions: ['scout'] })
        .did()[0],
    ).toBe('story-heavy');
    expect(
      tell(story({ outcome: {} }))
        .answer(FIRST)
        .day({ actions: ['scout'] })
        .did()[0],
    ).toBe('scout');
  });

  test("W9.1 a Story's Action takes the next morning rather than the night's Sleep", () => {
    const happening = story({ action: 'heavy', outcome: {} });
    const atNight = (sheet: object) =>
      new Table().do({ type: 'plan', wanderer: 'w1', slot: 'night', happening }).begin(sheet).answer(FIRST);
    const sleeper = atNight({});
    expect(sleeper.did()).toEqual(['rest', 'rest', 'sleep']);
    expect(sleeper.day({ actions: ['scout'] }).did()).toEqual(['story-heavy', 'rest', 'sleep']);
    expect(atNight({ actions: ['sleep', 'rest', 'guard'] }).did()).toEqual(['sleep', 'rest', 'story-heavy']);
  });

  test.each([
    [{ needs: { items: { torch: 1 } } }, 'needs-unmet W9.2'],
    [{ needs: { atMost: { wounds: 0 } } }, 'needs-unmet W9.2'],
    [{ spend: { water: 1 } }, 'lacks W9.2'],
    [{ action: 'heavy' }, 'state-bars W4.2'],
    [{ needs: { flags: ['met-her'] } }, 'no-such-possibility W9.1'],
    [{ fate: true }, 'no-such-possibility W9.1'],
  ])('W9.2 %j bars it', (terms, why) => {
    const table = tell(story({ ...terms, outcome: {} }), { wanderers: [{ states: { wounds: 3 } }] });
    expect(table.refusal(answering(table, FIRST))).toBe(why);
    expect(
      offered(table)
        .filter(({ bar }) => !bar)
        .map(({ index }) => index),
    ).toEqual([1]);
  });

  test.each([
    [[2], 0],
    [[3, 4], 0],
    [[3, 5], 1],
  ])('W9.2 W2.2 Chance 3:5 rolls %j and gives %i', (faces, torches) => {
    const table = tell(story({ chance: [3, 5], outcome: { gain: { torch: 1 } }, failure: {} }), {
      dice: { story: faces },
    }).answer(FIRST);
    expect([table.rolls('story'), table.items().torch ?? 0]).toEqual([faces, torches]);
  });

  test('W9.2 W4.1 an outcome gives, takes, changes States at once, brings a settler and reveals Places', () => {
    const outcome = {
      gain: { roots: 2 },
      lose: { wood: 5 },
      states: { fatigue: 2 },
      diseaseRisk: 6,
      settler: 'tihon',
      reveal: 1,
      recipe: 'lamp',
      set: ['been'],
    };
    const table = tell(story({ outcome }), { wanderers: [{ items: { wood: 1 } }] }).answer(FIRST);
    expect(table.body()).toMatchObject({
      items: [{ item: 'roots', count: 2 }],
      states: { fatigue: 2 },
      recipes: ['lamp'],
      flags: { been: 1 },
    });
    expect(table.state.world.settlers).toMatchObject([{ name: 'Тихон', master: 'w1' }]);
    expect(Object.keys(table.state.world.maps.w1 ?? {})).toHaveLength(5);
    expect(table.day({ actions: ['scout'] }).states().disease).toBe(1);
  });

  test('W9.2 it may start a Battle, and go on to another scene only if that is won', () => {
    const happening = story(
      { outcome: { battle: ['wolf'], victory: { next: 'den' } } },
      {},
      { den: { text: 'A den.', possibilities: [LEAVE] } },
    );
    const after = (move: string) =>
      tell(happening, { dice: { battle: [6, 1], foe: [1] } })
        .answer(FIRST)
        .answer({ kind: 'move', move });
    expect(after('strike').view(player(1)).prompts).toMatchObject([{ text: 'A den.' }]);
    expect(after('flee').state.world).toMatchObject({ tellings: [], prompts: [] });
  });

  test('W9.2 the Guide may take it from the pack, and a broken one is refused with its cause', () => {
    const { title, scenes } = story({ outcome: {} });
    const table = new Table().do({
      type: 'make',
      making: { part: 'stories', id: 'well', entry: { title, scenes, trigger: 'day' } },
    });
    expect(
      table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'story', story: 'well' } }).prompt?.kind,
    ).toBe('scene');
    const refused = table.try({
      type: 'happen',
      wanderers: ['w1'],
      happening: story({ outcome: { gain: { unicorn: 1 } } }),
    });
    expect(refused).toMatchObject({ refusal: { rule: 'W9.2', params: { path: expect.stringContaining('unicorn') } } });
  });

  test('W3.9 silence takes the safe possibility', () => {
    expect(
      tell(story({ outcome: {} }))
        .do({ type: 'move-on' })
        .events('chose'),
    ).toMatchObject([{ text: 'Leave.' }]);
  });
});

describe('several wanderers', () => {
  const gift = { outcome: { text: 'Silver.', gain: { torch: 1 } } };
  const pair = { wanderers: [{}, {}] };

  test('the first to answer chooses for all, unless each is asked', () => {
    const shared = tell(story(gift), pair, ['w1', 'w2']).answer(FIRST, player(2));
    expect([shared.items(), shared.items('w2'), shared.prompt]).toEqual([{}, { torch: 1 }, undefined]);
    expect(
      tell(story(gift, { each: true }), pair, ['w1', 'w2']).state.world.prompts.map((prompt) => prompt.for),
    ).toEqual([['w1'], ['w2']]);
  });

  test('a private Story is kept from one who stands by', () => {
    const overheard = (more: object) => {
      const table = tell(story(gift, more), pair).answer(FIRST);
      return /dry well|Climb|Silver|torch/.test(JSON.stringify(table.journal(player(2))));
    };
    expect([overheard({}), overheard({ private: true })]).toEqual([true, false]);
  });

  test('it goes on for the others when one of them dies', () => {
    expect(
      tell(story(gift), pair, ['w1', 'w2']).set({ type: 'life', wanderer: 'w1', alive: false }).state.world.prompts,
    ).toMatchObject([{ for: ['w2'] }]);
  });
});

describe('beyond what is offered', () => {
  const FATE = { kind: 'fate', text: 'I remember a rope.' };
  const plain = story({ outcome: {} });

  test('W9.1 a free-form answer goes to the Guide, who tells what came of it', () => {
    const table = tell(plain).answer({ kind: 'say', text: 'I sing into it.' }, player(1));
    expect(table.view().prompts).toMatchObject([{ kind: 'ruling', wanderer: 'w1', text: 'I sing into it.' }]);
    expect(table.view(player(1))).toMatchObject({ prompts: [], awaitsGuide: true });
    expect(table.refusal(answering(table, { kind: 'rule', outcome: { gain: { unicorn: 1 } } }))).toMatch(/W9\.2/);
    expect(
      table.refusal(answering(table, { kind: 'rule', possibility: { text: 'Or.', outcome: { next: 'nowhere' } } })),
    ).toMatch(/W9\.2/);
    expect(
      table.answer({ kind: 'rule', outcome: { text: 'It sings back.', gain: { water: 1 }, next: 'start' } }).items(),
    ).toEqual({ water: 1 });
    expect(table.prompt?.kind).toBe('scene');
  });

  test("W10.3 use 1 opens the scene's one more possibility", () => {
    const table = tell(story({ fate: true, outcome: { gain: { torch: 1 } } }), { guided: false }).answer(
      FATE,
      player(1),
    );
    expect(table.refusal(answering(table, FATE))).toBe('fate-not-now W10.3');
    expect(table.answer(FIRST).body()).toMatchObject({ fate: 2, items: [{ item: 'torch' }] });
  });

  test('W10.3 where the scene has none, the Guide writes one, or the Fate goes back', () => {
    const written = tell(plain)
      .answer(FATE)
      .answer({ kind: 'rule', possibility: { text: 'Use the rope.', outcome: {} } });
    expect([offered(written).at(-1)?.text, written.body().fate]).toEqual(['Use the rope.', 2]);
    expect(tell(plain).answer(FATE).answer({ kind: 'decline' }).body().fate).toBe(3);
    expect(tell(plain, { guided: false }).view(player(1)).prompts).toMatchObject([{ fate: false, freeForm: false }]);
  });
});
