import { ok, type Result } from '../../../result/result.ts';
import type { Strain, WandererId, WastesState, World } from '../../model/campaign.ts';
import type { EventOf, WastesEvent } from '../../model/events.ts';
import { keyOf, samePoint } from '../../model/grid.ts';
import { type OrderSheet, readAction } from '../../model/orders.ts';
import { stageOf } from '../../rules/states.ts';
import type { StateRule } from '../../ruleset/index.ts';
import { type Pack, rulesetOf } from '../../ruleset/index.ts';
import type { WastesView } from '../../view/types.ts';
import { atHand, type DayRun } from './day-run.ts';
import { endingsOf } from './endings.ts';
import { imagine, withRoadAhead } from './imagined.ts';
import { raidOf } from './night.ts';
import { chanceOf, given, type Outcome, tally, tidy } from './outcomes.ts';
import { NO_DICE } from './practice-dice.ts';
import { after, planner, rehearse } from './rehearsal.ts';
import type { AnswerForecast, Forecast, ItemForecast, Risk, RiskKind, StateForecast } from './types.ts';
import { warningsOf } from './warnings.ts';

type Runs = readonly Outcome<DayRun>[];

const RISKS: readonly (readonly [RiskKind, string, (event: WastesEvent) => boolean])[] = [
  ['death', 'W2.5', (event) => event.type === 'died'],
  ['out', 'W2.5', (event) => event.type === 'knocked-out'],
  [
    'disease',
    'W4.7',
    (event) =>
      event.type === 'state-changed' && event.causes.some(({ cause }) => cause === 'bad-food' || cause === 'infection'),
  ],
  ['astray', 'W7.8', (event) => event.type === 'course' && event.went !== event.meant],
  ['kindle-fails', 'W5.2', (event) => event.type === 'kindled' && !event.success],
];

/** Work in an unseen Place may find anything, so a day that has some cannot be called fruitless. */
function emptyHanded({ own, before }: DayRun, settlers: boolean, seen: WastesState['painted']): boolean {
  let { at } = before;
  let worked = false;
  for (const event of own) {
    if (event.type === 'moved') at = event.to;
    if (event.type !== 'worked' || !!event.settler !== settlers) continue;
    if (event.found || !(settlers || seen[keyOf(at)])) return false;
    worked = true;
  }
  return worked;
}

function treatedInVain({ own }: DayRun): boolean {
  const tries = own.filter((event) => event.type === 'treated');
  return tries.length > 0 && tries.every((event) => !event.success);
}

function risksOf(runs: Runs, battle: number, seen: WastesState['painted']): Risk[] {
  const risks = RISKS.map(([kind, rule, shows]): Risk => {
    const probability = chanceOf(runs, (run) => (kind === 'astray' ? run.events : run.own).some(shows));
    return { kind, rule, probability };
  });
  risks.splice(2, 0, { kind: 'battle', rule: 'W6.1', probability: battle });
  risks.push(
    { kind: 'treat-fails', rule: 'W6.3', probability: chanceOf(runs, treatedInVain) },
    { kind: 'empty-handed', rule: 'W6.1', probability: chanceOf(runs, (run) => emptyHanded(run, false, seen)) },
    { kind: 'settlers-empty-handed', rule: 'W6.1', probability: chanceOf(runs, (run) => emptyHanded(run, true, seen)) },
  );
  return risks.filter((risk) => risk.probability > 0);
}

function likeliest<Answer>(runs: Runs, answerOf: (run: DayRun) => Answer): Answer {
  const [first] = tally(runs, answerOf);
  if (!first) throw new Error('A day has at least one outcome');
  return first.value;
}

function causesOf({ own }: DayRun, state: string): Strain[] {
  const causes: Strain[] = [];
  for (const event of own) if (event.type === 'state-changed' && event.state === state) causes.push(...event.causes);
  return causes;
}

