import { rollBattleDie, rollChance } from '../../../dice/chance.ts';
import type { Decision } from '../../engine/decision.ts';
import type { Account, Battle, Blow, Exit } from '../../model/battle.ts';
import { reject } from '../../model/refusals.ts';
import type { Call, ToldRound } from '../../model/rulings.ts';
import { changeState, stageOfRole, strainOfRole } from '../states.ts';
import { standing } from './arms.ts';
import { rollForLife } from './death.ts';
import { audienceOf, finalDegree, woundsAfter } from './exchange.ts';
import { leaveBattle } from './leaving.ts';
import { offerFate } from './offers.ts';

const RULE = 'W8.7';

function standingIn({ fighters, foes }: Battle): string[] {
  return [...standing(fighters), ...standing(foes)].map(({ id }) => id);
}

function requireStanding(battle: Battle, ids: readonly string[]): void {
  if (ids.some((id) => !standingIn(battle).includes(id))) reject('bad-target', RULE);
}

function creatureOf({ foes }: Battle, who: string): string | undefined {
  return foes.find(({ id }) => id === who)?.creature;
}

/** The dice are bare, and the Guide makes of them what their own rules say. Only the Death Die acts by itself (W2.5). */
export function callForDice(d: Decision, battle: Battle, { die, who: named }: Call): void {
  requireStanding(battle, named);
  for (const who of new Set(named)) {
    const creature = creatureOf(battle, who);
    if (die === 'death') {
      if (creature) reject('bad-target', RULE);
      rollForLife(d, who, d.ruleset.roles.wounds ?? 'wounds', RULE);
      continue;
    }
    const audience = audienceOf(d, battle);
    const d6 = (): number => d.d6(audience, who, die !== 'battle' ? 'ruling' : creature ? 'foe' : 'battle');
    const rolled = die === 'battle' ? { faces: rollBattleDie(d6).faces } : { chance: die, ...rollChance([die], d6) };
    d.emit('die-called', audience, RULE, { battle: battle.id, die: { who, ...rolled }, ...(creature && { creature }) });
  }
}

/** Whoever is first against the one struck, of the wanderers: only they have a Fate to spend on it (W10.3, use 5). */
function strikerOf({ fighters }: Battle, on: string): string | null {
  const side = fighters.find(({ id }) => id === on)?.side ?? 1;
  return standing(fighters).find((fighter) => fighter.side !== side)?.id ?? null;
}

function accountOf(battle: Battle, { fled = [], fell = [], end }: ToldRound): Account {
  const exitOf = (who: string): Exit | null => {
    const side = battle.fighters.find(({ id }) => id === who)?.side;
    if (side === undefined) return fled.includes(who) ? 'ran' : fell.includes(who) || end === 'won' ? 'fell' : null;
    return fell.includes(who) ? 'out' : fled.includes(who) || (end === 'fled' && side === 0) ? 'fled' : null;
  };
  const leaving = standingIn(battle).flatMap((who) => {
    const exit = exitOf(who);
    return exit ? [{ who, exit }] : [];
  });
  return { leaving, result: end === 'fled' ? 'lost' : (end ?? null) };
}

/** Its Wounds wait for any Fate that would change them, as a rolled round's do (W10.4). */
export function tellRound(d: Decision, battle: Battle, told: ToldRound): void {
  const { text = '', wounds = [], fled = [], fell = [] } = told;
  requireStanding(battle, [...wounds.flatMap(({ on, by = on }) => [on, by]), ...fled, ...fell]);
  const blows = wounds.map(
    ({ on, by, degree }, id): Blow => ({ id, by: by ?? strikerOf(battle, on), on, degree, told: true }),
  );
  d.emit('round-told', audienceOf(d, battle), RULE, { battle: battle.id, round: battle.round, text, blows });
  d.emit('account-set', 'gm', RULE, { battle: battle.id, account: accountOf(battle, told) });
  offerFate(d, battle, blows);
}

/** It only counts: no foe falls of it, and no Death Die is rolled, until the Guide says so. */
export function landToldBlow(d: Decision, battle: Battle, blow: Blow): void {
  const audience = audienceOf(d, battle);
  const foe = battle.foes.find(({ id }) => id === blow.on);
  const degree = finalDegree(blow);
  d.emit('blow-landed', audience, RULE, { battle: battle.id, blow, degree, ...(foe && { creature: foe.creature }) });
  if (foe) {
    d.emit('foe-changed', audience, RULE, {
      battle: battle.id,
      foe: foe.id,
      creature: foe.creature,
      taken: foe.taken + degree,
    });
    return;
  }
  const { states } = d.body(blow.on);
  const by = Math.max(0, woundsAfter(d.ruleset, states, [blow]) - stageOfRole(d.ruleset, states, 'wounds'));
  changeState(d, blow.on, ...strainOfRole(d.ruleset, 'wounds', { by, cause: 'battle', rule: RULE }));
}

/** Takes out the next of those whom the Guide's account has leave. False when there are none. */
export function followAccount(d: Decision, battle: Battle): boolean {
  const next = battle.account?.leaving.find(({ who }) => standingIn(battle).includes(who));
  if (!next) return false;
  const { who, exit } = next;
  if (exit === 'out' && !d.body(who).out) d.emit('knocked-out', d.toldOf(who), RULE, { wanderer: who });
  leaveBattle(d, battle, who, exit);
  return true;
}
