import type { Decision } from '../../engine/decision.ts';
import type { Battle, Fighter, Move } from '../../model/battle.ts';
import { rejectIf } from '../../model/refusals.ts';
import { personOf } from '../../model/roster.ts';
import { ask } from '../prompts.ts';
import { completed, isSurprised, moveBar, standingMove } from './arms.ts';
import { fightRound } from './exchange.ts';
import { escapeBattle, findBattle, leaveBattle } from './leaving.ts';
import { offerFate } from './offers.ts';
import { drivesOff, isTrick, payForTrick } from './tricks.ts';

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

export function callForMove(d: Decision, battle: Battle, fighter: Fighter): void {
  // One who must defend has nothing to choose, unless there is a Fate to escape by.
  const helpless = isSurprised(d.state, battle, fighter) && d.body(fighter.id).fate < 1;
  if (!battle.told && (helpless || personOf(d.state, fighter.id).standing.tactics.auto))
    followTactics(d, battle, fighter);
  else ask(d, [fighter.id], { kind: 'move', battle: battle.id });
}

export function rollRound(d: Decision, battle: Battle): void {
  fightRound(d, battle);
  const rolled = findBattle(d.world, battle.id) ?? battle;
  const swings = rolled.lastRound;
  for (const { who, move, fled } of swings) {
    const fighter = battle.fighters.find(({ id }) => id === who);
    if (fighter && isTrick(move)) payForTrick(d, battle, fighter, move);
    if (fled) leaveBattle(d, rolled, who, 'fled');
  }
  for (const other of swings) {
    if (swings.some((swing) => drivesOff(d.pack, battle, swing, other)))
      leaveBattle(d, rolled, other.who, 'ran', 'W8.8');
  }
  offerFate(d, rolled, findBattle(d.world, battle.id)?.blows ?? []);
}
