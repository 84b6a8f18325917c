import type { Decision } from '../../engine/decision.ts';
import type { WastesState } from '../../model/campaign.ts';
import { rulesetIn } from '../../model/house.ts';
import { type Action, OWN } from '../../model/orders.ts';
import type { WastesRefusal } from '../../model/refusals.ts';
import { bar } from '../../model/refusals.ts';
import { siteOf } from '../../model/sites.ts';
import type { ActionId } from '../../ruleset/index.ts';
import { type Counts, WORKS, type Work } from '../../ruleset/index.ts';
import { gain, lackOf } from '../items.ts';
import { needsBar } from '../situation.ts';
import { search } from './finding.ts';
import { build, buildBar, craft, craftBar } from './making.ts';
import { treat, treatBar } from './treating.ts';
import { reasonOfWork, situationAtWork, type Worker } from './worker.ts';

export function isSearch(id: string): id is Work {
  return WORKS.some((work) => work === id);
}

/** W6.2: a `build` that names nothing goes on with the one unfinished structure here. Otherwise it makes nothing. */
export function aimed(state: WastesState, { at }: Worker, action: Action): Action {
  if (action.id !== 'build' || action.target !== undefined) return action;
  const { works, structures } = siteOf(state.world, at);
  const [target, ...others] = Object.keys(works).filter((id) => works[id] !== 0 && !structures.includes(id));
  return target === undefined || others.length > 0 ? action : { target, ...action };
}

/** What the Ruleset asks of any Action: that it is in play, and that its needs and its price are met. */
function ruleBar(state: WastesState, worker: Worker, id: ActionId): WastesRefusal | null {
  if (id === OWN) return null;
  const rule = rulesetIn(state).actions.get(id);
  if (!rule) return bar('unknown', 'W3.2', { what: 'action', id });
  const unmet = rule.needs && needsBar(state, rule.needs, situationAtWork(state, worker), 'W3.2');
  return unmet ?? lackOf(worker.stock, rule.spend, 'W3.2');
}

/** Why the work of W6 cannot be done by these hands now. */
export function workBar(state: WastesState, worker: Worker, { id, target }: Action): WastesRefusal | null {
  const unmet = ruleBar(state, worker, id);
  if (unmet || !rulesetIn(state).actions.get(id)?.builtIn) return unmet;
  if (id === 'treat') return treatBar(state, worker, target);
  if (target === undefined) return null;
  if (id === 'craft') return craftBar(state, worker, target, situationAtWork(state, worker));
  return id === 'build' ? buildBar(state, worker, target, situationAtWork(state, worker)) : null;
}

/** `contested` may hold the finds back for a Battle to decide, and says whether it did. */
export function doWork(
  d: Decision,
  worker: Worker,
  { id, target }: Action,
  contested?: (work: Work, finds: Counts) => boolean,
): void {
  if (id === 'treat') treat(d, worker, target);
  else if (id === 'craft' && target) craft(d, worker, target);
  else if (id === 'build' && target) build(d, worker, target);
  else if (isSearch(id)) {
    const found = search(d, worker, id, target);
    if (found.stirred && contested?.(id, found.finds)) return;
    gain(d, worker.into, found.finds, reasonOfWork(d, worker, id, 'W6.1'));
  }
}
