import { stageOf, stageOfRole } from '../../rules/states.ts';
import { fitsPast } from '../../rules/stories/tidings.ts';
import {
  type Conditions,
  type Counts,
  entryOf,
  type HardshipAnswer,
  hasProperty,
  type Item,
  isGear,
  isWindfall,
  type Pack,
  rulesetOf,
  type Situation,
  type Structure,
  WORKS,
  type Work,
} from '../../ruleset/index.ts';
import type { WandererView } from '../../view/types.ts';

export interface Thing {
  readonly part: 'items' | 'structures';
  readonly id: string;
}

/** A known recipe, or one step of a structure. */
export interface Making {
  readonly thing: Thing;
  readonly cost: Counts;
  readonly needs: Conditions;
}

/** One wanderer's lot, and all that they know how to make. */
export interface Maker {
  readonly me: WandererView;
  readonly pack: Pack;
  readonly now: Situation;
  readonly known: readonly Making[];
}

/** A second one of these would add nothing. */
const GEAR = { iron: 14, warm: 12, compass: 10, spyglass: 7 } as const;

const SUPPLIES = ['water', 'food', 'fuel', 'light', 'bandage', 'medicine'] as const;

/** Something that a thing would do for the wanderer, beyond what they have. A bonus replaces the one that `was`. */
export type Benefit =
  | { readonly kind: Work | 'weapon' | 'thrown'; readonly bonus: number; readonly was: number }
  | {
      readonly kind:
        | keyof typeof GEAR
        | (typeof SUPPLIES)[number]
        | 'keeps'
        | 'lamp'
        | 'carries'
        | 'walls'
        | 'guards'
        | 'spring';
    }
  | { readonly kind: 'eases'; readonly states: readonly string[] }
  | { readonly kind: 'yields'; readonly items: Counts }
  | { readonly kind: 'converts'; readonly from: string; readonly to: string }
  | { readonly kind: 'enables'; readonly things: readonly Thing[] };

export interface Purpose {
  readonly kind: keyof typeof PURPOSES;
  readonly id: string;
}

export interface Use {
  /** The announced hardship or chosen aim that calls for it, or for something that needs it. */
  readonly purpose: Purpose | null;
  readonly benefits: readonly Benefit[];
  /** For ranking only: a point of a weapon or a tool is 8. */
  readonly worth: number;
}

type Weighed = readonly [benefit: Benefit, worth: number] | false | undefined;

const URGENT = 40;
const PURPOSES = { hardship: 100, aim: 60, windfall: 30 } as const;

function heldBy({ pack, now }: Maker): Item[] {
  return Object.keys(now.items).flatMap((id) => entryOf(pack.items, id) ?? []);
}

function gearBenefits(item: Item, maker: Maker): Weighed[] {
  const held = heldBy(maker);
  const best = (of: (item: Item) => number | undefined): number => Math.max(0, ...held.map((each) => of(each) ?? 0));
  const betters = (kind: Work | 'weapon' | 'thrown', of: (item: Item) => number | undefined, point = 8): Weighed => {
    const [bonus, was] = [of(item) ?? 0, best(of)];
    return bonus > was && [{ kind, bonus, was }, point * (bonus - was)];
  };
  const { carries = 0 } = item;
  const laden = maker.me.load.stage > 0;
  return [
    betters('weapon', ({ weapon }) => weapon),
    ...WORKS.map((work) => betters(work, ({ tool }) => tool?.[work])),
    betters('thrown', ({ thrown }) => thrown, 1),
    ...(Object.keys(GEAR) as (keyof typeof GEAR)[]).map(
      (kind): Weighed => item[kind] && !held.some((each) => each[kind]) && [{ kind }, GEAR[kind]],
    ),
    item.light === 'lasting' && !held.some(({ light }) => light === 'lasting') && [{ kind: 'lamp' }, 7],
    // W7.7: carriers of different kinds add up, which matters only to one who is weighed down.
    carries > (laden ? 0 : best((each) => each.carries)) && [{ kind: 'carries' }, laden ? 20 : 4],
  ];
}

function supplyBenefits(item: Item, { cost }: Making, maker: Maker): Weighed[] {
  const { pack, now } = maker;
  const ruleset = rulesetOf(pack);
  const held = heldBy(maker);
  const ailing: Partial<Record<(typeof SUPPLIES)[number], number>> = {
    bandage: stageOfRole(ruleset, now.states, 'wounds'),
    medicine: stageOfRole(ruleset, now.states, 'disease'),
  };
  const states = Object.entries(item.changes ?? {}).flatMap(([id, by]) => (by < 0 && ruleset.states.get(id) ? id : []));
  const perishes = (id: string): boolean => !!now.items[id] && !!entryOf(pack.items, id)?.food?.spoilsInto;
  return [
    ...SUPPLIES.map((kind): Weighed => {
      const stocked = held.some((each) => hasProperty(each, kind)) || (kind === 'water' && now.water);
      return hasProperty(item, kind) && [{ kind }, stocked ? 1 : ailing[kind] ? URGENT : 5];
    }),
    item.food && !item.food.spoilsInto && Object.keys(cost).some(perishes) && [{ kind: 'keeps' }, 8],
    states.length > 0 && [{ kind: 'eases', states }, states.some((id) => stageOf(now.states, id) > 0) ? URGENT : 1],
  ];
}

