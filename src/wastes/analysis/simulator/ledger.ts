import type { WastesEvent } from '../../model/events.ts';
import { entryOf, type Ruleset } from '../../ruleset/index.ts';
import type { Life } from './life.ts';

export type Tally = Record<string, number>;

/** What many lives add up to. */
export interface Ledger {
  lives: number;
  /** Wanderer-days played. */
  days: number;
  /** First deaths, by day from 1. */
  readonly deathsByDay: number[];
  readonly deaths: Tally;
  readonly killers: Tally;
  readonly fatesSpent: Tally;
  fatesEarned: number;
  readonly aims: Tally;
  readonly stories: Tally;
  readonly creatures: Tally;
  readonly items: Tally;
  readonly actions: Tally;
  readonly structures: Tally;
  readonly refused: Tally;
  battles: number;
  settlers: number;
  /** Days that ended with Hunger or Thirst at 2 or more. */
  leanDays: number;
}

export function blankLedger(days: number): Ledger {
  return {
    lives: 0,
    days: 0,
    deathsByDay: Array<number>(days).fill(0),
    deaths: {},
    killers: {},
    fatesSpent: {},
    fatesEarned: 0,
    aims: {},
    stories: {},
    creatures: {},
    items: {},
    actions: {},
    structures: {},
    refused: {},
    battles: 0,
    settlers: 0,
    leanDays: 0,
  };
}

function add(tally: Tally, id: string, count: number = 1): void {
  tally[id] = (entryOf(tally, id) ?? 0) + count;
}

/** Adds `more` to `ledger`, just as if its lives had been entered next. */
export function addLedger(ledger: Ledger, more: Ledger): Ledger {
  for (const key of Object.keys(more) as (keyof Ledger)[]) {
    const [sum, part] = [ledger[key], more[key]];
    if (typeof sum === 'number') Object.assign(ledger, { [key]: sum + Number(part) });
    else for (const [id, count] of Object.entries<number>(part as Tally)) add(sum as Tally, id, count);
  }
  return ledger;
}

const LEAN_STAGE = 2;

function enterEvent(ledger: Ledger, event: WastesEvent): void {
  if (event.type === 'acted' && event.forced === undefined) add(ledger.actions, event.deed);
  else if (event.type === 'moved' && event.cause === 'leg') add(ledger.actions, 'leg');
  else if (event.type === 'items-moved') for (const { item } of event.lots) add(ledger.items, item);
  else if (event.type === 'fate-spent') add(ledger.fatesSpent, event.use);
  else if (event.type === 'fate-changed') ledger.fatesEarned += Math.max(0, event.to - event.from);
  else if (event.type === 'aim-reached') add(ledger.aims, event.aim);
  else if (event.type === 'settler-came') ledger.settlers++;
  else if (event.type === 'built' && event.steps === event.of) add(ledger.structures, event.structure);
  else if (event.type === 'battle-began') {
    ledger.battles++;
    add(ledger.actions, 'fight');
    for (const creature of new Set(event.battle.foes.map((foe) => foe.creature))) add(ledger.creatures, creature);
  }
}

export function enterLife(ledger: Ledger, { events, refused }: Life, { roles }: Ruleset): void {
  const tellings = new Set<string>();
  const leanDays = new Set<number>();
  let lastBlow: { readonly day: number; readonly creature: string } | undefined;
  ledger.lives++;
  for (const code of refused) add(ledger.refused, code);
  for (const event of events) {
    // The last decision also holds the dawn of the day after the last.
    if (event.day > ledger.deathsByDay.length) break;
    enterEvent(ledger, event);
    if (event.type === 'telling-set' && event.telling.story && !tellings.has(event.telling.id)) {
      tellings.add(event.telling.id);
      add(ledger.stories, event.telling.story);
    } else if (event.type === 'state-changed' && event.to >= LEAN_STAGE) {
      if (event.state === roles.hunger || event.state === roles.thirst) leanDays.add(event.day);
    } else if (event.type === 'blow-landed' && event.creature) {
      lastBlow = { day: event.day, creature: event.creature };
    } else if (event.type === 'died') {
      add(ledger.deaths, event.cause);
      if (event.cause === roles.wounds && lastBlow?.day === event.day) add(ledger.killers, lastBlow.creature);
      ledger.deathsByDay[event.day - 1] = (ledger.deathsByDay[event.day - 1] ?? 0) + 1;
    }
  }
  ledger.leanDays += leanDays.size;
  ledger.days += Math.min(ledger.deathsByDay.length, events.find(({ type }) => type === 'died')?.day ?? Infinity);
}
