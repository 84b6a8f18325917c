import { sameJson } from '../../../game/patch.ts';
import type { WastesState } from '../../model/campaign.ts';
import { isSlot, type WastesEvent } from '../../model/events.ts';
import { keyOf, samePoint } from '../../model/grid.ts';
import { SLOTS } from '../../model/orders.ts';
import { siteOf } from '../../model/sites.ts';
import { isDeadly, stageOf } from '../../rules/states.ts';
import { spareOf, withheldFrom } from '../../rules/work/stowing.ts';
import { type Counts, entryOf, isWindfall, type Pack, type Ruleset } from '../../ruleset/index.ts';
import type { DayRun } from './day-run.ts';
import { isDark } from './night.ts';
import { given, type Outcome, tidy } from './outcomes.ts';
import { foodLeftOf, foodShortageOf, waterShortageOf } from './shortage.ts';
import type { Raid, Warning } from './types.ts';

type Omitted<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

/** A warning as one fall of the dice gives it. */
type Sign = Omitted<Warning, 'probability'>;

function stateSigns(event: Extract<WastesEvent, { type: 'state-changed' }>, run: DayRun, ruleset: Ruleset): Sign[] {
  const { state, to: stage, causes } = event;
  const caused = (cause: string): boolean => causes.some((strain) => strain.cause === cause && strain.by > 0);
  const rose = causes.reduce((sum, strain) => sum + strain.by, 0) > 0;
  const signs: Sign[] = [];
  const rule = ruleset.states.get(state);
  const before = stageOf(run.before.states, state);
  const barsAt = (at: number): boolean => rule?.effects.some(({ from, bars }) => bars && at >= from) === true;
  // A stage that the day's rest takes back again bars nothing tomorrow.
  const lasts = stage === stageOf(run.body.states, state);
  if (lasts && barsAt(stage) && !barsAt(before) && !isDeadly(rule, stage)) {
    signs.push({ kind: 'weakened', state, stage, rule: 'W4.2', grave: true });
  }
  if (state === ruleset.roles.thirst && rose)
    signs.push({ kind: 'short-of-water', cause: waterShortageOf(run), rule: 'W4.5', grave: false });
  if (state === ruleset.roles.hunger && rose) {
    const cause = foodShortageOf(run);
    signs.push({
      kind: 'short-of-food',
      cause,
      ...(cause === 'unfit' && { left: foodLeftOf(run) }),
      rule: 'W4.5',
      grave: false,
    });
  }
  if (caused('cold-night')) signs.push({ kind: 'cold-night', rule: 'W4.6', grave: false });
  if (caused('sleepless')) signs.push({ kind: 'sleepless', rule: 'W4.4', grave: false });
  if (caused('load')) signs.push({ kind: 'heavy-load', rule: 'W7.7', grave: false });
  return signs;
}

function signsOf(event: WastesEvent, run: DayRun, ruleset: Ruleset): Sign[] {
  switch (event.type) {
    case 'acted': {
      const { slot, failed, forced } = event;
      if (!isSlot(slot)) return [];
      if (forced === 'out' || forced === 'owed') {
        const to = forced === 'out' ? 'swoon' : event.deed === 'fight' ? 'battle' : 'story';
        return [{ kind: 'action-lost', slot, to, rule: forced === 'out' ? 'W2.5' : 'W9.1', grave: false }];
      }
      const aimless = (event.deed === 'craft' || event.deed === 'build') && event.action?.target === undefined;
      if (aimless) return [{ kind: 'nothing-named', slot, rule: 'W6.2', grave: true }];
      if (failed?.why.code === 'no-ruling') return [{ kind: 'awaits-ruling', slot, rule: 'W3.10', grave: false }];
      if (!failed) return [];
      const { action, why } = failed;
      return [{ kind: 'action-fails', slot, action: action.id, why, rule: why.rule ?? 'W3.7', grave: true }];
    }
    case 'order-failed':
      if (event.why.code === 'no-ruling') return [];
      return [{ kind: 'order-fails', order: event.order, why: event.why, rule: event.why.rule ?? 'W3.7', grave: true }];
    case 'meal':
      return [
        ...(event.raw > 0 ? [{ kind: 'raw-food', rule: 'W5.7', grave: false } as const] : []),
        ...(event.spoiled > 0 ? [{ kind: 'spoiled-food', rule: 'W5.8', grave: false } as const] : []),
      ];
    case 'hardship-met': {
      const { hardship, answer } = event;
      const rule = entryOf(ruleset.pack.hardships ?? {}, hardship);
      return rule && answer === null ? [{ kind: 'hardship', hardship, rule: 'W9.5', grave: !isWindfall(rule) }] : [];
    }
    case 'state-changed':
      return stateSigns(event, run, ruleset);
    default:
      return [];
  }
}

