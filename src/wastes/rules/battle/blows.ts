import type { Decision } from '../../engine/decision.ts';
import type { Battle, Blow, Foe } from '../../model/battle.ts';
import { kindsOf } from '../../model/house.ts';
import { unitsIn } from '../../model/inventory.ts';
import { packOfWanderer, useUp } from '../items.ts';
import { changeState, isDeadly, stageOf, stateOfRole } from '../states.ts';
import { rollForLife } from './death.ts';
import { audienceOf, finalDegree, hasTrait, woundsAfter } from './exchange.ts';
import { findBattle, leaveBattle } from './leaving.ts';
import { brokenBy } from './tricks.ts';

/** W8.4 */
export function setFoeTaken(d: Decision, battle: Battle, foe: Foe, taken: number, rule: string): void {
  d.emit('foe-changed', audienceOf(d, battle), rule, { battle: battle.id, foe: foe.id, creature: foe.creature, taken });
  if (taken >= foe.toughness) leaveBattle(d, battle, foe.id, 'fell');
}

function woundWanderer(d: Decision, wanderer: string, blow: Blow, foe: Foe | undefined): void {
  const { states, risk } = d.body(wanderer);
  const state = stateOfRole(d.ruleset, 'wounds');
  if (!state) return;
  const before = stageOf(states, state.id);
  const wounds = woundsAfter(d.ruleset, states, [blow]);
  changeState(d, wanderer, { state: state.id, by: wounds - before, cause: 'battle', rule: 'W8.4' });
  if (wounds > before && hasTrait(d.pack, foe, 'venom')) {
    d.emit('marked', [wanderer], 'W8.2', { wanderer, marks: { risk: risk + d.rules.venomRisk } });
  }
  if (isDeadly(state, wounds)) rollForLife(d, wanderer, state.id, 'W8.4');
}

/** W8.2: a thief's blow takes provisions in place of a Wound, if it stands and they last through the `earlier` blows. */
export function willSteal(d: Decision, battle: Battle, blow: Blow, earlier: readonly Blow[]): boolean {
  const isThief = ({ by, told }: Blow): boolean =>
    !told && battle.foes.some((foe) => foe.id === by && foe.exit === null && hasTrait(d.pack, foe, 'thief'));
  if (!isThief(blow) || earlier.some(({ on }) => on === blow.by)) return false;
  const taken = earlier.filter((other) => other.on === blow.on && isThief(other)).length;
  return unitsIn(d.body(blow.on).items, kindsOf(d.pack).provisions) > taken;
}

export function landBlow(d: Decision, battle: Battle, blow: Blow): void {
  const struck = battle.foes.find(({ id }) => id === blow.on);
  const striker = battle.foes.find(({ id }) => id === blow.by);
  const creature = (struck ?? striker)?.creature;
  const { provisions } = kindsOf(d.pack);
  const stolen = striker !== undefined && willSteal(d, battle, blow, []);
  const degree = finalDegree(blow);
  const facts = { battle: battle.id, blow, degree, ...(creature && { creature }), ...(stolen && { stolen }) };
  d.emit('blow-landed', audienceOf(d, battle), blow.by === null ? 'W8.5' : 'W8.3', facts);

  if (stolen) {
    useUp(d, [packOfWanderer(blow.on)], provisions, 1, { cause: 'theft', rule: 'W8.2', wanderer: blow.on });
    leaveBattle(d, battle, striker.id, 'ran');
  } else if (struck) {
    const taken = struck.taken + degree;
    setFoeTaken(d, battle, struck, taken, 'W8.4');
    if (taken < struck.toughness && hasTrait(d.pack, struck, 'timid')) leaveBattle(d, battle, struck.id, 'ran');
    const after = findBattle(d.world, battle.id) ?? battle;
    for (const { id } of brokenBy(d.state, after, struck)) leaveBattle(d, battle, id, 'ran', 'W8.8');
  } else woundWanderer(d, blow.on, blow, striker);
}
