import { describe, expect, test } from 'vitest';
import { keyedDice } from '../../dice/keyed.ts';
import { THE_PUBLIC, type Viewer } from '../../game/people.ts';
import { wastes } from '../game.ts';
import { countsOf } from '../model/inventory.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { GUIDE, OASIS, player, Table } from '../testing/table.ts';

const pair = (more = {}) => new Table({ places: [OASIS], wanderers: [{}, {}], ...more });
const types = (table: Table, viewer: Viewer) => table.journal(viewer).map(({ event }) => event.type);
const posts = (table: Table, viewer: Viewer) =>
  table.journal(viewer).flatMap(({ event }) => (event.type === 'posted' ? [event.text] : []));
const GATHER = { actions: ['gather' as const, 'extract' as const] };
const wolf = { type: 'plan', wanderer: 'w1', slot: 'day', happening: { kind: 'battle', foes: ['wolf'] } };

describe('who decides what', () => {
  test('W1.1 a player acts for their own wanderer, and the Guide leads the rest', () => {
    const table = pair();
    expect(table.refusal({ type: 'hand-in', wanderer: 'w2', sheet: {} }, player(1))).toBe('not-your-wanderer W1.1');
    expect(table.refusal(wolf, player(1, true))).toBe('forbidden');
    expect(table.refusal({ type: 'resolve-day' }, player(1, true))).toBe('guide-only W1.1');
    expect(table.refusal({ type: 'join', name: 'Rich', outfit: { items: { wood: 99 } } }, player(3))).toBe(
      'guide-only W1.1',
    );
    expect(table.refusal({ type: 'hand-in', wanderer: 'w1', sheet: {} }, THE_PUBLIC)).toBe('forbidden');
  });

  test('W1.1 with no Guide, the owner admits and moves the day on, and sees no more than any player', () => {
    const table = pair({ guided: false }).do({ type: 'join', name: 'Third' }, player(3));
    expect(wastes.waitingFor(table.state, player(1, true))).toEqual(['orders', 'admit']);
    table.do({ type: 'admit', wanderer: 'w3' }, player(1, true)).do({ type: 'resolve-day' }, player(1, true));
    expect(table.view(player(1, true))).toMatchObject({ day: 2, desk: null, wanderers: [{ body: { id: 'w1' } }] });
  });

  test('W1.3 the Guide admits, refuses and removes', () => {
    const table = pair({ wanderers: [{ items: { wood: 1 } }] }).do(
      { type: 'join', name: 'Ива', gender: 'feminine' },
      player(2),
    );
    expect(table.refusal({ type: 'hand-in', wanderer: 'w2', sheet: {} }, player(2))).toBe('not-admitted W1.3');
    expect(table.refusal({ type: 'admit', wanderer: 'w2' }, player(2))).toBe('forbidden');
    expect(table.refusal({ type: 'join', name: 'ИВА' }, player(3))).toBe('name-taken');
    table.do({ type: 'join', name: '__proto__' }, player(3)).do({ type: 'admit', wanderer: 'w2' });
    table.do({ type: 'remove', wanderer: 'w3' }).do({ type: 'remove', wanderer: 'w1' });
    expect(table.view().roster.map(({ status }) => status)).toEqual(['removed', 'admitted', 'refused']);
    expect(countsOf(table.site().ground)).toEqual({ wood: 1 });
  });

  test('W1.4 an overruling enters the journal with its reason, and needs one', () => {
    const change = { type: 'state', wanderer: 'w1', state: 'wounds', stage: 2 };
    const table = pair();
    expect(table.refusal({ type: 'overrule', change, reason: ' ' })).toBe('needs-reason W1.4');
    table.do({ type: 'overrule', change, reason: 'Fell off the roof.' });
    expect(table.journal(player(1)).slice(-2)).toMatchObject([
      { event: { reason: 'Fell off the roof.' } },
      { event: { from: 0, to: 2, rule: 'W1.4' } },
    ]);
  });
});

