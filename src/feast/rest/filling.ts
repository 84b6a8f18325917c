import { ok, type Refused, type Result, refuse } from '../../result/result.ts';
import { personOf } from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import { type Portion, profileOf, publicRef } from '../model/ingredient.ts';
import { MAX_POOL_DICE, poolSize } from '../model/pool.ts';
import { deny, type FeastRefusal, type Verdict } from '../model/refusals.ts';
import type { Move, Proposal, Table } from '../model/state.ts';
import { portionAt } from '../table/spoils.ts';
import type { Turn } from '../table/turn.ts';
import { nextCooks, potOnFire } from './resting.ts';

export function inNextPot(table: Table): Portion[] {
  return table.portions.filter(({ inPot }) => inPot);
}

/** F6.1 and F3.3: a cook puts in what they carry, and any cook what lies in the spoils. */
export function isCookable({ holder }: Portion, cooks: readonly Move[]): boolean {
  return cooks.some(({ character }) => holder === null || holder === character);
}

export function checkCook(turn: Turn, cooks: readonly Move[]): Refused<FeastRefusal> | undefined {
  if (cooks.length === 0) return deny('no-cooks', 'F6.1');
  return cooks.some(({ character }) => turn.actsFor(character)) ? undefined : deny('not-your-pot', 'F6.1');
}

function portionsToMove(turn: Turn, ids: readonly string[], cooks: readonly Move[]): Result<Portion[], FeastRefusal> {
  const portions: Portion[] = [];
  for (const id of new Set(ids)) {
    const portion = portionAt(turn, id);
    if (!portion.ok) return portion;
    const { holder } = portion.value;
    const owner = holder === null ? ok(null) : turn.ownCharacter(holder);
    if (!owner.ok) return owner;
    if (!isCookable(portion.value, cooks)) return deny('not-a-cook', 'F6.1', { name: owner.value?.name ?? '' });
    portions.push(portion.value);
  }
  return ok(portions);
}

/** The cooks of the next pot, if it can be filled now and by this person. */
function cooksFilling(turn: Turn): Result<Move[], FeastRefusal> {
  const { rest } = turn.table;
  if (!rest) return deny('no-rest');
  if (potOnFire(rest)) return deny('pot-on-fire', 'F6.1');
  const cooks = nextCooks(rest);
  return checkCook(turn, cooks) ?? ok(cooks);
}

/** Hidden dice are counted only at the first roll: a refusal now would tell of them. */
function checkSize(portions: readonly Portion[]): Verdict {
  const fits = poolSize(profileOf(portions.map(publicRef))) <= MAX_POOL_DICE;
  return fits ? undefined : refuse('pool-too-large', undefined, { max: MAX_POOL_DICE });
}

/** Puts in those that are out, and takes back those that are in. A hidden one stays hidden (F4.2). */
function tellMoved(turn: Turn, moved: readonly Portion[]): void {
  const added = moved.filter(({ inPot }) => !inPot).map(publicRef);
  const removed = moved.filter(({ inPot }) => inPot).map(publicRef);
  if (moved.length > 0) turn.tell({ type: 'pot-filled', added, removed }, { rule: 'F6.1' });
}

/** F6.1 */
export function fillPot(turn: Turn, { add = [], remove = [] }: CommandOf<'fill-pot'>): Verdict {
  const cooks = cooksFilling(turn);
  if (!cooks.ok) return cooks;
  const named = portionsToMove(turn, [...add, ...remove], cooks.value);
  if (!named.ok) return named;
  const moved = named.value.filter(({ id, inPot }) => inPot !== add.includes(id));
  tellMoved(turn, moved);
  return moved.some(({ inPot }) => !inPot) ? checkSize(inNextPot(turn.table)) : undefined;
}

/** F6.1: those who no longer cook get their ingredients back, and so does everyone when the rest ends. */
export function returnStrayIngredients(turn: Turn): void {
  const filled = inNextPot(turn.table);
  if (filled.length === 0) return;
  const cooks = turn.table.rest ? nextCooks(turn.table.rest) : [];
  tellMoved(
    turn,
    filled.filter((portion) => !isCookable(portion, cooks)),
  );
}

function misplaced(table: Table, { portions }: Proposal): Portion[] {
  return table.portions.filter(({ id, inPot }) => inPot !== portions.includes(id));
}

/** The cooks whose ingredients it would move, and who have not agreed. */
export function askedBy(table: Table, proposal: Proposal): string[] {
  const holders = new Set(misplaced(table, proposal).flatMap(({ holder }) => holder ?? []));
  return [...holders].filter((holder) => !proposal.agreed.includes(holder));
}

function cookablePortions(table: Table, ids: readonly string[], cooks: readonly Move[]): Portion[] | undefined {
  const portions = table.portions.filter((portion) => ids.includes(portion.id) && isCookable(portion, cooks));
  return portions.length === new Set(ids).size ? portions : undefined;
}

/** F6.1: nobody spends another's ingredient, and a pot that was asked for is filled whole or not at all. */
export function proposePot(turn: Turn, { ingredients }: CommandOf<'propose-pot'>): Verdict {
  const cooks = cooksFilling(turn);
  if (!cooks.ok) return cooks;
  const { table } = turn;
  const wanted = cookablePortions(table, ingredients, cooks.value);
  if (!wanted) return deny('ingredient-gone');
  const refused = checkSize(wanted);
  if (refused) return refused;

  const portions = wanted.map(({ id }) => id);
  const open = table.rest?.proposal;
  const mine = table.characters.filter(
    ({ id }) => turn.actsFor(id) && cooks.value.some(({ character }) => character === id),
  );
  const before = open?.portions.join() === portions.join() ? open.agreed : [];
  const proposal = { portions, agreed: [...new Set([...before, ...mine.map(({ id }) => id)])] };
  const waiting = askedBy(table, proposal);
  const asked = table.characters.filter(({ id }) => waiting.includes(id)).map(personOf);
  if (asked.length === 0) {
    if (open) turn.tell({ type: 'proposal-closed', adopted: before.length > 0 }, { rule: 'F6.1' });
    tellMoved(turn, misplaced(table, proposal));
  } else if (mine[0] && proposal.agreed.length > before.length)
    turn.tell(
      { type: 'pot-proposed', who: personOf(mine[0]), portions: wanted.map(publicRef), agreed: proposal.agreed, asked },
      { rule: 'F6.1' },
    );
}

export function declinePot(turn: Turn): Verdict {
  const cooks = cooksFilling(turn);
  if (!cooks.ok) return cooks;
  if (turn.table.rest?.proposal) turn.tell({ type: 'proposal-closed', adopted: false }, { rule: 'F6.1' });
}

/** A proposal lapses when it can no longer be cooked, and is adopted when those asked have done their part by hand. */
export function settleProposal(turn: Turn): void {
  const { table } = turn;
  if (!table.rest?.proposal) return;
  const { proposal, pots } = table.rest;
  const rolled = pots.length !== turn.state.table.rest?.pots.length;
  const adopted = !rolled && cookablePortions(table, proposal.portions, nextCooks(table.rest)) !== undefined;
  if (adopted && askedBy(table, proposal).length > 0) return;
  turn.tell({ type: 'proposal-closed', adopted }, { rule: 'F6.1' });
  if (adopted) tellMoved(turn, misplaced(table, proposal));
}
