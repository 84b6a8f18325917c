import type { Annals, Stages, Wanderer, WandererId, World } from '../../model/campaign.ts';
import { type EventOf, isSlot } from '../../model/events.ts';
import { keyOf } from '../../model/grid.ts';
import { recordWith, worldWith } from './copies.ts';
import { type Folds, unchanged, withAnnals, withBody, withMilestone, without, withTurn } from './parts.ts';

const WELL: Stages = { fatigue: 0, thirst: 0, hunger: 0, cold: 0, disease: 0, wounds: 0 };

/** All that a wanderer does not carry from one life into the next. */
const UNBURDENED = { out: false, owes: [], strains: [], risk: 0, sortie: null } as const satisfies Partial<Wanderer>;

export const BLANK_ANNALS: Annals = {
  told: {},
  lastStory: null,
  lastBattle: null,
  lastDisaster: null,
  felled: {},
  deeds: [],
  legs: 0,
  deaths: 0,
  fatesSpent: 0,
};

const GRAVE_WOUNDS = 3;

function arrive(world: World, { wanderer: id, at, fate, day, outfit }: EventOf<'arrived'>): World {
  const body: Wanderer = {
    id,
    at,
    began: { at, day },
    home: null,
    death: null,
    states: WELL,
    items: [],
    fate,
    scouted: [],
    route: null,
    loadStage: null,
    recipes: [],
    extraSettlerActions: 0,
    flags: {},
    ...UNBURDENED,
  };
  return withMilestone(
    worldWith(world, {
      wanderers: { ...world.wanderers, [id]: body },
      annals: { ...world.annals, [id]: outfit ? { ...BLANK_ANNALS, outfit } : BLANK_ANNALS },
    }),
    { kind: 'arrived', day, wanderer: id },
  );
}

function mark(world: World, event: EventOf<'marked'>): World {
  const { wanderer, marks } = event;
  const next = withBody(world, wanderer, marks);
  if (!marks.owes) return next;
  const owed = world.annals[wanderer]?.owesInPrivate === true && Boolean(world.wanderers[wanderer]?.owes.length);
  const owesInPrivate = marks.owes.length > 0 && (owed || event.private === true);
  return owesInPrivate || world.annals[wanderer]?.owesInPrivate ? withAnnals(next, wanderer, { owesInPrivate }) : next;
}

function afterDisaster(world: World, id: WandererId): World {
  return withAnnals(world, id, { lastDisaster: world.day });
}

function changeState(world: World, { wanderer, state, from, to }: EventOf<'state-changed'>): World {
  if (from === to) return world;
  const next = withBody(world, wanderer, ({ states }) => ({ states: recordWith(states, state, to) }));
  return state === 'wounds' && to > from && to >= GRAVE_WOUNDS ? afterDisaster(next, wanderer) : next;
}

function act(world: World, { wanderer, slot, deed }: EventOf<'acted'>): World {
  if (!isSlot(slot)) return world;
  return withTurn(world, wanderer, ({ did, woken }) => ({
    did: recordWith(did, slot, deed),
    woken: woken || (did[slot] === 'sleep' && deed === 'fight'),
  }));
}

function move(world: World, { wanderer, from, to, cause, direction, day, watered }: EventOf<'moved'>): World {
  const there = withBody(world, wanderer, { at: to });
  const next = watered ? withTurn(there, wanderer, () => ({ watered })) : there;
  const lastStep = direction && { day, to, direction };
  if (cause === 'road')
    return withAnnals(next, wanderer, ({ roadPlaces = 0 }) => ({ roadPlaces: roadPlaces + 1, lastStep }));
  if (cause !== 'leg') return next;
  return withTurn(
    withAnnals(next, wanderer, ({ legs }) => ({ legs: legs + 1, lastStep })),
    wanderer,
    ({ journey }) => ({ journey: journey && { from, left: journey.left - 1, walked: journey.walked + 1 } }),
  );
}

function see(world: World, { wanderer, places, day }: EventOf<'seen'>): World {
  const map = { ...world.maps[wanderer] };
  let next = world;
  for (const place of places) {
    const key = keyOf(place.at);
    if (place.visited && place.name && !map[key]?.visited) {
      next = withMilestone(next, { kind: 'landmark', day, wanderer, text: place.name });
    }
    map[key] = place;
  }
  return worldWith(next, { maps: { ...world.maps, [wanderer]: map } });
}

function spendFate(world: World, { wanderer, use, returnsOn }: EventOf<'fate-spent'>): World {
  return withBody(
    withAnnals(world, wanderer, ({ fatesSpent }) => ({ fatesSpent: fatesSpent + 1 })),
    wanderer,
    ({ fate, death, extraSettlerActions }) => ({
      fate: fate - 1,
      death: death && returnsOn !== undefined ? { ...death, returnsOn } : death,
      extraSettlerActions: extraSettlerActions + (use === 'settlers' ? 1 : 0),
    }),
  );
}

