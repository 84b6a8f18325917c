import type { Decision } from '../engine/decision.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import type { Stirring } from '../model/prompts.ts';
import { companyOf, handlingOf, isActive } from '../model/roster.ts';
import { beginBattle } from '../rules/battle/begin.ts';
import { gain, packOfWanderer } from '../rules/items.ts';
import { ask } from '../rules/prompts.ts';
import { quarryFor } from './duties.ts';

/** W8.1: a hunt yields only if its Battle is won. Other work is lost to the Battle that replaces it. */
function attack(d: Decision, { wanderer, work, finds }: Stirring, foes: readonly string[]): boolean {
  const hunt = work === 'hunt' ? ({ cause: 'hunt', stake: { kind: 'hunt', wanderer, finds } } as const) : null;
  return beginBattle(d, { cause: 'work', attacked: [wanderer], foes, ...hunt });
}

/** W1.1: what work has stirred up attacks, or is suggested to the Guide. Says whether the finds now hang on it. */
export function stirUp(d: Decision, stirring: Stirring): boolean {
  const foes = quarryFor(d, stirring.wanderer);
  if (foes.length === 0) return false;
  if (handlingOf(d.state, 'creatures') === 'auto') return attack(d, stirring, foes);
  ask(d, [], { kind: 'suggestion', happening: { kind: 'battle', foes }, group: [stirring.wanderer], stirring });
  return true;
}

/** Follows the Guide's word. With no foes, the work yields as if nothing had stirred. */
export function settleStirring(d: Decision, stirring: Stirring, foes: readonly string[]): void {
  const { wanderer, work, finds } = stirring;
  if (!isActive(d.state, wanderer) || attack(d, stirring, foes)) return;
  gain(d, packOfWanderer(wanderer), finds, { cause: work, rule: 'W6.1', wanderer });
}

/** Those who must keep their slot until the Guide has spoken, since they may yet join the Battle (W8.1). */
export function awaitingStirring(state: WastesState): WandererId[] {
  return state.world.prompts.flatMap((prompt) =>
    prompt.kind === 'suggestion' && prompt.stirring ? companyOf(state, prompt.stirring.wanderer) : [],
  );
}
