import type { Decision } from '../engine/decision.ts';
import type { Holder, Stock, Strain, Turn, WandererId } from '../model/campaign.ts';
import { kindsOf } from '../model/house.ts';
import { countsOf, unitsIn } from '../model/inventory.ts';
import { gain, moveLots, type Reason, reachOf, spend, stockOf, useUp } from './items.ts';
import { hasSafeWater, placeOf } from './land.ts';
import { sumOf } from './states.ts';

/** W3.5 */
export const DAILY_LIMIT = 3;
/** W5.8 */
export const SPOILS_AFTER_DAYS = 3;
const SPOILED_RISK = 3;

export interface Meal {
  readonly strains: readonly Strain[];
  /** Its part of the day's Chance +N of Disease. */
  readonly risk: number;
}

interface Appetite {
  /** What the Place gives. */
  readonly given: number;
  /** What more keeps the State from rising. */
  readonly wanted: number;
}

/** W3.6, for a State at `stage` that the day would raise by `rise`. */
function appetite(stage: number, rise: number, relief: number, provided: boolean): Appetite {
  const unitsFor = (stages: number): number => Math.max(0, Math.min(DAILY_LIMIT, Math.ceil(stages / relief)));
  const given = provided ? unitsFor(stage + rise) : 0;
  return { given, wanted: Math.min(DAILY_LIMIT - given, unitsFor(rise - given * relief)) };
}

function eat(d: Decision, wanderer: WandererId, turn: Turn, { given, wanted }: Appetite, reason: Reason): Stock {
  const reach = reachOf(d.state, wanderer);
  const named = turn.sheet.eat?.slice(0, DAILY_LIMIT - given).map((item) => ({ item, count: 1 }));
  if (named) return spend(d, reach, countsOf(named), reason);
  const safe = kindsOf(d.pack).meals.filter((item) => turn.byFire.length > 0 || !d.pack.items[item]?.food?.raw);
  return useUp(d, reach, safe, wanted, reason);
}

/** The day's water, food and medicine, in the Place where it ends. `rises` is the rest of the day's sums. */
export function takeMeal(d: Decision, wanderer: WandererId, turn: Turn, rises: readonly Strain[]): Meal {
  const { pack, rules } = d;
  const { at, states } = d.body(wanderer);
  const { drink, eat: dishes, medicine: doses = 0 } = turn.sheet;
  const reach = reachOf(d.state, wanderer);
  const reason: Reason = { cause: 'meal', rule: 'W3.6', wanderer };

  const thirst = appetite(
    states.thirst,
    sumOf(rises, 'thirst'),
    rules.waterRelief,
    drink !== 0 && hasSafeWater(d.state, at),
  );
  const carried = drink === undefined ? thirst.wanted : drink - thirst.given;
  const water = thirst.given + unitsIn(useUp(d, reach, kindsOf(pack).water, carried, reason));

  const fed = dishes?.length !== 0 && placeOf(d.state, at).food;
  const hunger = appetite(states.hunger, sumOf(rises, 'hunger'), rules.foodRelief, fed);
  const eaten = eat(d, wanderer, turn, hunger, reason);
  const food = hunger.given + unitsIn(eaten);
  const spoiled = unitsIn(eaten.filter(({ item }) => pack.items[item]?.food?.spoiled));
  const uncooked = turn.byFire.length > 0 ? [] : eaten.filter(({ item }) => !pack.items[item]?.food?.spoiled);
  const raw = unitsIn(uncooked.filter(({ item }) => pack.items[item]?.food?.raw));

  const medicine = unitsIn(useUp(d, reach, kindsOf(pack).medicine, doses, { ...reason, rule: 'W4.7' }));
  const facts = { wanderer, water, food, medicine, placeWater: thirst.given, placeFood: hunger.given, raw, spoiled };
  d.emit('meal', d.toldOf(wanderer), 'W3.6', facts);

  const literal = d.state.settings.options.risk === 'literal';
  return {
    risk: spoiled * SPOILED_RISK + (literal ? 0 : raw),
    strains: [
      { state: 'thirst', by: -water * rules.waterRelief, cause: 'water', rule: 'W4.5' },
      { state: 'hunger', by: -food * rules.foodRelief, cause: 'food', rule: 'W4.5' },
      { state: 'disease', by: -medicine * rules.medicineRelief, cause: 'medicine', rule: 'W4.7' },
      { state: 'disease', by: literal && raw > 0 ? rules.diseaseRise : 0, cause: 'bad-food', rule: 'W5.9' },
    ],
  };
}

/** W5.8, at dawn. */
export function spoil(d: Decision, holder: Holder): void {
  const reason: Reason = { cause: 'spoiled', rule: 'W5.8' };
  for (const lot of stockOf(d.world, holder)) {
    const into = d.pack.items[lot.item]?.food?.spoilsInto;
    if (!into || lot.got === undefined || d.world.day < lot.got + SPOILS_AFTER_DAYS) continue;
    moveLots(d, holder, null, [lot], reason);
    gain(d, holder, { [into]: lot.count }, reason);
  }
}