describe('writing', () => {
  const written = () => {
    const table = pair().do({ type: 'write', wanderer: 'w1', text: 'I found gold.' }, player(1));
    return { table, post: table.events('posted')[0]?.post };
  };

  test('W1.2 accounts may differ, change no number and do not stay in the state', () => {
    const { table } = written();
    const { world } = table.state;
    table.do({ type: 'write', wanderer: 'w2', text: 'She found mud.' }, player(2));
    expect(posts(table, THE_PUBLIC)).toEqual(['I found gold.', 'She found mud.']);
    expect(table.state.world).toBe(world);
    expect(JSON.stringify(table.state)).not.toContain('She found mud');
  });

  test('W1.2 only its author edits a post, days later too, and the edit is filed with it', () => {
    const { table, post } = written();
    const edit = { type: 'edit-post', post, text: 'I found copper.' };
    expect([table.day().refusal(edit, player(2)), table.refusal(edit), table.refusal(edit, player(1))]).toEqual([
      'not-your-post W1.2',
      'not-your-post W1.2',
      null,
    ]);
    expect([posts(table, player(2)), table.log.at(-1)?.chapter]).toEqual([['I found copper.'], 1]);
  });

  test('a hidden post, or a whisper, reaches only those it should', () => {
    const { table, post } = written();
    table.do({ type: 'hide-post', post, hidden: true }).do({ type: 'write', text: 'Psst.', to: ['w2'] });
    expect([GUIDE, player(1), player(2), THE_PUBLIC].map((viewer) => posts(table, viewer))).toEqual([
      ['I found gold.', 'Psst.'],
      ['I found gold.'],
      ['Psst.'],
      [],
    ]);
  });

  test('a page of the journal that ends before an edit or a hiding still shows its effect', () => {
    const { table, post } = written();
    const page = table.log.slice(-1);
    const read = () => wastes.journal(table.state, player(2), page).map(({ event }) => event);
    table.do({ type: 'edit-post', post, text: 'I found copper.' }, player(1));
    expect(read()).toMatchObject([{ text: 'I found copper.', edited: true }]);
    table.do({ type: 'hide-post', post, hidden: true });
    expect(read()).toEqual([]);
  });

  test('deeds apart are told only to witnesses, unless the reports are open', () => {
    const hears = (reports: string) =>
      pair({ reports, wanderers: [{}, { at: [5, 5] }] })
        .day(GATHER)
        .journal(player(2))
        .some(({ event }) => event.type === 'worked');
    expect([hears('witnessed'), hears('open')]).toEqual([false, true]);
  });
});

describe('drafts', () => {
  test('players see nothing of a day until it is published, with the changes and words of the Guide', () => {
    const table = pair({ publish: 'draft' }).day(GATHER).do({ type: 'write', text: 'Dust all day.' });
    table.set({ type: 'items', holder: { kind: 'pack', wanderer: 'w1' }, item: 'wood', count: 7 });
    expect(table.view(player(1))).toMatchObject({
      day: 1,
      phase: 'resolving',
      awaitsGuide: true,
      wanderers: [{ body: { items: [] } }],
    });
    expect(types(table, player(1)).filter((type) => ['worked', 'posted', 'overruled'].includes(type))).toEqual([]);
    expect(table.refusal({ type: 'resolve-day' })).toBe('draft-open W3.8');
    table.do({ type: 'publish' });
    expect(countsOf(table.view(player(1)).wanderers[0]!.body.items)).toEqual({ water: 1, wood: 7 });
    expect(table.journal(player(1)).find(({ event }) => event.type === 'posted')).toMatchObject({ chapter: 1 });
  });

  test('a prompt is not asked, and its time does not run, until its segment is published', () => {
    const table = pair({ publish: 'draft', wanderers: [{}], promptMinutes: 1 })
      .do(wolf)
      .begin();
    const answer = { type: 'answer', prompt: table.prompt?.id, answer: { kind: 'move', move: 'flee' } };
    expect([table.view(player(1)).prompts, wastes.dueAt(table.state), table.refusal(answer, player(1))]).toEqual([
      [],
      null,
      'prompt-passed W3.9',
    ]);
    table.tick(500_000).do({ type: 'publish' });
    expect(wastes.dueAt(table.state)).toBe(560_000);
    table.do(answer, player(1));
    expect(table.view(player(1))).toMatchObject({ prompts: [], battles: [{ round: 1 }] });
    expect(types(table, player(1))).not.toContain('round-fought');
  });

  test('a death in a draft is not given away by a refusal', () => {
    const table = pair({ publish: 'draft' }).day().set({ type: 'life', wanderer: 'w1', alive: false });
    expect(table.refusal({ type: 'hand-in', wanderer: 'w1', sheet: {} }, player(1))).toBeNull();
    expect(table.view(player(2)).roster[0]?.alive).toBe(true);
  });

  test('a draft publishes itself when the Guide leaves', () => {
    const table = pair({ publish: 'draft' }).day();
    table.guided = false;
    expect(table.tick(1).view(player(1))).toMatchObject({ day: 2, guided: false });
  });
});

