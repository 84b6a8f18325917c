import type { Refusal } from '../../result/result.ts';

/** Why a command is refused, or an order came to nothing (W3.7). Params are ids unless they say otherwise. */
export type WastesRefusalCode =
  // People
  | 'unknown-wanderer'
  | 'not-your-wanderer'
  | 'not-admitted' // {name}
  | 'not-applying' // {name}
  | 'name-taken' // {name}
  | 'unknown-member'
  | 'guide-only'
  | 'too-many' // {limit}
  | 'dead' // {name}
  | 'not-dead' // {name}
  | 'shielded' // {name}
  | 'not-here' // the other wanderer is not in this Place
  // Time
  | 'campaign-ended'
  | 'not-ended'
  | 'wrong-day' // {day}: the day that it is now
  | 'day-resolving'
  | 'nothing-waiting'
  | 'no-wanderers'
  | 'already-begun'
  | 'not-a-d6'
  | 'not-claimable' // {name}
  | 'no-draft'
  | 'draft-open'
  | 'nothing-to-take-back'
  | 'prompt-passed'
  | 'wrong-answer'
  // The order sheet
  | 'too-many-actions'
  | 'leg-and-actions'
  | 'double-without-leg'
  | 'camp-fire-at-night'
  | 'over-daily-limit' // {what: water | food | medicine, limit}
  | 'not-food' // {item}
  | 'needs-direction' // {action}
  | 'needs-words'
  | 'sortie-at-night'
  | 'one-opportunity'
  | 'settler-cannot' // {action}
  | 'unknown' // {what: item | recipe | structure | creature | story | scene | landmark | settler | aim | battle | foe | plan | note | post | invention, id}
  // An Action whose time has come
  | 'opportunity-gone'
  | 'state-bars' // {state, stage}
  | 'out-cold' // out for this Action, or for a double Leg (W2.5)
  | 'no-light'
  | 'no-fuel'
  | 'no-iron'
  | 'damp-fuel'
  | 'lacks' // {item, count: needed, has}
  | 'needs-unmet' // {need: a key of Conditions, detail?: the item, property, structure or State}
  | 'recipe-not-known' // {recipe}
  | 'already-built' // {structure}
  | 'no-wounds'
  | 'unable' // a hidden State stands in the way
  | 'no-such-stage' // {state, top}
  | 'no-foe'
  | 'no-consent'
  | 'not-allowed' // the Guide ruled against it
  | 'no-ruling' // the Guide's time to rule on it ran out
  | 'not-on-road'
  | 'no-road-that-way'
  | 'overloaded'
  | 'not-at-shelter'
  | 'not-scouted'
  | 'on-sortie'
  | 'no-fire'
  | 'already-home'
  | 'no-settler'
  | 'settler-disobeys'
  | 'same-holder'
  // Battle, Stories and Fate
  | 'not-in-battle'
  | 'in-battle' // {name}
  | 'not-together'
  | 'surprised'
  | 'nothing-to-throw'
  | 'no-such-trick'
  | 'no-torch'
  | 'no-bait'
  | 'bad-target'
  | 'no-such-possibility'
  | 'no-guide'
  | 'no-fate'
  | 'fate-needs-words'
  | 'fate-not-now'
  | 'nothing-to-invent'
  // The Guide's desk
  | 'needs-reason'
  | 'not-on-leg'
  | 'not-your-post'
  | 'aim-not-reached'
  | 'name-in-use' // {name}
  | 'no-reputation'
  | 'not-made'
  | 'in-play'
  | 'still-needed'
  | 'rules-in-use' // {by: day | battle | draft}
  | 'rule-at-fault' // {fault: a code of the pack checker, ru and en: the rule's name}
  | 'as-in-pack'
  | 'not-in-pack'
  | 'left-out'
  | 'not-left-out'
  | 'no-pack'
  | 'pack-lacks'; // {what: item | creature | structure, id}: the new pack lacks something that is in play

export type WastesRefusal = Refusal<WastesRefusalCode>;

export function bar(code: WastesRefusalCode, rule?: string, params?: Refusal['params']): WastesRefusal {
  if (rule === undefined) return params ? { code, params } : { code };
  return params ? { code, rule, params } : { code, rule };
}

/** Abandons a decision from any depth. `decide` turns it back into a value, so it never leaves the core. */
export class Rejection extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function reject(code: WastesRefusalCode, rule?: string, params?: Refusal['params']): never {
  throw new Rejection(bar(code, rule, params));
}

export function rejectIf(refusal: Refusal | null): void {
  if (refusal) throw new Rejection(refusal);
}

/**
 * Why a thing cannot be done as matters stand; null when it can. An order that is barred now may still be handed in,
 * since an earlier slot may lift the bar (W3.7).
 */
export type Bar = WastesRefusal | null;
