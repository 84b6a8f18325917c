import type { Decision } from '../../engine/decision.ts';
import type { ActionResult, ActionRule } from '../../ruleset/index.ts';
import { beginBattle } from '../battle/begin.ts';
import { gain, spend } from '../items.ts';
import { changeState, hindered, penaltyOf, strain, strainsOf } from '../states.ts';
import { befall, type Source } from '../stories/outcomes.ts';
import { reasonOfWork, signed, type Worker } from '../work/worker.ts';

/** What an Action came to. A settler brings only things. */
export function bringAbout(
  d: Decision,
  worker: Worker,
  result: ActionResult,
  rule: string,
  source: Pick<Source, 'title' | 'shift'>,
): void {
  const { wanderer } = worker;
  const reason = reasonOfWork(d, worker, 'action', rule);
  if (worker.settler) {
    spend(d, worker.reach, result.lose, reason);
    gain(d, worker.into, result.gain ?? {}, reason);
    return;
  }
  befall(d, wanderer, result, { ...source, reason, company: [wanderer] });
  if (result.battle) beginBattle(d, { cause: 'work', attacked: [wanderer], foes: result.battle });
}

type Row = NonNullable<ActionRule['roll']>[number];

/** The highest row of an Action's roll that a face reaches. */
function rowAt({ roll = [] }: ActionRule, penalty: number, face: number): Row | undefined {
  return roll.toSorted((one, other) => one.from - other.from).findLast(({ from }) => face >= hindered(from, penalty));
}

const FACES = [6, 5, 4, 3, 2, 1];

/** Each way in which an Action can go under a penalty, the best roll's first. */
export function oddsOfResults(rule: ActionRule, penalty: number): { odds: number; result: ActionResult }[] {
  const rows = FACES.map((face) => rowAt(rule, penalty, face));
  return [...new Set(rows)].map((row) => ({
    odds: rows.filter((other) => other === row).length / FACES.length,
    result: row?.outcome ?? rule.outcome ?? {},
  }));
}

/** W3.2: an Action that a pack describes. States hinder its roll, whose purpose is the Action's id, as any work's (W4.2). */
export function perform(d: Decision, worker: Worker, rule: ActionRule): void {
  const { id: action, roll } = rule;
  const audience = worker.settler ? d.seenAt(worker.at) : d.toldOf(worker.wanderer);
  const penalty = roll ? penaltyOf(d.ruleset, worker.states, action) : 0;
  const reading = (face: number): Row | undefined => rowAt(rule, penalty, face);
  const row = roll && reading(d.d6(audience, worker.actor, action, reading));
  const result = row?.outcome ?? rule.outcome ?? {};
  d.emit('performed', audience, 'W3.2', {
    ...signed(worker),
    action,
    penalty,
    ...(roll && { success: row !== undefined }),
    ...(result.text && { text: result.text }),
  });
  bringAbout(d, worker, result, 'W3.2', {
    title: rule.name,
    // Like any work, it changes Wounds at once and the other States at the day's end (W4.1).
    shift(shifts): void {
      for (const term of strainsOf(d.ruleset, shifts, { cause: 'house', rule: 'W4.1', text: rule.name }))
        (term.state === d.ruleset.roles.wounds ? changeState : strain)(d, worker.wanderer, term);
    },
  });
}
