import type { Decision } from '../engine/decision.ts';
import { type Hand, isSlot } from '../model/events.ts';
import type { Action, Slot } from '../model/orders.ts';
import type { ActionQuestion } from '../model/prompts.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import type { Ruling } from '../model/rulings.ts';
import { followRuling, RULING_RULE, requireSound, workerOf } from '../rules/actions/rulings.ts';
import { workBar } from '../rules/work/work.ts';
import { toldOfWork, type Worker } from '../rules/work/worker.ts';
import { barOf, failAction, failSettler, idleDeed, pendingAction, setToWork, takeUp } from './actions.ts';

function settlerDoes(d: Decision, worker: Worker, settler: Hand, action: Action, ruling: Ruling): void {
  const why = workBar(d.state, worker, action);
  if (why) failSettler(d, worker, why);
  else {
    setToWork(d, worker, settler, action);
    followRuling(d, worker, action.id, ruling, toldOfWork(d, worker));
  }
}

function wandererDoes(d: Decision, worker: Worker, slot: Slot, action: Action, ruling: Ruling): void {
  const { wanderer } = worker;
  const { effort = 'simple' } = ruling;
  const deed = action.own === undefined ? action.id : effort !== 'none' && `own-${effort}`;
  const why = deed && barOf(d, worker, action, slot, deed);
  if (why) {
    failAction(d, wanderer, slot, action, why);
    return;
  }
  if (deed) takeUp(d, worker, action, slot, deed);
  else d.emit('acted', d.toldOf(wanderer), RULING_RULE, { wanderer, deed: idleDeed(d, wanderer, slot) });
  followRuling(d, worker, action.id, ruling, d.toldOf(wanderer));
}

/** Runs `act` if the Action is still to be done. What was said in one's own words is private unless it is `open`. */
function whileDue(
  d: Decision,
  question: ActionQuestion,
  open: boolean | undefined,
  act: (worker: Worker, slot: Slot) => void,
): void {
  const { by, action, settler } = question;
  const { hour } = d.world;
  const worker = workerOf(d.state, question);
  if (!worker || !isSlot(hour) || (settler === undefined && !pendingAction(d, by, hour))) return;
  d.among((open ?? action.own === undefined) ? null : [by], () => act(worker, hour));
}

/** W3.10 */
export function ruleOnAction(d: Decision, question: ActionQuestion, ruling: Ruling): void {
  requireSound(d, ruling);
  whileDue(d, question, ruling.open, (worker, slot) => {
    if (worker.settler) settlerDoes(d, worker, worker.settler, question.action, ruling);
    else wandererDoes(d, worker, slot, question.action, ruling);
  });
}

/** W3.10: the Guide has ruled against it, or not in time, and so W3.7 applies. */
export function dismissAction(d: Decision, question: ActionQuestion, code: 'not-allowed' | 'no-ruling'): void {
  const why: WastesRefusal = bar(code, RULING_RULE);
  whileDue(d, question, undefined, (worker, slot) => {
    if (worker.settler) failSettler(d, worker, why);
    else failAction(d, worker.wanderer, slot, question.action, why);
  });
}
