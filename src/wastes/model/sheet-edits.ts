import { sameJson } from '../../game/patch.ts';
import { type Action, actionIn, type OrderSheet, SLOTS, type Slot, writeAction } from './orders.ts';

export function sameSheet(one: OrderSheet, other: OrderSheet | null | undefined): boolean {
  return !!other && sameJson(one, other);
}

export function withAction(sheet: OrderSheet, slot: Slot, action: Action): OrderSheet {
  return { ...sheet, actions: SLOTS.map((each) => writeAction(each === slot ? action : actionIn(sheet, each))) };
}

export function withWood(sheet: OrderSheet, slot: Slot, wood: number): OrderSheet {
  const fire = Object.entries({ ...sheet.fire, [slot]: wood }).filter(([, count]) => count);
  return { ...sheet, fire: fire.length > 0 ? Object.fromEntries(fire) : undefined };
}

/** Turns a day of Actions into a Leg, or back. The meals, the settlers and the night's fire stay. */
export function withLeg(sheet: OrderSheet, leg: OrderSheet['leg']): OrderSheet {
  const { actions: _actions, double, fate, ...kept } = withWood(withWood(sheet, 'morning', 0), 'day', 0);
  return leg ? { ...kept, leg, double, fate } : { ...kept, leg };
}

export function withPortions(sheet: OrderSheet, item: string, count: number): OrderSheet {
  return {
    ...sheet,
    eat: [...(sheet.eat ?? []).filter((each) => each !== item), ...Array.from({ length: count }, () => item)],
  };
}

/** Whether two sheets take a wanderer the same way, whatever else they order. */
export function sameMoves(one: OrderSheet, other: OrderSheet): boolean {
  const movesOf = (sheet: OrderSheet): string =>
    sheet.leg ??
    SLOTS.map((slot) => actionIn(sheet, slot))
      .filter(({ id }) => id === 'travel')
      .map(({ direction }) => `road ${direction}`)
      .join();
  return movesOf(one) === movesOf(other);
}

/** W6.5: orders go to the settlers in turn, so those before `place` who have none are told to rest. */
export function withSettlerAction(sheet: OrderSheet, place: number, action: Action): OrderSheet {
  const given = sheet.settlers ?? [];
  const all = Array.from({ length: Math.max(given.length, place + 1) }, (_, each) =>
    each === place ? { action: writeAction(action) } : (given[each] ?? { action: 'rest' as const }),
  );
  const settlers = all.slice(0, all.findLastIndex((order) => order.action !== 'rest') + 1);
  return { ...sheet, settlers: settlers.length > 0 ? settlers : undefined };
}
