import type { Decision } from '../../engine/decision.ts';
import type { Telling, WandererId, WastesState } from '../../model/campaign.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import type { Bar } from '../../model/refusals.ts';
import { reject } from '../../model/refusals.ts';
import { bodyOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import { type Conditions, meets, type Possibility, standingAnswer } from '../../ruleset/index.ts';
import { spendFate } from '../fate.ts';
import { ask } from '../prompts.ts';
import { needsBar, situationOf } from '../situation.ts';
import { stateBar } from '../states.ts';
import { priceBar } from './firewood.ts';
import { offerScene, possibilitiesOf } from './telling.ts';

export interface Offered {
  readonly index: number;
  readonly possibility: Possibility;
  readonly bar: Bar;
}

/** The conditions of which a player is not told, even when they fail. */
function unspoken(state: WastesState, { flags, notFlags, minReputation, maxReputation }: Conditions = {}): Conditions {
  return { flags, notFlags, ...(!isOn(state, 'reputation') && { minReputation, maxReputation }) };
}

/** What a wanderer is shown. One that hangs on their past, or on a Fate not yet spent, is left out. */
export function offeredTo(state: WastesState, telling: Telling, wanderer: WandererId): Offered[] {
  const { items } = packOf(state);
  const now = situationOf(state, wanderer);
  return possibilitiesOf(telling).flatMap((possibility, index) => {
    const { needs, action, fate } = possibility;
    if ((fate && !telling.widened) || !meets(unspoken(state, needs), now, items)) return [];
    const bar =
      needsBar(state, needs, now, 'W9.2') ??
      priceBar(state, wanderer, possibility.spend, 'W9.2') ??
      (action ? stateBar(rulesetIn(state), now.states, `story-${action}`) : null);
    return [{ index, possibility, bar }];
  });
}

/** The index of what a silent wanderer does; null when nothing is free, and they walk away. */
export function standingChoice(telling: Telling): number | null {
  const scene = telling.scenes[telling.scene];
  const index = scene ? standingAnswer(scene) : -1;
  return index < 0 ? null : index;
}

/** A free-form answer goes to the Guide. */
export function sayInstead(d: Decision, telling: Telling, wanderer: WandererId, text: string): void {
  if (!d.state.guided) reject('no-guide', 'W9.1');
  d.emit('said', d.toldOf(wanderer), 'W9.1', { wanderer, telling: telling.id, text });
  ask(d, [], { kind: 'ruling', telling: telling.id, wanderer, text, fate: false });
}

/** W10.3: the scene's own possibilities that a Fate would open, and that this wanderer could then take. */
export function boughtByFate(state: WastesState, telling: Telling, wanderer: WandererId): Offered[] {
  return offeredTo(state, { ...telling, widened: true }, wanderer).filter(
    ({ possibility, bar }) => possibility.fate && !bar,
  );
}

function hasOneMore(state: WastesState, telling: Telling, wanderer: WandererId): boolean {
  return boughtByFate(state, telling, wanderer).length > 0;
}

export function canWiden(state: WastesState, telling: Telling, wanderer: WandererId): boolean {
  return bodyOf(state, wanderer).fate > 0 && !telling.widened && (state.guided || hasOneMore(state, telling, wanderer));
}

/** W10.3, use 1: the scene's own further possibility or, where it has none, one that the Guide writes. */
export function widen(d: Decision, telling: Telling, wanderer: WandererId, text: string): void {
  if (d.body(wanderer).fate > 0 && !canWiden(d.state, telling, wanderer)) reject('fate-not-now', 'W10.3');
  spendFate(d, wanderer, 'possibility', text);
  if (hasOneMore(d.state, telling, wanderer)) offerScene(d, { ...telling, widened: true });
  else ask(d, [], { kind: 'ruling', telling: telling.id, wanderer, text, fate: true });
}
