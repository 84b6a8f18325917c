import { type Action, SLOTS, type Slot } from '../../../wastes/model/orders.ts';
import { type Finding, type Found, found } from '../model/findings.ts';
import type { When } from '../model/meaning.ts';
import type { QuestionCode } from '../model/types.ts';

export type Ask = (code: QuestionCode, ...about: Finding[]) => void;

type Ordered = Found<'action'>;

/** The three slots, as a post fills them. */
export interface Day {
  readonly slots: ReadonlyMap<Slot, Ordered>;
  /** Lighting a fire that shares its slot with another Action, and so is wood put on by W5.1. */
  readonly lightings: readonly (readonly [Slot, Ordered])[];
  /** Every Action came with its time or its number. */
  readonly pinned: boolean;
}

const SLOTS_OF: Readonly<Record<When, readonly Slot[]>> = {
  morning: ['morning'],
  day: ['day'],
  night: ['night'],
  evening: ['night'],
  bedtime: ['night'],
  'all-day': ['morning', 'day'],
};

export function slotsOf(whens: readonly When[]): Slot[] {
  return [...new Set(whens.flatMap((when) => SLOTS_OF[when]))];
}

export function isLate(whens: readonly When[]): boolean {
  return whens.includes('evening') || whens.includes('bedtime');
}

function sameAction(one: Action, other: Action): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A list may number meals too. Its numbers are the slots when they can be, and else its three Actions are. */
function slotsByRank(findings: readonly Finding[]): ReadonlyMap<number, Slot> {
  const ranksOf = (list: readonly Finding[]): number[] =>
    [...new Set(list.flatMap(({ rank }) => rank ?? []))].sort((one, other) => one - other);
  const acting = ranksOf(found(findings, 'action'));
  const supplying = ranksOf(findings.filter(({ kind }) => ['meal', 'fire', 'usual', 'settler'].includes(kind)));
  const areSlots = supplying.every((rank) => acting.includes(rank) || rank > (acting.at(-1) ?? 0));
  const ranks = areSlots ? [1, 2, 3] : acting.length >= SLOTS.length ? acting : [];
  return new Map(SLOTS.flatMap((slot, index) => (ranks[index] === undefined ? [] : [[ranks[index], slot] as const])));
}

class DayPlanner implements Day {
  readonly slots = new Map<Slot, Ordered>();
  readonly lightings: [Slot, Ordered][] = [];
  pinned = true;
  private readonly ask: Ask;

  constructor(ask: Ask) {
    this.ask = ask;
  }

  put(slot: Slot, order: Ordered): void {
    const there = this.slots.get(slot);
    if (!there) this.slots.set(slot, order);
    else if (sameAction(there.action, order.action) && order.sequence !== 'next') return;
    else if ((there.action.id === 'kindle') === (order.action.id === 'kindle')) this.ask('slot-taken', there, order);
    else {
      const [lighting, other] = order.action.id === 'kindle' ? [order, there] : [there, order];
      this.slots.set(slot, other);
      this.lightings.push([slot, lighting]);
    }
  }

  pin(order: Ordered, slots: readonly Slot[]): void {
    if (order.times !== 1 && order.times !== slots.length) this.ask('which-slot', order);
    else for (const slot of slots) this.put(slot, order);
  }

  /** The evening is no slot: it is whichever of the day and the night the post leaves for it. */
  pinLate(order: Ordered): void {
    const { id } = order.action;
    const [day, night] = [this.slots.get('day'), this.slots.get('night')];
    const sharesEvening = night !== undefined && isLate(night.whens);
    if (id === 'sleep' || (id === 'kindle' && (day || sharesEvening || order.whens.includes('bedtime')))) {
      if (id === 'kindle' && order.whens.includes('bedtime') && !night) this.lightings.push(['night', order]);
      else this.pin(order, ['night']);
    } else if (day && night) this.ask('too-many-actions', order);
    else if (id === 'kindle' || !night || sharesEvening) this.ask('which-slot', order);
    else this.pin(order, ['day']);
  }

  /** An Action with no time follows the one before it. */
  follow(order: Ordered, orders: readonly Ordered[]): void {
    const at = orders.indexOf(order);
    const placed = [...this.slots.values()];
    const isRetold = this.pinned && placed.length === SLOTS.length && !order.sequence && order.times === 1;
    if (
      isRetold &&
      placed.some(
        ({ action }) => action.id === order.action.id && (!order.action.target || sameAction(action, order.action)),
      )
    )
      return;
    this.pinned = false;
    const from = SLOTS.findLastIndex((slot) => this.slots.get(slot) === orders[at - 1] && at > 0) + 1;
    const wanted = SLOTS.slice(from, from + order.times);
    const fits = wanted.length === order.times && wanted.every((slot) => !this.slots.has(slot));
    if (placed.length + order.times > SLOTS.length) this.ask('too-many-actions', order);
    else if (!fits || (order.sequence === 'first' && at > 0)) this.ask('which-slot', order);
    // «Охочусь и сплю» may mean the night's sleep as well as the day's.
    else if (order.action.id === 'sleep' && at === orders.length - 1 && !wanted.includes('night'))
      this.ask('which-slot', order);
    else for (const slot of wanted) this.slots.set(slot, order);
  }
}

export function dayOf(findings: readonly Finding[], ask: Ask): Day {
  const orders = found(findings, 'action');
  const ranks = new Set(orders.flatMap(({ rank }) => rank ?? []));
  // Markdown numbers every item 1, and lets the page count.
  const isRanked = (order: Ordered): boolean =>
    order.rank !== undefined && (ranks.size > 1 || orders.length < SLOTS.length);
  const byRank = slotsByRank(findings);
  const day = new DayPlanner(ask);
  const late = orders.filter(({ whens }) => isLate(whens));
  const loose = orders.filter((order) => order.whens.length === 0 && !isRanked(order));
  for (const order of orders.filter((each) => !late.includes(each) && !loose.includes(each))) {
    const slot = byRank.get(order.rank ?? 0);
    if (order.whens.length > 0) day.pin(order, slotsOf(order.whens));
    else if (slot) day.pin(order, SLOTS.slice(SLOTS.indexOf(slot)).slice(0, order.times));
    else ask(byRank.size === SLOTS.length ? 'too-many-actions' : 'which-slot', order);
  }
  const isSleep = ({ action }: Ordered): number => Number(action.id === 'sleep');
  for (const order of late.toSorted((one, other) => isSleep(other) - isSleep(one))) {
    const slot = isRanked(order) && order.action.id !== 'kindle' ? byRank.get(order.rank ?? 0) : undefined;
    const isThird =
      order.whens.length === 1 &&
      order.whens[0] === 'evening' &&
      day.slots.has('day') &&
      !day.slots.has('night') &&
      day.slots.has('morning');
    if (order.whens.length > 1) ask('which-slot', order);
    else if (slot || isThird) day.pin(order, [slot ?? 'night']);
    else day.pinLate(order);
  }
  for (const order of loose) day.follow(order, orders);
  return day;
}
