import type { WastesCommand } from '../../../model/commands.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import { LOAD_LIMITS } from '../../../rules/weight.ts';
import { WEIGHT_UNIT } from '../../../ruleset/index.ts';
import type { Belongings } from './belongings.ts';
import type { Look } from './bot.ts';
import { stagesOf } from './bot.ts';
import type { Wants } from './chores.ts';

/** W3.5 */
const DAILY_LIMIT = 3;

/** Whatever it takes to bring Thirst, Hunger and Disease down; the rest is left to the automatic meal. */
export function meal({ me, here, pack }: Look, has: Belongings): Pick<OrderSheet, 'drink' | 'eat' | 'medicine'> {
  const { thirst, hunger, disease } = stagesOf(me, pack);
  const { water, medicine } = me.options;
  return {
    ...(thirst > 0 && water > 1 && { drink: Math.min(DAILY_LIMIT, thirst + 1) }),
    ...(hunger > 0 &&
      has.meals.length > 0 &&
      !here.place.food && { eat: has.meals.slice(0, Math.min(DAILY_LIMIT, hunger + 1)) }),
    ...(disease > 0 && medicine > 0 && { medicine: Math.min(DAILY_LIMIT, disease, medicine) }),
  };
}

/** One wood at dusk, unless the fire will last the night anyway. */
export function nightFire({ me, here }: Look, leaving: boolean): Pick<OrderSheet, 'fire'> {
  const lasts = !leaving && (here.fire[2] ?? 'out') !== 'out';
  return me.options.fire.fuel > 0 && !lasts ? { fire: { night: 1 } } : {};
}

/** Drops what is worth least for its weight, until the load, with `room` thirtieths more, no longer tires (W7.7). */
export function lighten({ me, pack }: Look, wantsOf: () => Wants, room: number = 0): WastesCommand | null {
  if (me.load.weight + room <= LOAD_LIMITS[0] * WEIGHT_UNIT) return null;
  const wants = wantsOf();
  const [least] = me.body.items
    .flatMap(({ item: id, count }) => {
      const item = pack.items[id];
      if (!item?.weight) return [];
      const gear = count === 1 && (item.weapon || item.tool || item.warm || item.compass || item.carries);
      const provision = item.water || item.food?.order || item.fuel === 'dry' || item.medicine || item.bandage;
      return { id, keep: ((gear ? 5 : provision ? 4 / count : 0.01) + wants(id)) / item.weight };
    })
    .sort((one, other) => one.keep - other.keep);
  return least
    ? { type: 'move-items', wanderer: me.person.id, from: 'pack', to: 'ground', items: { [least.id]: 1 } }
    : null;
}
