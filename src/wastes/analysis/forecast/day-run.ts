import type { Dice } from '../../../dice/dice.ts';
import type { Deed, FirePhase, Wanderer, WandererId, WastesState, World } from '../../model/campaign.ts';
import type { WastesEvent } from '../../model/events.ts';
import { keyOf } from '../../model/grid.ts';
import { SLOTS } from '../../model/orders.ts';
import { after, rehearse, withoutBattleDice } from './rehearsal.ts';

/** One wanderer's day, under one fall of the dice. */
export interface DayRun {
  readonly before: Wanderer;
  readonly body: Wanderer;
  /** The state just after their meal, while even one who is to die that night still has their things. */
  readonly fed: WastesState;
  /** The state as the day ended. */
  readonly ended: WastesState;
  readonly events: readonly WastesEvent[];
  /** The events that name the wanderer. */
  readonly own: readonly WastesEvent[];
  /** From the day's end to the next day's orders. */
  readonly dawn: readonly WastesEvent[];
  readonly did: readonly Deed[] | null;
  readonly fire: readonly FirePhase[];
}

function bodyIn(world: World, wanderer: WandererId): Wanderer {
  const body = world.wanderers[wanderer];
  if (!body) throw new Error(`The forecast has lost the wanderer ${wanderer}`);
  return body;
}

export function dayRunOf(
  state: WastesState,
  wanderer: WandererId,
  { fed, ended, events, dawn }: Pick<DayRun, 'fed' | 'ended' | 'events' | 'dawn'>,
): DayRun {
  const turn = ended.world.today?.turns[wanderer];
  const fire = SLOTS.map((slot): FirePhase => {
    const burned = events.find(
      (event) => event.type === 'fire-burned' && event.slot === slot && event.by.includes(wanderer),
    );
    return burned?.type === 'fire-burned' ? burned.phase : 'out';
  });
  return {
    before: bodyIn(state.world, wanderer),
    body: bodyIn(ended.world, wanderer),
    fed,
    ended,
    events,
    own: events.filter((event) => 'wanderer' in event && event.wanderer === wanderer),
    dawn,
    did: turn?.journey ? null : SLOTS.flatMap((slot) => turn?.did[slot] ?? []),
    fire,
  };
}

export function isMealOf(event: WastesEvent, wanderer: WandererId): boolean {
  return event.type === 'meal' && event.wanderer === wanderer;
}

/** Reads a day from its events, which may be a real day's as well as a rehearsal's. */
export function readDay(state: WastesState, decided: readonly WastesEvent[], wanderer: WandererId): DayRun {
  const end = decided.findIndex((event) => event.type === 'day-ended');
  const events = decided.slice(0, end);
  const meal = events.findIndex((event) => isMealOf(event, wanderer)) + 1;
  const fed = after(state, events.slice(0, meal));
  return dayRunOf(state, wanderer, { fed, ended: after(fed, events.slice(meal)), events, dawn: decided.slice(end) });
}

export function runDay(state: WastesState, wanderer: WandererId, dice: Dice): DayRun {
  const decided = rehearse(state, { type: 'resolve-day', force: true }, withoutBattleDice(dice));
  if (!decided.ok) throw new Error(`The forecast's day was refused: ${decided.refusal.code}`);
  return readDay(state, decided.value, wanderer);
}

/** Units of each item in the pack, and in the store of the Place where the day began. */
export function atHand(world: World, body: Wanderer, began: Wanderer): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { item, count } of [...body.items, ...(world.sites[keyOf(began.at)]?.store ?? [])]) {
    counts.set(item, (counts.get(item) ?? 0) + count);
  }
  return counts;
}
