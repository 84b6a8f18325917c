import type { Decision } from '../../engine/decision.ts';
import type { Battle, Blow } from '../../model/battle.ts';
import type { WandererId } from '../../model/campaign.ts';
import { findPerson } from '../../model/roster.ts';
import { spendFate } from '../fate.ts';
import { ask } from '../prompts.ts';
import { isDeadly, stateOfRole } from '../states.ts';
import { willSteal } from './blows.ts';
import { woundsAfter } from './exchange.ts';

/** W10.3, use 5. */
export function changeBlow(d: Decision, battle: Battle, blow: Blow, wanderer: WandererId, text: string): void {
  const lighter = blow.on === wanderer;
  spendFate(d, wanderer, lighter ? 'lighten' : 'worsen', text);
  const changed: Blow = lighter ? { ...blow, lighter } : { ...blow, worse: true };
  d.emit('blow-changed', [wanderer], 'W10.4', { battle: battle.id, blow: changed });
}

/** Whether a blow would call for the Death Die, once those before it have landed. */
function isGrave(d: Decision, blows: readonly Blow[], blow: Blow): boolean {
  const upToIt = blows.filter(({ id, on }) => on === blow.on && id <= blow.id);
  return isDeadly(stateOfRole(d.ruleset, 'wounds'), woundsAfter(d.ruleset, d.body(blow.on).states, upToIt));
}

function offer(d: Decision, battle: Battle, blows: readonly Blow[], blow: Blow, who: string | null): void {
  const standing = who === null ? undefined : findPerson(d.state, who)?.standing;
  if (who === null || !standing || d.body(who).fate < 1) return;
  const taken = blow.on === who;
  const grave = taken && isGrave(d, blows, blow);
  if (grave && standing.fate.lighten) changeBlow(d, battle, blow, who, standing.fate.lighten);
  else if (!standing.tactics.auto && (grave || standing.tactics.offers === 'all')) {
    // There is nothing to gain by worsening a blow that fells its foe as it is.
    const foe = battle.foes.find(({ id }) => id === blow.on);
    if (foe && !blow.told && foe.taken + blow.degree >= foe.toughness) return;
    ask(d, [who], { kind: 'blow', battle: battle.id, blow: blow.id, use: taken ? 'lighten' : 'worsen' });
  }
}

/** W10.4: after the roll is seen, and before the blows land. */
export function offerFate(d: Decision, battle: Battle, blows: readonly Blow[]): void {
  const wounding = blows.filter((blow, at) => !willSteal(d, battle, blow, blows.slice(0, at)));
  for (const blow of wounding) {
    offer(d, battle, wounding, blow, blow.by);
    offer(d, battle, wounding, blow, blow.on);
  }
}
