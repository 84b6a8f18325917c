import type { Decision } from '../../engine/decision.ts';
import type { Site, Wanderer, WandererId, WastesState } from '../../model/campaign.ts';
import { packOf } from '../../model/house.ts';
import { unitsIn } from '../../model/inventory.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { bodyOf } from '../../model/roster.ts';
import { siteOf } from '../../model/sites.ts';
import { entryOf, type Situation } from '../../ruleset/index.ts';
import { gain, keepingAt, lackOf, type Reason, spend, useUp } from '../items.ts';
import { needsBar } from '../situation.ts';
import { reasonOfWork, signed, toldOfWork, type Worker } from './worker.ts';

export function knowsRecipe(state: WastesState, body: Wanderer, id: string): boolean {
  return !packOf(state).recipes[id]?.rare || body.recipes.includes(id);
}

export function learnRecipe(d: Decision, wanderer: WandererId, recipe: string, rule: string): void {
  if (!knowsRecipe(d.state, d.body(wanderer), recipe))
    d.emit('recipe-learnt', d.toldOf(wanderer), rule, { wanderer, recipe });
}

export function craftBar(state: WastesState, worker: Worker, id: string, now: Situation): WastesRefusal | null {
  const recipe = entryOf(packOf(state).recipes, id);
  if (!recipe) return bar('unknown', 'W6.2', { what: 'recipe', id });
  if (!knowsRecipe(state, bodyOf(state, worker.wanderer), id)) return bar('recipe-not-known', 'W6.2', { recipe: id });
  return lackOf(worker.stock, recipe.from, 'W6.2') ?? needsBar(state, recipe.needs, now, 'W6.2');
}

/** W6.2 */
export function craft(d: Decision, worker: Worker, id: string): void {
  const recipe = d.pack.recipes[id];
  if (!recipe) return;
  const reason = reasonOfWork(d, worker, 'craft', 'W6.2');
  spend(d, worker.reach, recipe.from, reason);
  gain(d, worker.into, { [recipe.makes]: recipe.count }, reason);
}

export function buildBar(state: WastesState, worker: Worker, id: string, now: Situation): WastesRefusal | null {
  const structure = entryOf(packOf(state).structures, id);
  if (!structure) return bar('unknown', 'W6.2', { what: 'structure', id });
  if (now.structures.includes(id)) return bar('already-built', 'W6.2', { structure: id });
  return needsBar(state, structure.needs, now, 'W6.2') ?? lackOf(worker.stock, structure.cost, 'W6.2');
}

/** W6.2: one step. */
export function build(d: Decision, worker: Worker, structure: string): void {
  const { at } = worker;
  const plan = d.pack.structures[structure];
  if (!plan) return;
  spend(d, worker.reach, plan.cost, reasonOfWork(d, worker, 'build', 'W6.2'));
  const steps = Math.min(plan.steps, (siteOf(d.world, at).works[structure] ?? 0) + 1);
  d.emit('built', toldOfWork(d, worker), 'W6.2', {
    at,
    structure,
    steps,
    of: plan.steps,
    ...signed(worker),
    ...d.heardOf(d.seenAt(at)),
  });
}

/** What finished structures do each dawn. */
export function runStructures(d: Decision, { at, structures }: Site): void {
  const reason: Reason = { cause: 'structure', rule: 'W6.2' };
  for (const id of structures) {
    const { yields, converts } = d.pack.structures[id] ?? {};
    const keeping = keepingAt(d.world, at);
    if (yields) gain(d, keeping, yields, reason);
    if (!converts) continue;
    const units = unitsIn(useUp(d, [keeping], [converts.from], converts.count, reason));
    gain(d, keeping, { [converts.to]: units }, reason);
  }
}
