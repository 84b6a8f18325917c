import type { Dice } from '../../../dice/dice.ts';
import { forceStep } from '../../day/flow.ts';
import { beginDay, STEPS } from '../../day/steps.ts';
import { Decision } from '../../engine/decision.ts';
import type { Stock, WandererId, WastesState, World } from '../../model/campaign.ts';
import type { WastesEvent } from '../../model/events.ts';
import { type DayRun, dayRunOf, isMealOf, runDay } from './day-run.ts';
import { chanceOf, given, listAll, type Outcome, sample, tidy } from './outcomes.ts';
import { NO_DICE } from './practice-dice.ts';
import { rehearsalContext, withoutBattleDice } from './rehearsal.ts';

/** The ways that a day can end. */
export interface Endings {
  /** Given that no Battle begins, unless one is certain. */
  readonly runs: readonly Outcome<DayRun>[];
  /** The probability of a Battle. */
  readonly battle: number;
  /** False when there were too many, and these are a sample. */
  readonly exact: boolean;
}

/** A forecast follows each tap on the order sheet. Either of these is a few tenths of a second on a laptop. */
const MOST_WAYS_A_STEP = 2000;
const SAMPLE_SIZE = 800;

/** A day that has been played up to some step. */
interface DaySoFar extends Pick<DayRun, 'fed' | 'events'> {
  readonly state: WastesState;
}

type Days = readonly Outcome<DaySoFar>[];

const fought = ({ events }: Pick<DaySoFar, 'events'>): boolean => events.some(({ type }) => type === 'battle-began');

/**
 * What the forecast may read in an event. It leaves out only what is known not to matter: the faces of the dice, and
 * how the things that are now at hand were come by.
 */
function gistOf(event: WastesEvent): string {
  if (event.type === 'items-moved' || event.type === 'worn' || event.type === 'step-reached') return '';
  if (event.type === 'worked') return `${event.wanderer} ${event.settler ? 'had work done' : 'worked'} ${event.found}`;
  return JSON.stringify(event.rolls ? { ...event, rolls: null } : event);
}

const stockName = (stock: Stock): string[] => stock.map(({ item, got, count }) => `${item} ${got} ${count}`).sort();

/** The order in which things were got is no difference. The maps are long, and follow from the `seen` events. */
function worldName({ wanderers, sites, maps: _maps, counters: _counters, ...rest }: World): string {
  return JSON.stringify([
    rest,
    Object.values(wanderers).map((body) => ({ ...body, items: stockName(body.items) })),
    Object.values(sites).map((site) => ({ ...site, store: stockName(site.store) })),
  ]);
}

/** Days with one world and one gist go on alike and are read alike. */
function merged(days: Days): Days {
  const distinct = new Map<string, Outcome<DaySoFar>>();
  // Days share their earlier events, so each is read once, and stands in a name as a number.
  const gists = new Map<string, number>([['', 0]]);
  const numbers = new Map<WastesEvent, number>();
  const numberOf = (event: WastesEvent): number => {
    let number = numbers.get(event);
    if (number === undefined) {
      const gist = gistOf(event);
      number = gists.get(gist) ?? gists.size;
      gists.set(gist, number);
      numbers.set(event, number);
    }
    return number;
  };
  for (const day of days) {
    const { state, events } = day.value;
    const name = `${events.map(numberOf).filter(Boolean).sort()} ${worldName(state.world)}`;
    const same = distinct.get(name);
    distinct.set(name, same ? { value: same.value, probability: same.probability + day.probability } : day);
  }
  return [...distinct.values()];
}

/** Every way that these days get through one step, less those that halt. Null if too many. */
function advanced<Value>(
  days: Days,
  step: number,
  halts: (d: Decision) => boolean,
  read: (day: DaySoFar, d: Decision) => Value,
): Outcome<Value>[] | null {
  const next: Outcome<Value>[] = [];
  let tried = 0;
  for (const { value: day, probability } of days) {
    const play = (dice: Dice): Decision => {
      const d = new Decision(day.state, rehearsalContext(withoutBattleDice(dice)));
      forceStep(d, step, halts);
      return d;
    };
    const ways = listAll(play, MOST_WAYS_A_STEP - tried);
    if (!ways) return null;
    tried += ways.length;
    for (const way of ways)
      if (!halts(way.value)) next.push({ value: read(day, way.value), probability: probability * way.probability });
  }
  return next;
}

/** Advances a weighted set of days step by step, merging those that have become equal. */
function everyEnding(state: WastesState, id: WandererId, halts: (d: Decision) => boolean): Outcome<DayRun>[] | null {
  const dawn = new Decision(state, rehearsalContext(NO_DICE));
  beginDay(dawn);
  const goOn = (day: DaySoFar, d: Decision): DaySoFar => ({
    state: d.state,
    events: d.events.length > 0 ? day.events.concat(d.events) : day.events,
    fed: d.events.some((event) => isMealOf(event, id)) ? d.state : day.fed,
  });
  let days: Days = [{ value: { state: dawn.state, events: dawn.events, fed: state }, probability: 1 }];
  const last = STEPS.length - 1;
  for (let step = 0; step < last; step++) {
    const next = advanced(days, step, halts, goOn);
    if (!next) return null;
    // What is left after the meal is read too, so from dusk on equal worlds are no longer enough.
    days = next.length > days.length && STEPS[step]?.hour !== 'dusk' ? merged(next) : next;
  }
  return advanced(days, last, halts, ({ state: ended, fed, events }, d) =>
    dayRunOf(state, id, { fed, ended, events, dawn: d.events }),
  );
}

/** From whole days, with a Battle or without. */
export function endingsAmong(days: readonly Outcome<DayRun>[], exact: boolean): Endings {
  const peaceful = given(days, (run) => !fought(run));
  return { runs: peaceful.length > 0 ? peaceful : days, battle: chanceOf(days, fought), exact };
}

export function endingsOf(state: WastesState, wanderer: WandererId): Endings {
  // Of a day with a Battle only the probability is wanted, so it is followed no further.
  const peaceful = everyEnding(state, wanderer, ({ world }) => world.battles.length > 0);
  if (peaceful?.length) {
    const peace = peaceful.reduce((sum, { probability }) => sum + probability, 0);
    return { runs: given(peaceful, () => true), battle: Math.max(0, tidy(1 - peace)), exact: true };
  }
  const all = peaceful && everyEnding(state, wanderer, () => false);
  return endingsAmong(all ?? sample((dice) => runDay(state, wanderer, dice), SAMPLE_SIZE), all !== null);
}
