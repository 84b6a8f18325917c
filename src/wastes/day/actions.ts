import type { Decision } from '../engine/decision.ts';
import type { WandererId } from '../model/campaign.ts';
import { kindsOf } from '../model/house.ts';
import { type Action, actionIn, idleAction, type Slot } from '../model/orders.ts';
import { bar, type WastesRefusal } from '../model/refusals.ts';
import { battleOf, isActive, turnOf } from '../model/roster.ts';
import { waitsForMorning } from '../rules/action-cost.ts';
import { lightFor, meansBar, needsLight } from '../rules/actions/bars.ts';
import { perform } from '../rules/actions/pack-actions.ts';
import { beginBattle } from '../rules/battle/begin.ts';
import { spendFate } from '../rules/fate.ts';
import { kindle } from '../rules/fire.ts';
import { spend, useUp } from '../rules/items.ts';
import { ask } from '../rules/prompts.ts';
import { stateBar } from '../rules/states.ts';
import { travel } from '../rules/travel/road.ts';
import { comeHome, makeSortie, scout } from '../rules/travel/sortie.ts';
import { tasksOf } from '../rules/work/settlers.ts';
import { aimed, doWork, workBar } from '../rules/work/work.ts';
import { reasonOfWork, settlerAtWork, toldOfWork, type Worker, wandererAtWork } from '../rules/work/worker.ts';
import { stirUp } from './stirring.ts';

/** The order for this slot, if the slot is still the wanderer's to spend. */
export function pendingAction(d: Decision, wanderer: WandererId, slot: Slot): Action | null {
  const turn = turnOf(d.world, wanderer);
  if (!turn || turn.journey || turn.did[slot] || !isActive(d.state, wanderer) || battleOf(d.world, wanderer))
    return null;
  return actionIn(turn.sheet, slot);
}

/** W7.9, under `each-way`. The way home is known, so it needs no light and no State bars it. */
function spendSlotReturning(d: Decision, wanderer: WandererId): void {
  d.emit('acted', d.toldOf(wanderer), 'W7.9', { wanderer, deed: 'sortie', forced: 'return' });
  comeHome(d, wanderer);
}

/** Being out (W2.5), an Action already spent, or the way back from a sortie takes the slot before any order. */
export function payDebts(d: Decision, wanderer: WandererId, slot: Slot): void {
  const { out, owes, sortie } = d.body(wanderer);
  const owed = owes[0] && !waitsForMorning(d, wanderer, owes[0]) ? owes[0] : undefined;
  if (!(out || owed || sortie?.acted) || !pendingAction(d, wanderer, slot)) return;
  if (out) {
    d.emit('marked', [wanderer], 'W2.5', { wanderer, marks: { out: false } });
    d.emit('acted', d.toldOf(wanderer), 'W2.5', { wanderer, deed: 'sleep', forced: 'out' });
  } else if (owed) {
    const rule = owed === 'fight' ? 'W8.1' : 'W9.1';
    d.among(d.world.annals[wanderer]?.owesInPrivate ? [wanderer] : null, () => {
      d.emit('marked', [wanderer], rule, { wanderer, marks: { owes: owes.slice(1) } });
      d.emit('acted', d.toldOf(wanderer), rule, { wanderer, deed: owed, forced: 'owed' });
    });
  } else spendSlotReturning(d, wanderer);
}

/** W3.7. Where a State bars even Rest, it becomes Sleep. */
export function failAction(d: Decision, wanderer: WandererId, slot: Slot, action: Action, why: WastesRefusal): void {
  const { fate: _unspent, ...order } = action;
  const deed = stateBar(d.ruleset, d.body(wanderer).states, 'rest') ? 'sleep' : idleAction(slot);
  d.emit('acted', d.toldOf(wanderer), 'W3.7', { wanderer, deed, failed: { action: order, why } });
}

function barOf(d: Decision, worker: Worker, action: Action, slot: Slot): WastesRefusal | null {
  const { states, fate } = d.body(worker.wanderer);
  const barred = action.fate && fate > 0 ? null : stateBar(d.ruleset, states, action.id);
  const dark = needsLight(d.ruleset, action.id, slot) && !lightFor(d.state, worker);
  return barred ?? (dark ? bar('no-light', 'W3.4') : meansBar(d.state, worker, action, slot));
}

function carryOut(d: Decision, worker: Worker, action: Action): void {
  const { wanderer } = worker;
  const { id, direction, target } = action;
  const rule = d.ruleset.actions.get(id);
  if (rule?.spend) spend(d, worker.reach, rule.spend, reasonOfWork(d, worker, 'action', 'W3.2'));
  if (rule && !rule.builtIn) perform(d, worker, rule);
  else if (id === 'kindle') kindle(d, wanderer, action.wood ?? 1, 1);
  else if (id === 'scout') scout(d, wanderer);
  else if (id === 'travel' && direction) travel(d, wanderer, direction);
  else if (id === 'sortie' && direction) makeSortie(d, wanderer, direction);
  else if (id === 'fight' && target)
    beginBattle(d, { cause: 'attack', attacked: [target], foes: [], attacker: wanderer });
  else doWork(d, worker, action, (work, finds) => stirUp(d, { wanderer, work, finds }));
}

/** Does an Action, or what W3.7 puts in its place. An attack on a wanderer first waits for the Guide's consent. */
export function act(d: Decision, wanderer: WandererId, slot: Slot, order: Action, consented = false): void {
  if (order.id === 'sortie' && d.body(wanderer).sortie && d.state.settings.options.sortie === 'each-way') {
    spendSlotReturning(d, wanderer);
    return;
  }
  const worker = wandererAtWork(d.state, wanderer);
  const action = aimed(d.state, worker, order);
  const why = barOf(d, worker, action, slot);
  if (why) failAction(d, wanderer, slot, action, why);
  else if (action.id === 'fight' && action.target && !consented) {
    ask(d, [], { kind: 'consent', attacker: wanderer, target: action.target });
  } else {
    const { fate, ...done } = action;
    if (fate && stateBar(d.ruleset, d.body(wanderer).states, action.id)) spendFate(d, wanderer, 'action', fate);
    d.emit('acted', d.toldOf(wanderer), 'W3.2', { wanderer, deed: action.id, action: done });
    const byTorch = needsLight(d.ruleset, action.id, slot) && lightFor(d.state, worker) === 'spent';
    if (byTorch) useUp(d, worker.reach, kindsOf(d.pack).torches, 1, { cause: 'light', rule: 'W3.4', wanderer });
    carryOut(d, worker, action);
  }
}

/** W6.5. They work in the day slot, and one who guards keeps the night's watch. */
export function directSettlers(d: Decision, wanderer: WandererId): void {
  if (!turnOf(d.world, wanderer)?.sheet.settlers) return;
  const fail = (audience: readonly WandererId[], why: WastesRefusal): void =>
    d.emit('order-failed', audience, 'W3.7', { wanderer, order: 'settler', why });
  for (const task of tasksOf(d.state, wanderer)) {
    if ('why' in task) {
      fail([wanderer], task.why);
      continue;
    }
    const { settler } = task;
    const worker = settlerAtWork(d.state, settler);
    const action = aimed(d.state, worker, task.action);
    const why = workBar(d.state, worker, action);
    if (why) fail(toldOfWork(d, worker), why);
    else {
      d.emit('settler-acted', toldOfWork(d, worker), 'W6.5', {
        wanderer,
        name: settler.name,
        gender: settler.gender,
        action,
      });
      carryOut(d, worker, action);
    }
  }
}