describe('taking back', () => {
  test('the last day goes back whole, keeping orders and writing, and the same choices give the same dice', () => {
    const table = pair({ realDice: keyedDice('secret'), resolveWhenReady: true }).order(GATHER);
    const before = table.state.world;
    table
      .order(null, GATHER)
      .do({ type: 'write', wanderer: 'w1', day: 1, text: 'A good day.' })
      .order({ actions: ['scout'] });
    const after = table.state.world;
    table.do({ type: 'take-back' });
    expect(table.state.world).toBe(before);
    expect(table.view(player(1))).toMatchObject({ day: 1, awaitsGuide: true, wanderers: [{ sheet: GATHER }] });
    expect(
      table
        .journal(player(1))
        .filter(({ event }) => ['worked', 'posted'].includes(event.type))
        .map(({ undone }) => undone),
    ).toEqual([true, true, true, true, undefined]);
    expect(table.refusal({ type: 'take-back' })).toBe('nothing-to-take-back W1.4');
    expect(table.do({ type: 'resolve-day' }).state.world).toEqual(after);
    expect(table.view(player(1)).wanderers[0]?.sheet).toEqual({ actions: ['scout'] });
  });

  test('a draft that is taken back is never shown', () => {
    const table = pair({ publish: 'draft' }).day(GATHER).do({ type: 'take-back' }).day({}).do({ type: 'publish' });
    expect(types(table, player(1)).filter((type) => ['worked', 'taken-back'].includes(type))).toEqual([]);
    expect(types(table, GUIDE)).toContain('worked');
  });

  test('the roster stays as it is, and an answer to an undone prompt finds none', () => {
    const table = pair().do(wolf).begin();
    const stale = { type: 'answer', prompt: table.prompt?.id, answer: { kind: 'standing' } };
    table.do({ type: 'join', name: 'New' }).do({ type: 'remove', wanderer: 'w2' }).do({ type: 'take-back' });
    expect(Object.keys(table.state.world.wanderers)).toEqual(['w1', 'w3']);
    expect(table.begin().refusal(stale)).toBe('prompt-passed W3.9');
  });

  test("a day's dice are settled only once it can no longer be taken back", () => {
    const table = pair();
    expect([wastes.rounds(table.day().state), wastes.rounds(table.day().state)]).toEqual([
      { current: 2, settled: 0 },
      { current: 3, settled: 1 },
    ]);
  });
});

describe("the Guide's workshop", () => {
  test('W4.5 the numbers of our rules are data', () => {
    expect(
      new Table()
        .do({ type: 'set-numbers', rules: { dailyThirst: 2 } })
        .day()
        .states(),
    ).toMatchObject({ thirst: 2, hunger: 1 });
  });

  test("the Guide's creature is a secret until it is met", () => {
    const table = pair().do({
      type: 'make',
      making: { part: 'creatures', id: 'worm', entry: { name: 'worm', toughness: 2 } },
    });
    const known = () => [
      table.view(player(1)).packVersion,
      JSON.stringify(table.ask('pack', {}, player(1))).includes('"worm"'),
    ];
    const [version] = known();
    expect(known()).toEqual([pair().view(player(1)).packVersion, false]);
    table.do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['worm'] } });
    expect(known()).toEqual([expect.not.stringMatching(`^${version}$`), true]);
  });

  test('a pack that lacks something in play is refused, and the campaign keeps its own', () => {
    const { sledge: _gone, ...items } = TEST_PACK.items;
    const table = pair({ wanderers: [{ items: { sledge: 1 } }] });
    expect(table.refusal({ type: 'change-pack', pack: { ...TEST_PACK, items } })).toBe('pack-lacks');
    expect(table.state.pack).toBe(TEST_PACK);
    table.do({ type: 'change-pack', pack: { ...TEST_PACK, name: 'Ours' } });
    expect(table.journal(player(1)).at(-1)?.event).not.toHaveProperty('pack');
  });

  test("paint shows on the Guide's map at once, and on a player's when they see it", () => {
    const table = pair().do({ type: 'paint', places: [{ at: [0, 1], landmark: 'well', name: 'Старый колодец' }] });
    const map = (viewer: Viewer) => JSON.stringify(table.ask('map', { from: [0, 0], to: [1, 1] }, viewer));
    expect([map(GUIDE), map(player(1))].map((text) => text.includes('колодец'))).toEqual([true, false]);
    expect(table.day({ leg: 'north' }).states().thirst).toBe(0);
    expect(map(player(1))).toContain('колодец');
    expect(table.ask('map', { from: [0, 0], to: [5000, 1] })).toMatchObject({ refusal: { code: 'too-many' } });
  });

  test('notes are kept, changed and deleted', () => {
    const table = pair().do({ type: 'note', text: 'The well is poisoned.' });
    const id = table.state.notes[0]?.id;
    expect(table.do({ type: 'note', id, text: 'Or not.' }).ask('notes')).toEqual({
      ok: true,
      value: [{ id, text: 'Or not.' }],
    });
    expect(table.do({ type: 'note', id, text: '' }).state.notes).toEqual([]);
  });

  test('the Guide sees the game exactly as one player does', () => {
    const table = pair().day({ leg: 'north' });
    expect(table.ask('view-as', { wanderer: 'w2' })).toEqual({ ok: true, value: table.view(player(2)) });
  });
});

test('only the Guide gives a wanderer other names, and no two share one', () => {
  const table = new Table({ wanderers: [{}, {}] }).do({ type: 'describe', wanderer: 'w1', name: 'Ива' });
  const alias = (wanderer: string, ...aliases: string[]) => ({ type: 'describe', wanderer, aliases });
  expect(table.refusal(alias('w1', 'iva77'), player(1))).not.toBeNull();
  expect(table.do(alias('w1', 'iva77')).view().roster[0]?.aliases).toEqual(['iva77']);
  expect([table.refusal(alias('w2', 'IVA77')), table.refusal(alias('w2', 'Ива'))]).toEqual([
    'name-taken',
    'name-taken',
  ]);
  expect(table.do(alias('w1')).refusal(alias('w2', 'iva77'))).toBeNull();
});
