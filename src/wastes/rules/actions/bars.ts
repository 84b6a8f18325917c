import type { Deed, WastesState } from '../../model/campaign.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import { holds } from '../../model/inventory.ts';
import type { Action, Slot } from '../../model/orders.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { battleOf, bodyOf, presentAt } from '../../model/roster.ts';
import { siteOf } from '../../model/sites.ts';
import type { ActionId, Ruleset } from '../../ruleset/index.ts';
import { fuelBar, givesLight, phaseOf } from '../fire.ts';
import { effortOf, stateBar } from '../states.ts';
import { travelBar } from '../travel/road.ts';
import { sortieBar } from '../travel/sortie.ts';
import { workBar } from '../work/work.ts';
import type { Worker } from '../work/worker.ts';
import { opportunityBar } from './opportunities.ts';

/** W3.4 */
export function needsLight(ruleset: Ruleset, action: ActionId, slot: Slot): boolean {
  return slot === 'night' && effortOf(ruleset, action) !== 'calm' && action !== 'kindle';
}

/** W3.4: what there is to work by, `later` slots from now. A torch is the last resort, since it is used up. */
export function lightFor(state: WastesState, { at, stock }: Worker, later = 0): 'lasting' | 'spent' | null {
  const pack = packOf(state);
  if (givesLight(phaseOf(siteOf(state.world, at).fire, later))) return 'lasting';
  if (holds(stock, pack, (item) => item.light === 'lasting')) return 'lasting';
  return holds(stock, pack, (item) => item.light === 'spent') ? 'spent' : null;
}

/** W4.2, W3.4: what bars a deed by its effort. `fate` describes a Fate that may lift a State's bar (W10.3, use 2). */
export function effortBar(
  state: WastesState,
  worker: Worker,
  deed: Deed,
  slot: Slot,
  fate?: string,
): WastesRefusal | null {
  const ruleset = rulesetIn(state);
  const barred = fate && bodyOf(state, worker.wanderer).fate > 0 ? null : stateBar(ruleset, worker.states, deed);
  return barred ?? (needsLight(ruleset, deed, slot) && !lightFor(state, worker) ? bar('no-light', 'W3.4') : null);
}

function builtInBar(state: WastesState, worker: Worker, action: Action, slot: Slot): WastesRefusal | null {
  const body = bodyOf(state, worker.wanderer);
  switch (action.id) {
    case 'kindle':
      return fuelBar(state, worker.stock);
    case 'travel':
      return travelBar(state, body, action.direction);
    case 'sortie':
      return sortieBar(state, body, slot);
    case 'fight':
      if (action.target === undefined) return bar('no-foe', 'W8.1');
      return presentAt(state, body.at).includes(action.target) && !battleOf(state.world, action.target)
        ? null
        : bar('not-here', 'W8.1');
    default:
      return null;
  }
}

/** What stands in an Action's way, other than States and the dark. */
export function meansBar(state: WastesState, worker: Worker, action: Action, slot: Slot): WastesRefusal | null {
  const builtIn = rulesetIn(state).actions.get(action.id)?.builtIn;
  if (!builtIn) return opportunityBar(state, worker.wanderer, action.id) ?? workBar(state, worker, action);
  return workBar(state, worker, action) ?? builtInBar(state, worker, action, slot);
}

/** W8.1: one wanderer attacks another only with a human Guide, who must consent. */
export function attackBar({ guided }: WastesState): WastesRefusal | null {
  return guided ? null : bar('no-consent', 'W8.1');
}