function structureBenefits({ warm, walls, guards, water, yields, converts }: Structure, maker: Maker): Weighed[] {
  const { pack, now } = maker;
  const built = now.structures.flatMap((id) => entryOf(pack.structures, id) ?? []);
  const isNew = (trait: 'warm' | 'walls' | 'guards'): boolean => !built.some((each) => each[trait]);
  const needless = (id: string): boolean | undefined => now.water && entryOf(pack.items, id)?.water;
  return [
    warm && isNew('warm') && [{ kind: 'warm' }, heldBy(maker).some((item) => item.warm) ? 2 : GEAR.warm],
    walls && isNew('walls') && [{ kind: 'walls' }, 4],
    guards && isNew('guards') && [{ kind: 'guards' }, 10],
    water && !now.water && [{ kind: 'spring' }, 14],
    yields && [{ kind: 'yields', items: yields }, Object.keys(yields).every(needless) ? 2 : 12],
    converts && [{ kind: 'converts', from: converts.from, to: converts.to }, now.items[converts.from] ? 10 : 3],
  ];
}

/** Whether `thing` is among what is `asked` for and not yet at hand. */
function fills({ part, id }: Thing, asked: Conditions, maker: Maker): boolean {
  const { items = {}, structures = [], property } = asked;
  if (part === 'structures') return structures.includes(id) && !maker.now.structures.includes(id);
  const has = (item: Item | undefined): boolean => !!item && !!property && hasProperty(item, property);
  const short = (entryOf(items, id) ?? 0) > (maker.now.items[id] ?? 0);
  return short || (has(entryOf(maker.pack.items, id)) && !heldBy(maker).some(has));
}

function withItems(conditions: Conditions, items: Counts = {}): Conditions {
  return { ...conditions, items: { ...conditions.items, ...items } };
}

/** One who has all that a free answer asks for has nothing to make for that hardship. */
function isEquipped({ needs = {}, spend, food }: HardshipAnswer, readiness: string | undefined): boolean {
  const owned = readiness === 'orders' && Boolean(needs.items || needs.property || needs.structures);
  return !spend && !food && (readiness === 'ready' || owned);
}

/** What the announced hardships and the chosen aim's next step ask of the wanderer, the most pressing first. */
function callsOn({ me, pack, now }: Maker): (readonly [Purpose, Conditions])[] {
  const hardships = me.hardships.flatMap(({ hardship: id, from, to, answers: readiness }) => {
    const rule = entryOf(pack.hardships ?? {}, id);
    if (!rule || rule.answers.some((answer, index) => isEquipped(answer, readiness[index]))) return [];
    const days = to - Math.max(from, now.day) + 1;
    return rule.answers
      .filter((answer) => fitsPast(answer, now.flags))
      .map(({ needs = {}, spend = {} }) => {
        const spent = Object.fromEntries(Object.entries(spend).map(([item, count]) => [item, count * days]));
        return [{ kind: isWindfall(rule) ? 'windfall' : 'hardship', id }, withItems(needs, spent)] as const;
      });
  });
  const aims = me.aims.flatMap(({ id, steps, chosen, reached }) => {
    const next = chosen && !reached && entryOf(pack.aims, id)?.steps[steps.indexOf(false)];
    return next ? [[{ kind: 'aim', id }, withItems(next.when, next.wants)] as const] : [];
  });
  return [...hardships, ...aims].sort(([one], [other]) => PURPOSES[other.kind] - PURPOSES[one.kind]);
}

/** What a thing would do for this wanderer. Null for gear that they hold, or have bettered and no call for. */
export function useOf(making: Making, maker: Maker): Use | null {
  const { thing } = making;
  const { pack, now, known } = maker;
  const item = thing.part === 'items' ? entryOf(pack.items, thing.id) : undefined;
  const structure = thing.part === 'structures' ? entryOf(pack.structures, thing.id) : undefined;
  const gear = item && isGear(item);
  if (gear && now.items[thing.id]) return null;
  const enabled = known
    .filter(({ needs, cost }) => fills(thing, withItems(needs, cost), maker))
    .map((one) => one.thing);
  const [call] = callsOn(maker).flatMap(([purpose, asked]) => {
    const through = fills(thing, asked, maker) ? [] : enabled.filter((other) => fills(other, asked, maker));
    return fills(thing, asked, maker) || through.length > 0 ? { purpose, through } : [];
  });
  const own = [
    ...(item ? (gear ? gearBenefits(item, maker) : supplyBenefits(item, making, maker)) : []),
    ...(structure ? structureBenefits(structure, maker) : []),
  ].filter((weighed) => !!weighed);
  if (gear && !call && own.length === 0) return null;
  const things = call?.through.length ? call.through : own.length === 0 ? enabled : [];
  const benefits = [
    ...own.map(([benefit]) => benefit),
    ...(things.length > 0 ? [{ kind: 'enables', things } as const] : []),
  ];
  // A structure stays behind, so it is worth less to one who is only passing.
  const worth =
    Math.max(
      1,
      own.reduce((sum, [, each]) => sum + each, 0),
    ) / (structure && !now.shelter ? 3 : 1);
  const called = call ? PURPOSES[call.purpose.kind] / (call.through.length > 0 ? 2 : 1) : 0;
  return { purpose: call?.purpose ?? null, benefits, worth: worth + called };
}
