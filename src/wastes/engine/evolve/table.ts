import { amended } from '../../model/amendment.ts';
import type { WastesState } from '../../model/campaign.ts';
import type { EventOf, TableFacts } from '../../model/events.ts';
import { EMPTY_HOUSE } from '../../model/house.ts';
import { recordWith, worldWith } from './copies.ts';
import { upserted, without, withoutId } from './parts.ts';

/** An older edit is found where it lies in the log, in the chapter of its post. */
const KEPT_EDITS = 200;

/** A campaign before its first dawn. */
export function blankState({ seed, land, pack, settings, guided }: TableFacts['founded']): WastesState {
  return {
    seed,
    land,
    pack,
    house: EMPTY_HOUSE,
    packVersion: 0,
    settings,
    guided,
    roster: [],
    orders: {},
    painted: {},
    plans: [],
    inventions: [],
    notes: [],
    edits: [],
    hidden: [],
    world: {
      day: 1,
      hour: 'dawn',
      coldNight: false,
      today: null,
      wanderers: {},
      sites: {},
      maps: {},
      settlers: [],
      prompts: [],
      battles: [],
      tellings: [],
      annals: {},
      milestones: [],
      met: [],
      counters: {},
      ending: null,
    },
    draft: null,
    checkpoint: null,
    undone: [],
    circles: {},
    publishedAt: 0,
    narrated: null,
    held: false,
    paused: false,
    dueAt: null,
    clockFrom: 0,
    serial: 0,
  };
}

/** A day that begins can be taken back, and the one before it no longer can. */
export function markDayStart(state: WastesState, seq: number): Partial<WastesState> {
  const { day } = state.world;
  return {
    checkpoint: { world: state.world, seq },
    orders: { [day]: state.orders[day] ?? {}, [day + 1]: state.orders[day + 1] ?? {} },
    plans: state.plans.filter((plan) => plan.day >= day),
    held: false,
    dueAt: null,
  };
}

function takeBack(state: WastesState, { discarded }: EventOf<'taken-back'>, seq: number): Partial<WastesState> {
  const { checkpoint, draft, undone, publishedAt } = state;
  if (!checkpoint) return {};
  const stretch = { from: checkpoint.seq, to: seq, unseenFrom: draft?.seq ?? seq };
  return {
    world: checkpoint.world,
    undone: [...undone, discarded ? { ...stretch, discardedFrom: publishedAt } : stretch],
    narrated: discarded ? null : state.narrated,
    checkpoint: null,
    // The answers that were given for the silent before the day began still stand, and are still unpublished.
    draft: draft && draft.seq < checkpoint.seq - 1 ? draft : null,
    held: true,
    dueAt: null,
  };
}

type TableFolds = {
  readonly [Type in keyof TableFacts]: (state: WastesState, event: EventOf<Type>, seq: number) => Partial<WastesState>;
};

export const TABLE_FOLDS: TableFolds = {
  founded: (_state, event) => blankState(event),
  joined: ({ roster }, { person }) => ({ roster: [...roster, person] }),
  'person-changed': ({ roster }, { wanderer, changes }) => ({
    roster: roster.map((person) => (person.id === wanderer ? { ...person, ...changes } : person)),
  }),
  ordered: ({ orders }, { day, wanderer, sheet }) => ({
    orders: recordWith(
      orders,
      String(day),
      sheet ? recordWith(orders[day] ?? {}, wanderer, sheet) : without(orders[day] ?? {}, wanderer),
    ),
  }),
  configured: (_state, { settings }) => ({ settings }),
  'guide-changed': ({ held }, { guided }) => ({ guided, held: held && guided }),
  paused: (_state, { paused, now }) => ({ paused, clockFrom: now, dueAt: null }),
  'deadline-set': (_state, { dueAt }) => ({ dueAt }),
  'clock-put-back': ({ world, clockFrom }, { now }) => ({
    clockFrom: Math.min(clockFrom, now),
    world: worldWith(world, {
      prompts: world.prompts.map((prompt) => ({ ...prompt, openedAt: Math.min(prompt.openedAt, now) })),
    }),
  }),
  'draft-opened': ({ world, pack, house, painted, inventions }, _event, seq) => ({
    draft: { world, seq, pack, house, painted, inventions },
  }),
  published: (_state, { now }, seq) => ({ draft: null, publishedAt: seq, narrated: null, clockFrom: now }),
  'taken-back': takeBack,
  posted: ({ narrated }, { draft }, seq) =>
    draft ? { narrated: { posts: (narrated?.posts ?? 0) + 1, from: narrated?.from ?? seq } } : {},
  'post-edited': ({ edits }, { post: id, text }) => ({
    edits: [...withoutId(edits, id), { id, text }].slice(-KEPT_EDITS),
  }),
  'post-hidden': (state, { post, hidden }) => ({
    hidden: [...state.hidden.filter((id) => id !== post), ...(hidden ? [post] : [])],
  }),
  painted: ({ painted }, { places }) => ({ painted: { ...painted, ...places } }),
  planned: ({ plans }, { plan }) => ({ plans: [...plans, plan] }),
  unplanned: ({ plans }, { plan }) => ({ plans: withoutId(plans, plan) }),
  noted: ({ notes }, { note }) => ({ notes: note.text ? upserted(notes, note) : withoutId(notes, note.id) }),
  made: ({ house, packVersion }, { making: { part, id, entry } }) => ({
    house: { ...house, [part]: { ...house[part], [id]: entry } },
    packVersion: packVersion + 1,
  }),
  unmade: ({ house, packVersion }, { part, id }) => ({
    house: { ...house, [part]: without<unknown>(house[part], id) },
    packVersion: packVersion + 1,
  }),
  'flag-named': ({ house, packVersion }, { flag, name }) => ({
    house: { ...house, flags: { ...house.flags, [flag]: { name } } },
    packVersion: packVersion + 1,
  }),
  amended: ({ house, packVersion }, { amendment }) => ({
    house: amended(house, amendment),
    packVersion: packVersion + 1,
  }),
  'numbers-set': ({ house, packVersion }, { rules }) => ({ house: { ...house, rules }, packVersion: packVersion + 1 }),
  'pack-changed': (state, { pack = state.pack }) => ({ pack, packVersion: state.packVersion + 1 }),
  'invention-asked': ({ inventions }, { invention }) => ({ inventions: [...inventions, invention] }),
  'invention-judged': ({ inventions }, { invention }) => ({ inventions: withoutId(inventions, invention) }),
};
