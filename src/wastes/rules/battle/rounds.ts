import type { Decision } from '../../engine/decision.ts';
import type { Battle, Fighter, Move } from '../../model/battle.ts';
import type { Prompt } from '../../model/prompts.ts';
import { rejectIf } from '../../model/refusals.ts';
import { personOf } from '../../model/roster.ts';
import { ask } from '../prompts.ts';
import { completed, isSurprised, moveBar, standing, standingMove } from './arms.ts';
import { landBlow } from './blows.ts';
import { endBattle, MOST_ROUNDS, resultOf } from './ending.ts';
import { audienceOf, fightRound } from './exchange.ts';
import { escapeBattle, findBattle, leaveBattle } from './leaving.ts';
import { offerFate } from './offers.ts';

export function chooseMove(d: Decision, battle: Battle, fighter: Fighter, chosen: Move): void {
  rejectIf(moveBar(d.state, battle, fighter, chosen));
  const move = completed(d.state, battle, fighter, chosen);
  d.emit('move-chosen', [fighter.id], 'W8.2', { battle: battle.id, wanderer: fighter.id, move });
}

/** W8.6 */
export function followTactics(d: Decision, battle: Battle, fighter: Fighter): void {
  const move = standingMove(d.state, battle, fighter);
  const words = personOf(d.state, fighter.id).standing.fate.escape;
  if (move.move === 'flee' && words && d.body(fighter.id).fate > 0) escapeBattle(d, fighter.id, words);
  else chooseMove(d, battle, fighter, move);
}

function callForMove(d: Decision, battle: Battle, fighter: Fighter): void {
  // One who must defend has nothing to choose, unless there is a Fate to escape by.
  const helpless = isSurprised(d.state, battle, fighter) && d.body(fighter.id).fate < 1;
  if (helpless || personOf(d.state, fighter.id).standing.tactics.auto) followTactics(d, battle, fighter);
  else ask(d, [fighter.id], { kind: 'move', battle: battle.id });
}

function rollRound(d: Decision, battle: Battle): void {
  fightRound(d, battle);
  const rolled = findBattle(d.world, battle.id) ?? battle;
  for (const { who, fled } of rolled.lastRound) if (fled) leaveBattle(d, rolled, who, 'fled');
  offerFate(d, rolled, rolled.blows);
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
  if (prompts.some(({ kind }) => choosing || kind !== 'move')) return false;

  const [blow] = battle.blows;
  if (choosing) rollRound(d, battle);
  else if (blow) landBlow(d, battle, blow);
  else if (result || battle.round >= MOST_ROUNDS) endBattle(d, battle, result ?? 'broken-off');
  else d.emit('round-opened', audienceOf(d, battle), 'W8.2', { battle: battle.id, round: battle.round + 1 });
  return true;
}