/** What the day holds up to its Death Dice, so none of it hangs on living through them. */
function signsOfDay(run: DayRun, ruleset: Ruleset, raid: Raid | undefined): Sign[] {
  const signs: Sign[] = [];
  for (const event of run.own) signs.push(...signsOf(event, run, ruleset));
  for (const rule of ruleset.states.all) {
    const { id: state } = rule;
    const stage = stageOf(run.body.states, state);
    if (isDeadly(rule, stage)) signs.push({ kind: 'death-die', state, stage, rule: 'W4.8', grave: true });
  }
  if (isDark(run)) {
    const grave = raid?.deathDie === true && raid.probability !== 0;
    signs.push({ kind: 'dark-night', ...(raid && { raid }), rule: 'W5.5', grave });
  }
  const { home, at } = run.before;
  const storeInSight = !home || samePoint(home, at);
  if (storeInSight && run.events.some((event) => event.type === 'settler-changed' && event.mood !== 'fed')) {
    signs.push({ kind: 'settlers-wanting', rule: 'W6.5', grave: false });
  }
  return signs.map((sign) => {
    const stow = stowingFor(sign, run, ruleset.pack);
    return stow ? { ...sign, stow } : sign;
  });
}

/** W7.6: each `travel` that cannot be told to begin, since its first step, or where it starts from, is not on the map. */
function signsOfRoad({ own, before }: DayRun, seen: WastesState['painted']): Sign[] {
  const moves = own.filter((event) => event.type === 'moved');
  return SLOTS.flatMap((slot): Sign[] => {
    const first = moves.findIndex((move) => move.cause === 'road' && move.slot === slot);
    const [from, to] = [moves[first - 1]?.to ?? before.at, moves[first]?.to];
    const blind = to && !(seen[keyOf(from)] && seen[keyOf(to)]);
    return blind ? [{ kind: 'road-unseen', slot, rule: 'W7.6', grave: false }] : [];
  });
}

function signsOfDawn({ dawn }: DayRun): Sign[] {
  return dawn.flatMap((event) =>
    event.type === 'items-moved' && event.cause === 'spoiled' && event.from
      ? event.lots.map(({ item, count }): Sign => ({ kind: 'spoils', item, count, rule: 'W5.8', grave: false }))
      : [],
  );
}

/** What a wanderer who starts the day at a Shelter could leave in its store, to be rid of a warning. */
function stowingFor(sign: Sign, { before, body, ended }: DayRun, pack: Pack): Counts | null {
  if (!siteOf(ended.world, before.at).shelter) return null;
  const spare = (): Counts => spareOf(before.items, pack);
  if (sign.kind === 'order-fails' && sign.order === 'settler') {
    const lacked = before.home && samePoint(before.home, before.at) && withheldFrom(sign.why, before.items, pack);
    return lacked ? { ...lacked, ...spare() } : null;
  }
  // One who is leaving for good needs their provisions, so only a sortie counts.
  const burdened =
    (sign.kind === 'heavy-load' && samePoint(body.at, before.at)) ||
    (sign.kind === 'action-fails' && sign.action === 'sortie' && sign.why.code === 'overloaded');
  return burdened && Object.keys(spare()).length > 0 ? spare() : null;
}

function weighed(runs: readonly Outcome<DayRun>[], signsIn: (run: DayRun) => Sign[]): Warning[] {
  const tallied: { sign: Sign; probability: number; last: DayRun }[] = [];
  for (const { value: run, probability } of runs) {
    for (const sign of signsIn(run)) {
      const known = tallied.find((other) => other.sign.kind === sign.kind && sameJson(other.sign, sign));
      if (!known) tallied.push({ sign, probability, last: run });
      else if (known.last !== run) Object.assign(known, { probability: known.probability + probability, last: run });
    }
  }
  return tallied.map(({ sign, probability }) => ({ ...sign, probability: tidy(probability) }));
}

export function warningsOf(
  runs: readonly Outcome<DayRun>[],
  ruleset: Ruleset,
  raid: Raid | undefined,
  seen: WastesState['painted'],
): Warning[] {
  const living = given(runs, (run) => !run.body.death);
  return [
    ...weighed(runs, (run) => [...signsOfRoad(run, seen), ...signsOfDay(run, ruleset, raid)]),
    ...weighed(living, signsOfDawn),
  ].sort((one, other) => Number(other.grave) - Number(one.grave) || other.probability - one.probability);
}
