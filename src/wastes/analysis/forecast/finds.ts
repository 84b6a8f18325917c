import type { Settler } from '../../model/campaign.ts';
import { keyOf, samePoint } from '../../model/grid.ts';
import { type Action, type OrderSheet, SLOTS, type Slot } from '../../model/orders.ts';
import { withWood } from '../../model/sheet-edits.ts';
import { withoutOpportunities } from '../../rules/actions/opportunities.ts';
import { bringsFuel, keepingFire, tendsFire } from '../../rules/actions/proposal.ts';
import { findsIn, findsInReach, wearOf } from '../../rules/work/finding.ts';
import { isSearch } from '../../rules/work/work.ts';
import { settlerAtWork, type Worker, wandererAtWork } from '../../rules/work/worker.ts';
import { type Pack, rulesetOf, type Work } from '../../ruleset/index.ts';
import type { WandererView, WastesView } from '../../view/types.ts';
import { imagine } from './imagined.ts';
import { whereIn } from './ways.ts';

/**
 * What a kind of work may find where it will be done: in the Place of that slot or, with no slot, at the settlers'
 * home. In a Place that the wanderer has not seen, it is whatever any land may give.
 */
export function findsFor(me: WandererView, pack: Pack, work: Work, sheet: OrderSheet, slot?: Slot): readonly string[] {
  const place = me.nearby[keyOf(slot ? whereIn(me, sheet, slot).at : (me.body.home ?? me.body.at))];
  if (place) return findsIn(pack, place, work);
  return [...new Set(rulesetOf(pack).terrains.all.flatMap(({ id }) => findsIn(pack, { terrain: id }, work)))];
}

/**
 * Puts the player's choice in a slot. An opportunity takes the place of any other (W9.8), and work that can get the
 * wood they lack orders a fire for the night too (W5.5).
 */
export function withChosen(
  view: WastesView,
  me: WandererView,
  pack: Pack,
  sheet: OrderSheet,
  slot: Slot,
  action: Action,
): OrderSheet {
  const ruleset = rulesetOf(pack);
  const cleared = ruleset.opportunities.get(action.id)
    ? withoutOpportunities(ruleset, sheet, me.proposal.sheet)
    : sheet;
  const chosen = keepingFire(cleared, slot, action, me.proposal);
  if (slot === 'night' || !isSearch(action.id) || tendsFire(chosen)) return chosen;
  const camp = view.places.find(({ at }) => samePoint(at, whereIn(me, chosen, 'night').at));
  const burning = (camp?.fire[SLOTS.indexOf('night')] ?? 'out') !== 'out';
  const fuelled = bringsFuel(action, findsFor(me, pack, action.id, chosen, slot), me.body.items, pack);
  return fuelled && !burning ? withWood(chosen, 'night', 1) : chosen;
}

/** What a kind of work can bring as things stand, what is there but beyond any roll, and the Place's wear (W6.1). */
export interface Pickings {
  readonly found: readonly string[];
  readonly beyond: readonly string[];
  readonly wear: number;
}

/** For the wanderer in a slot, or for a settler. Null in an unseen Place. The wear of a Place out of sight is not known. */
export function pickingsFor(
  view: WastesView,
  me: WandererView,
  pack: Pack,
  work: Work,
  sheet: OrderSheet,
  by: Slot | Settler,
): Pickings | null {
  const state = imagine(view, pack, me, Object.values(me.nearby));
  const own = (slot: Slot): Worker => {
    const [here, at] = [wandererAtWork(state, me.person.id), whereIn(me, sheet, slot).at];
    return samePoint(at, here.at) ? here : { ...here, at, stock: me.body.items };
  };
  const worker = typeof by === 'string' ? own(by) : settlerAtWork(state, by);
  const place = me.nearby[keyOf(worker.at)];
  if (!place) return null;
  const found = findsInReach(state, worker, work);
  const beyond = findsIn(pack, place, work).filter((item) => !found.includes(item));
  return { found, beyond, wear: wearOf(state, worker.at, work) };
}
