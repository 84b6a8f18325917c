import { keyOf } from '../../wastes/model/grid.ts';
import type { MovingIn } from '../../wastes/model/setup.ts';
import { type Counts, WEIGHT_UNIT } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import type { Belongings, Party, PartyPlace, StrangeThing } from './types.ts';

/** What a strange thing is: one of the pack's items, a new item, or nothing. */
export type Verdict = { readonly item: string } | 'make' | 'drop';

export interface Answers {
  readonly day?: number | undefined;
  /** By the thing's key. */
  readonly things: Readonly<Record<string, Verdict>>;
  /** Whether a Place has a Shelter, by its key, where the Guide says otherwise than the table. */
  readonly shelters: Readonly<Record<string, boolean>>;
}

/** As a knife weighs. The Workshop changes it. */
const NEW_THINGS_WEIGHT = WEIGHT_UNIT / 5;

/** A thing that resembles nothing is made unless the Guide says otherwise. One that does waits for their word. */
export function verdictOn({ key, maybe }: StrangeThing, { things }: Answers): Verdict | undefined {
  if (Object.hasOwn(things, key)) return things[key];
  return maybe.length === 0 ? 'make' : undefined;
}

export function hasShelter({ at, shelter }: PartyPlace, { shelters }: Answers): boolean {
  return shelters[keyOf(at)] ?? shelter;
}

/** What the game is told of a table and the answers about it. Undefined while a thing waits for its answer. */
export function movingInOf(party: Party, answers: Answers, newId: () => string): MovingIn | undefined {
  const ids = new Map<string, string>();
  const things: MovingIn['things'] = {};
  for (const thing of party.strangeThings) {
    const verdict = verdictOn(thing, answers);
    if (!verdict) return undefined;
    if (verdict === 'drop') continue;
    const id = verdict === 'make' ? newId() : verdict.item;
    if (verdict === 'make') things[id] = { name: thing.name, weight: NEW_THINGS_WEIGHT };
    ids.set(thing.key, id);
  }
  const countsOf = ({ items, unknown }: Belongings): Counts => {
    const counts = { ...items };
    for (const { key, count } of unknown) {
      const id = ids.get(key);
      if (id) counts[id] = (counts[id] ?? 0) + count;
    }
    return counts;
  };
  const shelters = party.places.filter((place) => hasShelter(place, answers));
  // Where the table says nothing of homes, a party with one Shelter lives in it.
  const common = shelters.length === 1 ? shelters[0]?.at : undefined;
  return {
    day: answers.day ?? party.day ?? 1,
    things,
    places: party.places.map((place) => ({
      at: place.at,
      ...(place.name && { name: place.name }),
      shelter: shelters.includes(place),
      items: countsOf(place),
    })),
    wanderers: party.wanderers.map((member) => {
      const { name, gender, about, at, fate, states, dead, remarks, home = common } = member;
      const hasHome = home && shelters.some((place) => keyOf(place.at) === keyOf(home));
      return {
        ...{ name, gender, about, dead },
        outfit: { at, fate, states, items: countsOf(member) },
        ...(hasHome && { home }),
        note: remarks.join('\n').slice(0, LIMITS.prose),
      };
    }),
  };
}
