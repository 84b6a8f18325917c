import type { Decision } from '../engine/decision.ts';
import type { Telling, WandererId } from '../model/campaign.ts';
import { reject, rejectIf } from '../model/refusals.ts';
import { costAction } from '../rules/action-cost.ts';
import { beginBattle } from '../rules/battle/begin.ts';
import { tryChance } from '../rules/chance.ts';
import { reachOf, spend } from '../rules/items.ts';
import { offeredTo } from '../rules/stories/choosing.ts';
import { payable } from '../rules/stories/firewood.ts';
import { applyEffects, together } from '../rules/stories/outcomes.ts';
import { endStory, goToScene } from '../rules/stories/telling.ts';
import type { Outcome } from '../ruleset/index.ts';
export function followOutcome(d: Decision, telling: Telling, wanderer: WandererId, outcome: Outcome): void {
  applyEffects(d, telling, wanderer, outcome);
  if (!outcome.battle) {
    goToScene(d, telling.id, outcome.next);
    return;
  }
  const stake = { kind: 'story', wanderer, telling: telling.id, victory: outcome.victory ?? {} } as const;
  const attacked = together(d, telling, wanderer);
  if (!beginBattle(d, { cause: 'story', attacked, foes: outcome.battle, stake })) endStory(d, telling.id);
}

/** W9.1, W9.2 */
export function choose(d: Decision, telling: Telling, wanderer: WandererId, index: number): void {
  const offered = offeredTo(d.state, telling, wanderer).find((other) => other.index === index);
  if (!offered) reject('no-such-possibility', 'W9.1');
  rejectIf(offered.bar);
  const { text, action, chance, outcome, failure = {} } = offered.possibility;
  const audience = d.toldOf(wanderer);
  const success = chance === undefined || tryChance(d, audience, wanderer, 'story', [chance].flat());
  d.emit('chose', audience, 'W9.1', {
    wanderer,
    telling: telling.id,
    text,
    ...(chance && { chance, success }),
  });
  const price = payable(d.state, wanderer, offered.possibility.spend);
  spend(d, reachOf(d.state, wanderer), price, { cause: 'story', rule: 'W9.2', wanderer });
  if (action) costAction(d, wanderer, `story-${action}`);
  followOutcome(d, telling, wanderer, success ? outcome : failure);
}
