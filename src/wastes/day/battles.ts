import type { Decision } from '../engine/decision.ts';
import type { Battle, BattleResult } from '../model/battle.ts';
import type { Prompt } from '../model/prompts.ts';
import { standing } from '../rules/battle/arms.ts';
import { landBlow } from '../rules/battle/blows.ts';
import { endBattle, MOST_ROUNDS, resultOf } from '../rules/battle/ending.ts';
import { audienceOf, ruleIn } from '../rules/battle/exchange.ts';
import { callForMove, rollRound } from '../rules/battle/rounds.ts';
import { followAccount, landToldBlow } from '../rules/battle/told.ts';
import { ask } from '../rules/prompts.ts';
import { weighVictory } from './duties.ts';

/** Ends a Battle, and has the Guide weigh a victory (W10.1). */
export function concludeBattle(d: Decision, battle: Battle, result: BattleResult): void {
  const victory = endBattle(d, battle, result);
  if (victory) weighVictory(d, victory.winners, victory.felled);
}

function closeRound(d: Decision, battle: Battle, result: BattleResult | null): void {
  const { id, told, round } = battle;
  if (result || (!told && round >= MOST_ROUNDS)) concludeBattle(d, battle, result ?? 'broken-off');
  else d.emit('round-opened', audienceOf(d, battle), ruleIn(battle, 'W8.2'), { battle: id, round: round + 1 });
}

/** Takes a Battle one step on. False when it can only wait for an answer. */
export function stepBattle(d: Decision, battle: Battle): boolean {
  const ofBattle = (prompt: Prompt): boolean =>
    prompt.kind === 'death'
      ? battle.fighters.some(({ id }) => prompt.for.includes(id))
      : 'battle' in prompt && prompt.battle === battle.id;
  const prompts = d.world.prompts.filter(ofBattle);
  const result = resultOf(battle);
  const choosing = !battle.rolled && !result;
  const unasked = standing(battle.fighters).find(
    ({ id, move }) => !move && !prompts.some((open) => open.for.includes(id)),
  );
  if (choosing && unasked) {
    callForMove(d, battle, unasked);
    return true;
  }
  if (prompts.some(({ kind }) => choosing || kind === 'blow' || kind === 'death')) return false;

  const [blow] = battle.blows;
  if (choosing && battle.told) ask(d, [], { kind: 'round', battle: battle.id });
  else if (choosing) rollRound(d, battle);
  else if (blow) (blow.told ? landToldBlow : landBlow)(d, battle, blow);
  else if (!followAccount(d, battle)) closeRound(d, battle, battle.account?.result ?? result);
  return true;
}