function stateForecast(runs: Runs, { id: state, top }: StateRule, now: number): StateForecast {
  const stages = Array.from({ length: top + 1 }, (_, stage) => stage);
  const odds = stages.map((stage) => chanceOf(runs, (run) => stageOf(run.body.states, state) === stage));
  const likely = odds.lastIndexOf(Math.max(...odds));
  const causes = likeliest(
    given(runs, (run) => stageOf(run.body.states, state) === likely),
    (run) => causesOf(run, state),
  );
  const possible = stages.filter((stage) => odds[stage]);
  return { now, likely, least: Math.min(...possible), most: Math.max(...possible), odds, causes };
}

function itemsOf(runs: Runs, dawn: World): ItemForecast[] {
  const changes = given(runs, (run) => !run.body.death).map(({ value: run, probability }) => {
    const change = atHand(run.ended.world, run.body, run.before);
    for (const [item, count] of atHand(dawn, run.before, run.before)) change.set(item, (change.get(item) ?? 0) - count);
    return { change, probability };
  });
  return [...new Set(changes.flatMap(({ change }) => [...change.keys()]))]
    .map((item) => {
      const counts = changes.map(({ change }) => change.get(item) ?? 0);
      const mean = changes.reduce((sum, { change, probability }) => sum + (change.get(item) ?? 0) * probability, 0);
      return { item, least: Math.min(...counts), most: Math.max(...counts), mean: tidy(mean) };
    })
    .filter(({ least, most }) => least !== 0 || most !== 0);
}

/** Whether the way reaches an unseen Place, or a Shelter out of sight. */
function leavesTheMap({ own, before }: DayRun, { painted, world }: WastesState): boolean {
  return own
    .filter((event) => event.type === 'moved')
    .some(({ to }) => !painted[keyOf(to)] || (!samePoint(to, before.at) && world.sites[keyOf(to)] !== undefined));
}

function answersOf(runs: Runs): AnswerForecast[] {
  const met = ({ own }: DayRun): EventOf<'hardship-met'>[] => own.filter((event) => event.type === 'hardship-met');
  const upon = new Set(runs.flatMap(({ value }) => met(value).map(({ hardship }) => hardship)));
  return [...upon].flatMap((hardship) =>
    tally(runs, (run) => met(run).find((event) => event.hardship === hardship)?.answer ?? null).flatMap(
      ({ value: answer, probability }) => (answer === null ? [] : { hardship, answer, probability }),
    ),
  );
}

/**
 * What a sheet will lead to. The real rules play the day under every way that its dice can fall, in a world made
 * from the view alone: so the forecast can neither disagree with the rules nor know a secret.
 */
export function forecastDay(view: WastesView, pack: Pack, wanderer: WandererId, sheet: OrderSheet): Result<Forecast> {
  const own = planner(view, wanderer);
  if (!own.ok) return own;
  const written = [...(sheet.actions ?? []), ...(sheet.settlers ?? []).map(({ action }) => action)];
  const named = written.flatMap((action) => readAction(action).target ?? []);
  const imagined = imagine(view, pack, own.value, Object.values(own.value.nearby), named);
  const handedIn = rehearse(imagined, { type: 'hand-in', wanderer, sheet }, NO_DICE);
  if (!handedIn.ok) return handedIn;
  const state = withRoadAhead(after(imagined, handedIn.value), own.value, sheet);

  const { runs, battle, exact } = endingsOf(state, wanderer);
  const { states } = own.value.body;
  const answers = answersOf(runs);
  return ok({
    exact,
    states: Object.fromEntries(
      rulesetOf(pack).states.all.map((rule) => [rule.id, stateForecast(runs, rule, stageOf(states, rule.id))]),
    ) as Forecast['states'],
    risks: risksOf(runs, battle, imagined.painted),
    warnings: warningsOf(runs, rulesetOf(pack), raidOf(state, own.value, runs), imagined.painted),
    ...(answers.length > 0 && { answers }),
    items: itemsOf(runs, state.world),
    ...likeliest(runs, ({ did, fire, body }) => ({ did, fire, at: body.at })),
    unseen: runs.some(({ value }) => leavesTheMap(value, imagined)),
  });
}
