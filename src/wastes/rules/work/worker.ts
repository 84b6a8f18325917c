import type { Decision } from '../../engine/decision.ts';
import type { Holder, Settler, Stages, Stock, WandererId, WastesState } from '../../model/campaign.ts';
import type { Hand, ItemCause } from '../../model/events.ts';
import { type Point, samePoint } from '../../model/grid.ts';
import { bodyOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { siteOf } from '../../model/sites.ts';
import type { Situation } from '../../ruleset/index.ts';
import { packOfWanderer, type Reason, reachOf, stockIn } from '../items.ts';
import { situationOf } from '../situation.ts';

/** A pair of hands for the work of W6: a wanderer's own, or a settler's on their account. */
export interface Worker {
  readonly wanderer: WandererId;
  /** Whose dice these are. */
  readonly actor: string;
  readonly settler?: Hand;
  readonly at: Point;
  /** Tools and materials come from each of these in turn. */
  readonly reach: readonly Holder[];
  /** What the work yields goes here. */
  readonly into: Holder;
  readonly stock: Stock;
  /** A settler has none. */
  readonly states: Stages;
}

export function wandererAtWork(state: WastesState, wanderer: WandererId): Worker {
  const { at, states } = bodyOf(state, wanderer);
  const reach = reachOf(state, wanderer);
  return {
    wanderer,
    actor: wanderer,
    at,
    reach,
    into: packOfWanderer(wanderer),
    stock: stockIn(state.world, reach),
    states,
  };
}

/** W6.5: where a master's settlers keep things and then, while the master is at home, the master's pack. */
export function larderOf(state: WastesState, master: WandererId): [Holder, ...Holder[]] {
  const { at, home } = bodyOf(state, master);
  if (!siteOf(state.world, home ?? at).shelter) return [packOfWanderer(master)];
  const store: Holder = { kind: 'store', at: home ?? at };
  return samePoint(home ?? at, at) ? [store, packOfWanderer(master)] : [store];
}

/** W6.5, W6.6: settlers live at their master's home, off its store. With no home they follow, and share the pack. */
export function settlerAtWork(state: WastesState, { id, name, gender, master }: Settler): Worker {
  const { at: following, home } = bodyOf(state, master);
  const at = home ?? following;
  const larder = larderOf(state, master);
  const [into] = larder;
  const reach = isOn(state, 'skills') ? larder : [into];
  return {
    wanderer: master,
    actor: id,
    settler: { name, gender },
    at,
    reach,
    into,
    stock: stockIn(state.world, reach),
    states: {},
  };
}

export function situationAtWork(state: WastesState, worker: Worker): Situation {
  return situationOf(state, worker.wanderer, worker);
}

/** The fields that name the worker in an event. */
export function signed({ wanderer, settler }: Worker): { wanderer: WandererId; settler?: Hand } {
  return settler === undefined ? { wanderer } : { wanderer, settler };
}

/**
 * Who learns what a piece of work came to: those in the Place, and a settler's master who is only out on a sortie
 * (W6.5). Its die is still for those who saw it fall.
 */
export function toldOfWork(d: Decision, { wanderer, at }: Worker): readonly WandererId[] {
  const seen = d.seenAt(at);
  const from = d.body(wanderer).sortie?.from;
  return from && samePoint(from, at) && !seen.includes(wanderer) ? [wanderer, ...seen] : seen;
}

/** Why things move in the course of a piece of work. */
export function reasonOfWork(d: Decision, worker: Worker, cause: ItemCause, rule: string): Reason {
  if (!worker.settler) return { cause, rule, wanderer: worker.wanderer };
  return worker.into.kind === 'store' ? { cause, rule, audience: toldOfWork(d, worker) } : { cause, rule };
}
