import type { Decision } from '../../engine/decision.ts';
import type { Battle, BattleResult } from '../../model/battle.ts';
import type { WandererId } from '../../model/campaign.ts';
import { countsOf } from '../../model/inventory.ts';
import { isActive } from '../../model/roster.ts';
import { costAction } from '../action-cost.ts';
import { gain, packOfWanderer } from '../items.ts';
import { dropPrompts } from '../prompts.ts';
import { followVictory } from '../stories/outcomes.ts';
import { endStory } from '../stories/telling.ts';
import { turnBack } from '../travel/legs.ts';
import { standing } from './arms.ts';
import { audienceOf, hasTrait, ruleIn } from './exchange.ts';
import { loseThrown } from './tricks.ts';

/** W8.6 */
export const MOST_ROUNDS = 20;

/** How it stands for side 0; null while both sides are in it. */
export function resultOf(battle: Battle): BattleResult | null {
  const fighters = standing(battle.fighters);
  if (!fighters.some(({ side }) => side === 0)) return 'lost';
  return standing(battle.foes).length === 0 && fighters.every(({ side }) => side === 0) ? 'won' : null;
}

function gotAway({ fighters }: Battle): boolean {
  return fighters.every(({ side, exit }) => side !== 0 || (exit !== null && exit !== 'out' && exit !== 'dead'));
}

function thievesGotAway({ pack }: Decision, { foes }: Battle): boolean {
  return foes.length > 0 && foes.every((foe) => foe.exit === 'ran' && hasTrait(pack, foe, 'thief'));
}

/** Who stood at the end of a Battle that was won, and the creatures that fell. */
export interface Victory {
  readonly winners: readonly WandererId[];
  readonly felled: readonly string[];
}

/** All goes to the one whose hunt or Story it was or, if they are not standing, to the first who is. */
function reward(d: Decision, battle: Battle, winners: readonly WandererId[]): Victory | null {
  const { foes, stake } = battle;
  const wanderer = winners.find((id) => id === stake?.wanderer) ?? winners[0];
  if (!wanderer) return null;
  const felled = foes.filter(({ exit }) => exit === 'fell').map(({ creature }) => creature);
  const loot = felled.flatMap((id) =>
    Object.entries(d.pack.creatures[id]?.loot ?? {}).map(([item, count]) => ({ item, count })),
  );
  gain(d, packOfWanderer(wanderer), countsOf(loot), { cause: 'loot', rule: ruleIn(battle, 'W8.4'), wanderer });
  if (stake?.kind === 'hunt') gain(d, packOfWanderer(wanderer), stake.finds, { cause: 'hunt', rule: 'W8.1', wanderer });
  if (stake?.kind === 'story') followVictory(d, stake.telling, wanderer, stake.victory);
  return { winners, felled };
}

export function endBattle(d: Decision, battle: Battle, result: BattleResult): Victory | null {
  const fighters = battle.fighters.filter(({ id }) => isActive(d.state, id));
  const left = standing(fighters).map(({ id }) => id);
  dropPrompts(d, (prompt) => 'battle' in prompt && prompt.battle === battle.id);
  d.emit('battle-ended', audienceOf(d, battle), ruleIn(battle, result === 'broken-off' ? 'W8.6' : 'W8.1'), {
    battle: battle.id,
    result,
    rounds: battle.round,
    standing: left,
    ...((result === 'lost' ? gotAway(battle) : thievesGotAway(d, battle)) && { gotAway: true }),
  });
  // An escape bought with Fate has no consequence (W10.3), so what a Battle costs is settled only now.
  for (const fighter of fighters.filter(({ exit }) => exit !== 'escaped' && exit !== 'withdrawn')) {
    costAction(d, fighter.id, 'fight');
    loseThrown(d, battle, fighter);
    if (fighter.exit === 'fled') turnBack(d, fighter.id);
  }
  const winners = standing(fighters).filter(({ side }) => side === 0 && result === 'won');
  if (battle.stake?.kind === 'story' && winners.length === 0) endStory(d, battle.stake.telling);
  return reward(
    d,
    battle,
    winners.map(({ id }) => id),
  );
}
