import type { Decision } from '../engine/decision.ts';
import type { Deed, WandererId } from '../model/campaign.ts';
import type { Hand } from '../model/events.ts';
import { kindsOf } from '../model/house.ts';
import { type Action, actionIn, idleAction, type Slot } from '../model/orders.ts';
import type { WastesRefusal } from '../model/refusals.ts';
import { battleOf, isActive, turnOf } from '../model/roster.ts';
import { waitsForMorning } from '../rules/action-cost.ts';
import { effortBar, lightFor, meansBar, needsLight } from '../rules/actions/bars.ts';
import { perform } from '../rules/actions/pack-actions.ts';
import { askForRuling, isRuledOn } from '../rules/actions/rulings.ts';
import { beginBattle } from '../rules/battle/begin.ts';
import { spendFate } from '../rules/fate.ts';
import { spend, useUp } from '../rules/items.ts';
import { ask } from '../rules/prompts.ts';
import { stateBar } from '../rules/states.ts';
import { travel } from '../rules/travel/road.ts';
import { comeHome, makeSortie, scout } from '../rules/travel/sortie.ts';
import { kindle } from '../rules/work/kindling.ts';
import { tasksOf } from '../rules/work/settlers.ts';
import { aimed, doWork } from '../rules/work/work.ts';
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
export function idleDeed(d: Decision, wanderer: WandererId, slot: Slot): Deed {
  return stateBar(d.ruleset, d.body(wanderer).states, 'rest') ? 'sleep' : idleAction(slot);
}

/** An order as witnesses may learn of it: with no word of a Fate, and none of the wanderer's own (W3.10). */
function outwardly({ fate: _fate, own: _own, ...action }: Action): Action {
  return action;
}

export function failAction(d: Decision, wanderer: WandererId, slot: Slot, action: Action, why: WastesRefusal): void {
  const deed = idleDeed(d, wanderer, slot);
  d.emit('acted', d.toldOf(wanderer), 'W3.7', { wanderer, deed, failed: { action: outwardly(action), why } });
}

export function barOf(d: Decision, worker: Worker, action: Action, slot: Slot, deed: Deed): WastesRefusal | null {
  return effortBar(d.state, worker, deed, slot, action.fate) ?? meansBar(d.state, worker, action, slot);
}

function payPrice(d: Decision, worker: Worker, { id }: Action): void {
  const price = d.ruleset.actions.get(id)?.spend;
  if (price) spend(d, worker.reach, price, reasonOfWork(d, worker, 'action', 'W3.2'));
}

/** Gives the slot to an Action that nothing bars, with all that this costs: a Fate, a torch and its price. */
export function takeUp(d: Decision, worker: Worker, action: Action, slot: Slot, deed: Deed): void {
  const { wanderer, states } = worker;
  if (action.fate && stateBar(d.ruleset, states, deed)) spendFate(d, wanderer, 'action', action.fate);
  d.emit('acted', d.toldOf(wanderer), action.own ? 'W3.10' : 'W3.2', { wanderer, deed, action: outwardly(action) });
  const byTorch = needsLight(d.ruleset, deed, slot) && lightFor(d.state, worker) === 'spent';
  if (byTorch) useUp(d, worker.reach, kindsOf(d.pack).torches, 1, { cause: 'light', rule: 'W3.4', wanderer });
  payPrice(d, worker, action);
}

function carryOut(d: Decision, worker: Worker, action: Action): void {
  const { wanderer } = worker;
  const { id, direction, target } = action;
  const rule = d.ruleset.actions.get(id);
  if (rule && !rule.builtIn) perform(d, worker, rule);
  else if (id === 'kindle') kindle(d, worker, action.wood ?? 1, 1);
  else if (id === 'scout') scout(d, wanderer, worker.at, worker.settler ? 'shown' : 'scout');
  else if (id === 'travel' && direction) travel(d, wanderer, direction);
  else if (id === 'sortie' && direction) makeSortie(d, wanderer, direction);
  else if (id === 'fight' && target)
    beginBattle(d, { cause: 'attack', attacked: [target], foes: [], attacker: wanderer });
  else doWork(d, worker, action, (work, finds) => stirUp(d, { wanderer, work, finds }));
}

/** Does an Action, or what W3.7 puts in its place. An attack on a wanderer, and a ruling, wait for the Guide. */
export function act(d: Decision, wanderer: WandererId, slot: Slot, order: Action, consented = false): void {
  if (order.id === 'sortie' && d.body(wanderer).sortie && d.state.settings.options.sortie === 'each-way') {
    spendSlotReturning(d, wanderer);
    return;
  }
  const worker = wandererAtWork(d.state, wanderer);
  const action = aimed(d.state, worker, order);
  // One's own words have no effort to be barred by until the Guide gives them one.
  const why = action.own === undefined && barOf(d, worker, action, slot, action.id);
  if (why) failAction(d, wanderer, slot, action, why);
  else if (isRuledOn(d.ruleset, action)) askForRuling(d, worker, action);
  else if (action.id === 'fight' && action.target && !consented) {
    ask(d, [], { kind: 'consent', attacker: wanderer, target: action.target });
  } else {
    takeUp(d, worker, action, slot, action.id);
    carryOut(d, worker, action);
  }
}

export function failSettler(d: Decision, worker: Worker, why: WastesRefusal): void {
  d.emit('order-failed', toldOfWork(d, worker), 'W3.7', { wanderer: worker.wanderer, order: 'settler', why });
}

/** A settler takes up an Action that nothing bars. */
export function setToWork(d: Decision, worker: Worker, settler: Hand, action: Action): void {
  const facts = { wanderer: worker.wanderer, ...settler, action: outwardly(action) };
  d.emit('settler-acted', toldOfWork(d, worker), 'W6.5', facts);
  payPrice(d, worker, action);
}

/** W6.5. They work in the day slot, and one who guards keeps the night's watch. */
export function directSettlers(d: Decision, wanderer: WandererId): void {
  if (!turnOf(d.world, wanderer)?.sheet.settlers) return;
  for (const task of tasksOf(d.state, wanderer)) {
    if ('why' in task) {
      d.emit('order-failed', [wanderer], 'W3.7', { wanderer, order: 'settler', why: task.why });
      continue;
    }
    const { name, gender } = task.settler;
    const worker = settlerAtWork(d.state, task.settler);
    const action = aimed(d.state, worker, task.action);
    const why = meansBar(d.state, worker, action, 'day');
    if (why) failSettler(d, worker, why);
    else if (isRuledOn(d.ruleset, action)) askForRuling(d, worker, action);
    else {
      setToWork(d, worker, { name, gender }, action);
      carryOut(d, worker, action);
    }
  }
}
