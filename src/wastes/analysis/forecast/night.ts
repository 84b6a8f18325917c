import type { Roll } from '../../../dice/dice.ts';
import { memo } from '../../../game/memo.ts';
import type { Plan, WastesState } from '../../model/campaign.ts';
import { type Point, samePoint } from '../../model/grid.ts';
import { rulesetIn } from '../../model/house.ts';
import { placeOf } from '../../rules/land.ts';
import { isDeadly, stageOfRole, stateOfRole } from '../../rules/states.ts';
import type { Creature, Pack } from '../../ruleset/index.ts';
import type { WandererView } from '../../view/types.ts';
import { type DayRun, runDay } from './day-run.ts';
import { given, type Outcome, tally, tidy } from './outcomes.ts';
import type { Raid } from './types.ts';

/** Where the wanderer is as night falls. */
function campOf({ own, before }: DayRun): Point {
  const step = own.findLast((event) => event.type === 'moved' && event.slot !== 'night');
  return step?.type === 'moved' ? step.to : before.at;
}

/** W5.5. Neither the fire that one comes home to nor one that is kindled in the night keeps anything off. */
export function isDark(run: DayRun): boolean {
  const at = campOf(run);
  const night = run.events.filter(({ slot }) => slot === 'night');
  const kindling = night.findIndex((event) => event.type === 'acted' && event.deed === 'kindle');
  const litLate =
    kindling >= 0 && night.slice(kindling).some((one) => one.type === 'fire-changed' && one.cause === 'lit');
  return litLate || !night.some((one) => one.type === 'fire-burned' && one.phase !== 'out' && samePoint(one.at, at));
}

/** It falls at the first blow of a rehearsal's Battle, and never lands one. */
const STRAW_FOE: Creature = {
  name: 'straw',
  toughness: 1,
  weapon: -3,
  traits: [],
  habitat: [],
  count: 1,
  threat: 1,
  loot: {},
};

const withStraw = memo((pack: Pack): Pack => ({ ...pack, creatures: { straw: STRAW_FOE } }));

/** The same day under the same dice, but for an attack in the night that is beaten off without a Wound. */
function withRaid(state: WastesState, run: DayRun): DayRun {
  const wanderer = run.before.id;
  const happening = { kind: 'battle' as const, foes: ['straw'] };
  const plan: Plan = { id: 'raid', day: state.world.day, slot: 'night', wanderer, happening };
  const rolls: readonly Roll[] = run.events.flatMap((event) => event.rolls ?? []);
  const raided = { ...state, plans: [plan], pack: withStraw(state.pack) };
  return runDay(raided, wanderer, {
    face: ({ actor, purpose, counter }, sides) =>
      rolls.find((roll) => roll.actor === actor && roll.purpose === purpose && roll.counter === counter)?.face ?? sides,
  });
}

/** What a night with no fire risks, given that it has none. Undefined where nothing attacks, or there is always a fire. */
export function raidOf(state: WastesState, me: WandererView, runs: readonly Outcome<DayRun>[]): Raid | undefined {
  const { raids } = me;
  const dark = given(runs, isDark);
  const ruleset = rulesetIn(state);
  const fatigueOf = ({ body }: DayRun): number => stageOfRole(ruleset, body.states, 'fatigue');
  const usual = tally(dark, fatigueOf)[0]?.value;
  const run = dark.find(({ value }) => fatigueOf(value) === usual)?.value;
  if (!run || raids === null) return undefined;
  const oddsOf = (one: DayRun): number => (raids === 'guide' ? 0 : (raids[placeOf(state, campOf(one)).terrain] ?? 0));
  const odds = dark.reduce((sum, { value, probability }) => sum + probability * oddsOf(value), 0);
  const fatigue = fatigueOf(withRaid(state, run));
  const otherwise = fatigueOf(run);
  return {
    probability: raids === 'guide' ? null : tidy(odds),
    fatigue,
    otherwise,
    deathDie: fatigue > otherwise && isDeadly(stateOfRole(ruleset, 'fatigue'), fatigue),
  };
}
