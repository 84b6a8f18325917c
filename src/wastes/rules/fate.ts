import type { Decision } from '../engine/decision.ts';
import type { WandererId } from '../model/campaign.ts';
import type { FateUse } from '../model/events.ts';
import { reject } from '../model/refusals.ts';
import type { Text } from '../ruleset/index.ts';

/** W10.1 */
export const FIRST_FATES = 3;

/** W10.4: who dies on day D returns at the dawn of D+2, or at the first dawn after choosing. */
const REBIRTH_DAYS = 2;

export function requireFate(d: Decision, wanderer: WandererId, text: string): void {
  if (d.body(wanderer).fate < 1) reject('no-fate', 'W10.1');
  if (text.trim() === '') reject('fate-needs-words', 'W10.2');
}

/** W10.2, W10.3. The caller brings about what it buys. */
export function spendFate(d: Decision, wanderer: WandererId, use: FateUse, text: string): void {
  requireFate(d, wanderer, text);
  const { death } = d.body(wanderer);
  const returns = use === 'rebirth' && death ? { returnsOn: Math.max(death.day + REBIRTH_DAYS, d.world.day + 1) } : {};
  d.emit('fate-spent', d.toldOf(wanderer), 'W10.3', { wanderer, use, text, ...returns });
}

/** W10.1 */
export function grantFate(d: Decision, wanderer: WandererId, deed?: Text): void {
  const from = d.body(wanderer).fate;
  d.emit('fate-changed', d.toldOf(wanderer), 'W10.1', { wanderer, from, to: from + 1, ...(deed && { deed }) });
}