export const WANDERER_FOLDS: Folds<
  | 'arrived'
  | 'departed'
  | 'marked'
  | 'acted'
  | 'recipe-learnt'
  | 'reputation-changed'
  | 'home-chosen'
  | 'risk-checked'
  | 'strained'
  | 'state-changed'
  | 'death-die'
  | 'knocked-out'
  | 'died'
  | 'reborn'
  | 'journey-set'
  | 'moved'
  | 'destination-ended'
  | 'seen'
  | 'fate-spent'
  | 'fate-changed'
  | 'deed-weighed'
  | 'aim-reached'
  | 'hardship-announced'
  | 'hardship-called-off'
  | 'hardship-met'
  | 'rumour-heard'
  | 'opportunities-shown'
  | 'meal'
> = {
  arrived: arrive,
  departed: (world, { wanderer }) =>
    worldWith(world, { wanderers: without(world.wanderers, wanderer), maps: without(world.maps, wanderer) }),
  marked: mark,
  acted: act,
  'recipe-learnt': (world, { wanderer, recipe }) =>
    withBody(world, wanderer, ({ recipes }) => ({ recipes: [...recipes, recipe] })),
  'reputation-changed': (world, { wanderer, to }) => withBody(world, wanderer, { reputation: to }),
  'home-chosen': (world, { wanderer, at }) => withBody(world, wanderer, { home: at }),
  meal: unchanged,
  'risk-checked': (world, { wanderer }) => withBody(world, wanderer, { risk: 0 }),
  strained: (world, { wanderer, strain }) =>
    withBody(world, wanderer, ({ strains }) => ({ strains: [...strains, strain] })),
  'state-changed': changeState,
  'death-die': (world, { wanderer }) => afterDisaster(world, wanderer),
  'knocked-out': (world, { wanderer }) => withBody(world, wanderer, { out: true }),
  died: (world, { wanderer, cause, day }) =>
    withMilestone(
      withAnnals(
        withBody(world, wanderer, { ...UNBURDENED, death: { day, cause, returnsOn: null } }),
        wanderer,
        ({ deaths }) => ({ deaths: deaths + 1 }),
      ),
      { kind: 'died', day, wanderer, cause },
    ),
  reborn: (world, { wanderer, at, by, day }) =>
    withMilestone(withBody(world, wanderer, { at, death: null, ...(by === 'fate' && { states: WELL }) }), {
      kind: 'reborn',
      day,
      wanderer,
    }),
  'journey-set': (world, { wanderer, left }) =>
    withTurn(world, wanderer, ({ journey }) => {
      const from = journey?.from ?? world.wanderers[wanderer]?.at;
      return from ? { journey: { from, left, walked: journey?.walked ?? 0 } } : {};
    }),
  moved: move,
  'destination-ended': (world, { wanderer, destination, why }) =>
    withBody(world, wanderer, { route: { id: destination, passed: null, short: why !== 'arrived' } }),
  seen: see,
  'fate-spent': spendFate,
  'fate-changed': (world, { wanderer, to, deed, day }) => {
    const next = withBody(world, wanderer, { fate: to });
    return deed === undefined ? next : withMilestone(next, { kind: 'deed', day, wanderer, text: deed });
  },
  'deed-weighed': (world, { wanderer, deed }) =>
    withAnnals(world, wanderer, ({ deeds }) => ({ deeds: [...deeds, deed] })),
  'hardship-announced': (world, { wanderer, omen }) =>
    withAnnals(world, wanderer, ({ omens = [] }) => ({
      omens: [...omens.filter(({ hardship }) => hardship !== omen.hardship), omen],
    })),
  'hardship-called-off': (world, { wanderer, hardship }) =>
    withAnnals(world, wanderer, ({ omens = [] }) => ({ omens: omens.filter((omen) => omen.hardship !== hardship) })),
  'hardship-met': (world, { wanderer, hardship, answer }) =>
    withAnnals(world, wanderer, ({ omens = [] }) => ({
      omens: omens.map((omen) => (omen.hardship === hardship ? { ...omen, taken: answer } : omen)),
    })),
  'rumour-heard': (world, { wanderer, place, day }) =>
    withAnnals(world, wanderer, ({ rumours = [] }) => ({ rumours: [...rumours, place.at], lastRumour: day })),
  'opportunities-shown': (world, { wanderer, opportunities: shown, day }) =>
    withAnnals(world, wanderer, ({ opportunities }) => ({
      opportunities: { ...opportunities, ...Object.fromEntries(shown.map((id) => [id, day])) },
    })),
  'aim-reached': (world, { wanderer, aim, day }) => withMilestone(world, { kind: 'aim', day, wanderer, aim }),
};
