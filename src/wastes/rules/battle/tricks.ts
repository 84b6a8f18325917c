import type { Decision } from '../../engine/decision.ts';
import type { Battle, Fighter, Foe, Swing } from '../../model/battle.ts';
import type { WastesState } from '../../model/campaign.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { countsOf, unitsIn, unitsOf } from '../../model/inventory.ts';
import { TRICKS, type Trick } from '../../model/orders.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { isOn } from '../../model/settings.ts';
import type { Counts, Pack } from '../../ruleset/index.ts';
import { atHand, reachOf, spend } from '../items.ts';
import { isObedient, settlersAt } from '../work/settlers.ts';

// W8.8: what the switch `tricks` adds to a Battle.

/** What each failed flight in a row adds to the next. It outruns the −1 that a fresh Wound may bring. */
export const HEAD_START = 2;

export const MOST_HELP = 2;

export function isTrick(move: string): move is Trick {
  return TRICKS.some((trick) => trick === move);
}

function fearsTorch(pack: Pack, { creature, exit }: Foe): boolean {
  const { traits, deadly } = pack.creatures[creature] ?? {};
  return exit === null && !deadly && traits?.includes('fire-shy') === true;
}

/** The units of food that hold these foes: those that the greediest wants. Null if any cannot be bought. */
function baitFor(pack: Pack, { foes, fighters }: Battle): number | null {
  const wanted = foes.filter(({ exit }) => exit === null).map(({ creature }) => pack.creatures[creature]?.bait ?? 0);
  const rivals = fighters.some(({ side, exit }) => side === 1 && exit === null);
  return rivals || wanted.length === 0 || wanted.includes(0) ? null : Math.max(...wanted);
}

/** The tricks that would work on these foes, whether or not one has the means. */
export function tricksIn(state: WastesState, battle: Battle): Trick[] {
  if (battle.told || !isOn(state, 'tricks')) return [];
  const pack = packOf(state);
  const works = { torch: battle.foes.some((foe) => fearsTorch(pack, foe)), bait: baitFor(pack, battle) !== null };
  return TRICKS.filter((trick) => works[trick]);
}

/** The items that would serve, in the order in which they go, and how many units it takes. */
function priceOf(pack: Pack, battle: Battle, fighter: Fighter, trick: Trick): [items: readonly string[], number] {
  const { torches, meals } = kindsOf(pack);
  if (trick === 'torch') return [torches, fighter.torch ? 0 : 1];
  const spoiled = Object.keys(pack.items).filter((id) => pack.items[id]?.food?.spoiled);
  return [[...spoiled, ...meals], baitFor(pack, battle) ?? 0];
}

/** What a trick would take from what the fighter has at hand, as far as it is there. */
export function costOf(state: WastesState, battle: Battle, fighter: Fighter, trick: Trick): Counts {
  const [items, units] = priceOf(packOf(state), battle, fighter, trick);
  const stock = atHand(state, fighter.id);
  const taken = items.flatMap((item) => Array<string>(Math.min(units, unitsOf(stock, item))).fill(item));
  return countsOf(taken.slice(0, units).map((item) => ({ item, count: 1 })));
}

export function trickBar(state: WastesState, battle: Battle, fighter: Fighter, trick: Trick): WastesRefusal | null {
  if (!tricksIn(state, battle).includes(trick)) return bar('no-such-trick', 'W8.8');
  const [items, count] = priceOf(packOf(state), battle, fighter, trick);
  if (unitsIn(atHand(state, fighter.id), items) >= count) return null;
  return bar(trick === 'torch' ? 'no-torch' : 'no-bait', 'W8.8', { count });
}

export function payForTrick(d: Decision, battle: Battle, fighter: Fighter, trick: Trick): void {
  const reason = { cause: trick, rule: 'W8.8', wanderer: fighter.id };
  spend(d, reachOf(d.state, fighter.id), costOf(d.state, battle, fighter, trick), reason);
}

/** Whether a swing of a torch drives off the foe who rolled `other`. */
export function drivesOff(pack: Pack, battle: Battle, swing: Swing, other: Swing): boolean {
  const foe = battle.foes.find(({ id }) => id === other.who);
  return swing.move === 'torch' && foe !== undefined && fearsTorch(pack, foe) && swing.total > other.total;
}

/** Those who lose heart when this foe falls. */
export function brokenBy(state: WastesState, battle: Battle, fallen: Foe): Foe[] {
  if (!isOn(state, 'tricks') || !packOf(state).creatures[fallen.creature]?.breaks) return [];
  return battle.foes.filter(({ id, creature, exit }) => id !== fallen.id && creature === fallen.creature && !exit);
}

/** Whether last round's defence held against all who struck at this fighter. */
export function hasOpening(state: WastesState, { lastRound }: Battle, id: string): boolean {
  const own = lastRound.find(({ who }) => who === id);
  const held = own?.move === 'defend' && lastRound.every(({ target, total }) => target !== id || total <= own.total);
  return held && isOn(state, 'tricks');
}

/** What a fighter's own settlers add to the Battle Die, where they live. */
export function helpOf(state: WastesState, { at }: Battle, id: string): number {
  if (!isOn(state, 'tricks')) return 0;
  const helping = settlersAt(state, at).filter((settler) => settler.master === id && isObedient(state, settler));
  return Math.min(MOST_HELP, helping.length);
}

export function headStartOf(state: WastesState, { lastRound }: Battle, id: string): number {
  const failed = lastRound.find(({ who, fled }) => who === id && fled === false);
  if (!failed || !isOn(state, 'tricks')) return 0;
  return HEAD_START + (failed.bonuses.find(({ cause }) => cause === 'head-start')?.by ?? 0);
}
