import type { WastesCommand } from '../../../model/commands.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import { phaseOf } from '../../../rules/fire.ts';
import { unitsAgainst, unitsNeeded } from '../../../rules/influences.ts';
import { DAILY_LIMIT } from '../../../rules/meals.ts';
import { LOAD_LIMITS, weightOf } from '../../../rules/weight.ts';
import type { Belongings } from '../../../rules/worth/belongings.ts';
import { type Wants, worthOfShifts } from '../../../rules/worth/wants.ts';
import { isRemedy, type Supply, WEIGHT_UNIT } from '../../../ruleset/index.ts';
import type { Look } from './look.ts';

type Meal = Pick<OrderSheet, 'drink' | 'eat' | 'medicine'>;

/** Whatever it takes to bring its States down; the rest is left to the automatic meal. */
export function meal(look: Look, has: Belongings): Meal {
  const { pack, ruleset, body, stock } = look;
  const needed = (supply: Supply): number => Math.min(DAILY_LIMIT, unitsNeeded(ruleset, supply, body.states));
  const remedy = stock.find(
    ({ item }) => isRemedy(pack.items[item]) && worthOfShifts(look, pack.items[item]?.changes) > 0,
  )?.item;
  const hungry = look.stage('hunger') > 0 && !look.place.food;
  const eat = [...(hungry ? has.meals.slice(0, needed('food')) : []), ...(remedy ? [remedy] : [])];
  const doses = unitsAgainst(ruleset, 'medicine', look.stage('disease'));
  const medicine = Math.min(DAILY_LIMIT - (remedy ? 1 : 0), doses, look.units('medicine'));
  return {
    ...(look.stage('thirst') > 0 && look.units('water') > 1 && { drink: needed('water') }),
    ...(eat.length > 0 && { eat }),
    ...(medicine > 0 && { medicine }),
  };
}

/** One wood at dusk, unless the fire will last the night anyway. */
export function nightFire(look: Look, leaving: boolean): Pick<OrderSheet, 'fire'> {
  const lasts = !leaving && phaseOf(look.site.fire, 2) !== 'out';
  return look.units('dryFirst') > 0 && !lasts ? { fire: { night: 1 } } : {};
}

/** Drops what is worth least for its weight, until the load, with `room` thirtieths more, no longer tires (W7.7). */
export function lighten({ body, pack }: Look, wantsOf: () => Wants, room: number = 0): WastesCommand | null {
  if (weightOf(body.items, pack) + room <= LOAD_LIMITS[0] * WEIGHT_UNIT) return null;
  const wants = wantsOf();
  const [least] = body.items
    .flatMap(({ item: id, count }) => {
      const item = pack.items[id];
      if (!item?.weight) return [];
      const gear = count === 1 && (item.weapon || item.tool || item.warm || item.compass || item.carries);
      const provision = item.water || item.food?.order || item.fuel === 'dry' || item.medicine || item.bandage;
      return { id, keep: ((gear ? 5 : provision ? 4 / count : 0.01) + wants(id)) / item.weight };
    })
    .sort((one, other) => one.keep - other.keep);
  return least ? { type: 'move-items', wanderer: body.id, from: 'pack', to: 'ground', items: { [least.id]: 1 } } : null;
}
