import type { Decision } from '../../engine/decision.ts';
import type { Battle, ChosenMove, Fighter } from '../../model/battle.ts';
import { OWN } from '../../model/orders.ts';
import { reject, rejectIf } from '../../model/refusals.ts';
import type { Ruling } from '../../model/rulings.ts';
import { completed, moveBar } from '../battle/arms.ts';
import { audienceOf } from '../battle/exchange.ts';
import { ask } from '../prompts.ts';
import { wandererAtWork } from '../work/worker.ts';
import { declare, followRuling, RULING_RULE, requireSound } from './rulings.ts';

function setMove(d: Decision, battle: Battle, { id: wanderer }: Fighter, move: ChosenMove): void {
  d.among([wanderer], () => d.emit('move-chosen', [wanderer], RULING_RULE, { battle: battle.id, wanderer, move }));
}

/** W3.10, W8.7. In a told Battle it waits for the telling of the round, and in a rolled one for a ruling of its own. */
export function sayMove(d: Decision, battle: Battle, fighter: Fighter, text: string): void {
  if (!d.state.guided) reject('no-guide', RULING_RULE);
  declare(d, wandererAtWork(d.state, fighter.id), text);
  setMove(d, battle, fighter, { move: 'defend', own: text });
  if (!battle.told) ask(d, [], { kind: 'feat', by: fighter.id, battle: battle.id, text });
}

/** W3.10: what comes of it is seen by all who see the Battle, and the round is then rolled with the move that it counts as. */
export function ruleOnFeat(d: Decision, battle: Battle, fighter: Fighter, ruling: Ruling): void {
  const { move = 'defend', wound } = ruling;
  const chosen = { move, target: wound?.on };
  requireSound(d, ruling);
  rejectIf(moveBar(d.state, battle, fighter, chosen));
  const success = followRuling(d, wandererAtWork(d.state, fighter.id), OWN, ruling, audienceOf(d, battle));
  setMove(d, battle, fighter, {
    ...completed(d.state, battle, fighter, chosen),
    ...(success && wound && { deals: wound }),
  });
}
