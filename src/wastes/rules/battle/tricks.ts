import type { Decision } from '../../engine/decision.ts';
import type { Battle, Fighter, Foe, Swing } from '../../model/battle.ts';
import type { WastesState } from '../../model/campaign.ts';
import { kindsOf, packOf } from '../../model/house.ts';
import { countsOf, unitsOf } from '../../model/inventory.ts';
import { TRICKS, type Trick } from '../../model/orders.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { bodyOf } from '../../model/roster.ts';
import { isOn } from '../../model/settings.ts';
import type { Counts, Pack } from '../../ruleset/index.ts';
import { atHand, packOfWanderer, reachOf, spend } from '../items.ts';
import { hasSafeWater } from '../land.ts';
import { strain, strainOfRole } from '../states.ts';
import { isObedient, settlersAt } from '../work/settlers.ts';

// W8.8: what the switch `tricks` adds to a Battle.

/** What each failed flight in a row adds to the next. It outruns the −1 that a fresh Wound may bring. */
export const HEAD_START = 2;

export const MOST_HELP = 2;

export const DASH_FATIGUE = 1;

/** The moves that leave a Battle with no roll. */
export function isSureExit(move: string): move is 'bait' | 'dash' {
  return move === 'bait' || move === 'dash';
}

export function isTrick(move: string): move is Trick {
  return TRICKS.some((trick) => trick === move);
}

function fearsTorch(pack: Pack, { creature, exit }: Foe): boolean {
  const { traits, deadly } = pack.creatures[creature] ?? {};
  return exit === null && !deadly && traits?.includes('fire-shy') === true;
}

/** The units of food that hold these foes: those that the greediest wants. Null if any cannot be bought. */
function baitFor(pack: Pack, { foes }: Battle): number | null {
  const wanted = foes.filter(({ exit }) => exit === null).map(({ creature }) => pack.creatures[creature]?.bait ?? 0);
  return wanted.length === 0 || wanted.includes(0) ? null : Math.max(...wanted);
}

/** The tricks that would work on these foes, whether or not one has the means. */
export function tricksIn(state: WastesState, battle: Battle): Trick[] {
  if (battle.told || !isOn(state, 'tricks')) return [];
  const pack = packOf(state);
  const rivals = battle.fighters.some(({ side, exit }) => side === 1 && exit === null);
  const works = {
    torch: battle.foes.some((foe) => fearsTorch(pack, foe)),
    bait: !rivals && baitFor(pack, battle) !== null,
    dash: !rivals,
  };
  return TRICKS.filter((trick) => works[trick]);
}

/** The units that would go for a trick, as far as they are at hand, and how many it takes. */
function priceOf(state: WastesState, battle: Battle, fighter: Fighter, trick: Trick): [taken: string[], number] {
  const pack = packOf(state);
  const { torches, meals } = kindsOf(pack);
  const stock = trick === 'dash' ? bodyOf(state, fighter.id).items : atHand(state, fighter.id);
  const upTo = (units: number, items: readonly string[]): string[] =>
    items.flatMap((item) => Array<string>(Math.min(units, unitsOf(stock, item))).fill(item)).slice(0, units);
  if (trick === 'torch') return fighter.torch ? [[], 0] : [upTo(1, torches), 1];
  if (trick === 'dash') {
    const weightOf = (item: string): number => unitsOf(stock, item) * (pack.items[item]?.weight ?? 0);
    // Water that the Place gives for nothing would be no price.
    const free = hasSafeWater(state, bodyOf(state, fighter.id).at) ? kindsOf(pack).water : [];
    const bundles = Object.keys(countsOf(stock)).filter(
      (item) => weightOf(item) > 0 && !fighter.thrown.includes(item) && !free.includes(item),
    );
    const heaviest = bundles.sort((one, other) => weightOf(other) - weightOf(one)).slice(0, 1);
    return [upTo(Number.POSITIVE_INFINITY, heaviest), 0];
  }
  const units = baitFor(pack, battle) ?? 0;
  const carrion = Object.keys(pack.items).filter((id) => pack.items[id]?.food?.spoiled);
  const spoiled = upTo(Math.floor(units / 2), carrion);
  return [[...spoiled, ...upTo(units - spoiled.length, meals)], units];
}

function tally(units: readonly string[]): Counts {
  return countsOf(units.map((item) => ({ item, count: 1 })));
}

/** What a trick would take from the fighter, as far as it is there. */
export function costOf(state: WastesState, battle: Battle, fighter: Fighter, trick: Trick): Counts {
  return tally(priceOf(state, battle, fighter, trick)[0]);
}

export function trickBar(state: WastesState, battle: Battle, fighter: Fighter, trick: Trick): WastesRefusal | null {
  if (!tricksIn(state, battle).includes(trick)) return bar('no-such-trick', 'W8.8');
  const [taken, count] = priceOf(state, battle, fighter, trick);
  return taken.length >= count ? null : bar(trick === 'torch' ? 'no-torch' : 'no-bait', 'W8.8', { count });
}

export function payForTrick(d: Decision, battle: Battle, fighter: Fighter, trick: Trick): void {
  const [wanderer, rule] = [fighter.id, 'W8.8'];
  spend(d, reachOf(d.state, wanderer), costOf(d.state, battle, fighter, trick), { cause: trick, rule, wanderer });
  if (trick === 'dash')
    strain(d, wanderer, ...strainOfRole(d.ruleset, 'fatigue', { by: DASH_FATIGUE, cause: 'battle', rule }));
}

/** What was thrown is not picked up by one who has left, nor once every foe has made off. */
export function loseThrown(d: Decision, { foes }: Battle, { id: wanderer, exit, thrown }: Fighter): void {
  const carriedOff = foes.length > 0 && foes.every((foe) => foe.exit === 'ran');
  if (isOn(d.state, 'tricks') && (exit !== null || carriedOff))
    spend(d, [packOfWanderer(wanderer)], tally(thrown), { cause: 'thrown', rule: 'W8.8', wanderer });
}

/** The worst Wound that a weak foe deals. Nothing for any other. */
export function maxDegreeOf(state: WastesState, foe: Foe | undefined): number | undefined {
  return foe && isOn(state, 'tricks') ? packOf(state).creatures[foe.creature]?.maxDegree : undefined;
}

/** Whether a swing of a torch drives off the foe who rolled `other`. */
export function drivesOff(pack: Pack, battle: Battle, swing: Swing, other: Swing): boolean {
  const foe = battle.foes.find(({ id }) => id === other.who);
  return swing.move === 'torch' && foe !== undefined && fearsTorch(pack, foe) && swing.total > other.total;
}

/** Those who lose heart when this foe is wounded: all of its kind who still stand. */
export function brokenBy(state: WastesState, { foes }: Battle, struck: Foe): Foe[] {
  if (!isOn(state, 'tricks') || !packOf(state).creatures[struck.creature]?.breaks) return [];
  return foes.filter(({ creature, exit }) => creature === struck.creature && !exit);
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
