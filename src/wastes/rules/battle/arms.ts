import type { Battle, Fighter, Foe, Move } from '../../model/battle.ts';
import type { WastesState } from '../../model/campaign.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import { countsOf } from '../../model/inventory.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { bodyOf, personOf } from '../../model/roster.ts';
import { stageOfRole } from '../states.ts';
import { isSureExit, isTrick, trickBar } from './tricks.ts';

export function standing<Side extends Fighter | Foe>(sides: readonly Side[]): Side[] {
  return sides.filter(({ exit }) => exit === null);
}

/** The ids of those whom a fighter may strike, the nearest to falling first. */
export function targetsOf(battle: Battle, { side }: Fighter): string[] {
  const foes = side === 0 ? standing(battle.foes) : [];
  const weakestFirst = foes.toSorted((one, other) => one.toughness - one.taken - (other.toughness - other.taken));
  return [...weakestFirst, ...standing(battle.fighters).filter((other) => other.side !== side)].map(({ id }) => id);
}

/** What a fighter carries and has not thrown, the best for that use first. */
export function armsOf(state: WastesState, { id, thrown }: Fighter, use: 'weapon' | 'thrown'): string[] {
  const { items } = packOf(state);
  return Object.entries(countsOf(bodyOf(state, id).items))
    .filter(
      ([item, count]) => items[item]?.[use] !== undefined && count > thrown.filter((gone) => gone === item).length,
    )
    .map(([item]) => item)
    .sort((one, other) => (items[other]?.[use] ?? 0) - (items[one]?.[use] ?? 0));
}

/** W6.4 */
export function isSurprised(state: WastesState, battle: Battle, fighter: Fighter): boolean {
  return fighter.surprised && battle.round <= packOf(state).rules.surprisedRounds;
}

export function moveBar(
  state: WastesState,
  battle: Battle,
  fighter: Fighter,
  { move, target, item }: Move,
): WastesRefusal | null {
  if (move !== 'defend' && isSurprised(state, battle, fighter)) return bar('surprised', 'W6.4');
  if (target !== undefined && !targetsOf(battle, fighter).includes(target)) return bar('bad-target', 'W8.2');
  if (isTrick(move)) return trickBar(state, battle, fighter, move);
  if (move !== 'throw') return null;
  const missiles = armsOf(state, fighter, 'thrown');
  return (item === undefined ? missiles.length > 0 : missiles.includes(item)) ? null : bar('nothing-to-throw', 'W8.5');
}

/** A move with its target, and what is thrown, filled in. A trick that cannot be played becomes the plain move nearest to it. */
export function completed(state: WastesState, battle: Battle, fighter: Fighter, { move, target, item }: Move): Move {
  if (move === 'defend' || move === 'flee' || (isTrick(move) && !trickBar(state, battle, fighter, move)))
    return { move };
  if (isSureExit(move)) return { move: 'flee' };
  const targets = targetsOf(battle, fighter);
  const aimed = { target: targets.find((id) => id === target) ?? targets[0] };
  const missile = move === 'throw' ? (item ?? armsOf(state, fighter, 'thrown')[0]) : undefined;
  return missile === undefined ? { move: 'strike', ...aimed } : { move, ...aimed, item: missile };
}

/** W8.6 */
export function standingMove(state: WastesState, battle: Battle, fighter: Fighter): Move {
  const { move, fleeAt, tricks } = personOf(state, fighter.id).standing.tactics;
  const hurt = fleeAt !== null && stageOfRole(rulesetIn(state), bodyOf(state, fighter.id).states, 'wounds') >= fleeAt;
  const plain = hurt ? 'flee' : move;
  const trick = plain === 'flee' ? 'bait' : 'torch';
  const chosen = tricks && !trickBar(state, battle, fighter, trick) ? trick : plain;
  return completed(state, battle, fighter, { move: isSurprised(state, battle, fighter) ? 'defend' : chosen });
}
