import type { Decision } from '../engine/decision.ts';
import type { Holder, Stock, Strain, Turn, WandererId } from '../model/campaign.ts';
import { kindsOf } from '../model/house.ts';
import { countsOf, unitsIn } from '../model/inventory.ts';
import type { OrderSheet } from '../model/orders.ts';
import type { Pack, Ruleset, Situation, Supply } from '../ruleset/index.ts';
import { isRemedy, textOf } from '../ruleset/index.ts';
import { influenced, ROLE_OF_SUPPLY, reliefOf, unitsAgainst } from './influences.ts';
import { gain, moveLots, type Reason, reachOf, spend, stockOf, useUp } from './items.ts';
import { placeOf } from './land.ts';
import { stageOf, strainOfRole, strainsOf, sumOf } from './states.ts';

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

/** W3.6. `rises` is the rest of the day's sums. */
function appetite(
  ruleset: Ruleset,
  supply: Supply,
  now: Situation,
  rises: readonly Strain[],
  provided: boolean,
): Appetite {
  const state = ruleset.roles[ROLE_OF_SUPPLY[supply]];
  const rise = sumOf(rises, state);
  const unitsFor = (stages: number): number => Math.min(DAILY_LIMIT, unitsAgainst(ruleset, supply, stages));
  const given = provided ? unitsFor(stageOf(now.states, state) + rise) : 0;
  return { given, wanted: Math.min(DAILY_LIMIT - given, unitsFor(rise - given * reliefOf(ruleset, supply))) };
}

/** What a sheet's `eat` names. Remedies alone say nothing of food, so that meal stays automatic. */
export function dishesOf(
  { items }: Pack,
  { eat }: OrderSheet,
): { food?: readonly string[]; remedies: readonly string[] } {
  const remedies = eat?.filter((item) => isRemedy(items[item])) ?? [];
  if (remedies.length === 0) return { food: eat, remedies };
  const food = eat?.filter((item) => !remedies.includes(item));
  return { food: food?.length ? food : undefined, remedies };
}

function takeNamed(d: Decision, reach: readonly Holder[], items: readonly string[], reason: Reason): Stock {
  return items.length === 0 ? [] : spend(d, reach, countsOf(items.map((item) => ({ item, count: 1 }))), reason);
}

/** What things do to States of themselves, besides being water, food or medicine. */
function ownEffects({ pack, ruleset }: Decision, taken: Stock): Strain[] {
  return taken.flatMap(({ item, count }) => {
    const { changes, name = item } = pack.items[item] ?? {};
    return changes ? strainsOf(ruleset, changes, { cause: 'house', rule: 'W4.1', text: textOf(name) }, count) : [];
  });
}

/** The day's water, food and medicine, in the Place where it ends. `rises` is the rest of the day's sums. */
export function takeMeal(
  d: Decision,
  wanderer: WandererId,
  turn: Turn,
  now: Situation,
  rises: readonly Strain[],
): Meal {
  const { pack, ruleset } = d;
  const kinds = kindsOf(pack);
  const { drink, medicine: doses = 0 } = turn.sheet;
  const dishes = dishesOf(pack, turn.sheet);
  const reach = reachOf(d.state, wanderer);
  const reason: Reason = { cause: 'meal', rule: 'W3.6', wanderer };
  const cooked = turn.byFire.length > 0;

  const thirst = appetite(ruleset, 'water', now, rises, drink !== 0 && (now.water === true || turn.watered === true));
  const drunk = useUp(d, reach, kinds.water, drink === undefined ? thirst.wanted : drink - thirst.given, reason);
  const water = thirst.given + unitsIn(drunk);

  const fed = dishes.food?.length !== 0 && placeOf(d.state, d.body(wanderer).at).food;
  const hunger = appetite(ruleset, 'food', now, rises, fed);
  const safe = cooked ? kinds.meals : kinds.meals.filter((item) => !pack.items[item]?.food?.raw);
  const eaten = dishes.food
    ? takeNamed(d, reach, dishes.food.slice(0, DAILY_LIMIT - hunger.given), reason)
    : useUp(d, reach, safe, hunger.wanted, reason);
  const food = hunger.given + unitsIn(eaten);
  const spoiled = unitsIn(eaten.filter(({ item }) => pack.items[item]?.food?.spoiled));
  const uncooked = cooked ? [] : eaten.filter(({ item }) => !pack.items[item]?.food?.spoiled);
  const raw = unitsIn(uncooked.filter(({ item }) => pack.items[item]?.food?.raw));

  const curing = { ...reason, rule: 'W4.7' };
  const dosed = useUp(d, reach, kinds.medicine, doses, curing);
  const remedies = takeNamed(d, reach, dishes.remedies, curing);
  const medicine = unitsIn(dosed) + unitsIn(remedies);
  const facts = { wanderer, water, food, medicine, placeWater: thirst.given, placeFood: hunger.given, raw, spoiled };
  d.emit('meal', d.toldOf(wanderer), 'W3.6', facts);

  const doseLots = [...dosed, ...remedies.filter(({ item }) => pack.items[item]?.medicine)];
  const units = { water, food, medicine: unitsIn(doseLots) };
  const literal = d.state.settings.options.risk === 'literal';
  const sickened = literal && raw > 0 ? d.rules.diseaseRise : 0;
  return {
    risk: spoiled * SPOILED_RISK + (literal ? 0 : raw),
    strains: [
      ...influenced(d, wanderer, ruleset.influences.consume, now, ({ of }) => (of ? units[of] : 0)),
      ...ownEffects(d, [...drunk, ...eaten, ...dosed, ...remedies]),
      ...strainOfRole(ruleset, 'disease', { by: sickened, cause: 'bad-food', rule: 'W5.9' }),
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
