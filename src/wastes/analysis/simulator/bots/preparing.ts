import { readAction, type WrittenAction } from '../../../model/orders.ts';
import type { Look } from './look.ts';
import { billOf, type Wants } from './wants.ts';

const STOCKPILE_WORTH = 2;

/** Raises the worth of what a hardship will take, by the first answer that asks only for things to spend. */
export function stockpiling(look: Look, wants: Wants): Wants {
  const short = new Set<string>();
  let food = false;
  for (const looming of look.hardships) {
    const { answers } = looming.rule;
    const readiness = look.readiness(looming);
    if (readiness.includes('ready')) continue;
    const paid = answers.find((answer) => answer.spend ?? answer.food);
    const days = looming.to - Math.max(looming.from, look.day) + 1;
    // One more of each for every day, since the fire and the meal draw on the same store.
    for (const [item, count] of billOf(paid?.spend ?? {}))
      if ((look.counts[item] ?? 0) < (count + 1) * days) short.add(item);
    food ||= paid?.food !== undefined;
  }
  const isShort = (item: string): boolean => short.has(item) || (food && !!look.pack.items[item]?.food?.order);
  return (item) => (isShort(item) ? Math.max(STOCKPILE_WORTH, wants(item)) : wants(item));
}

/** The day's two Actions, changed as today's hardships ask: to keep watch, to hunt, or to lie low. */
export function braced(look: Look, daylight: readonly WrittenAction[]): readonly WrittenAction[] {
  for (const looming of look.hardships) {
    if (looming.from > look.day) continue;
    const readiness = look.readiness(looming);
    const open = looming.rule.answers.filter(
      ({ needs }, index) => readiness[index] !== 'lacking' && !needs?.did?.every((action) => look.bar(action)),
    );
    const needs = open[0]?.needs;
    if (needs?.calm) return ['rest', 'rest'];
    const asked = needs?.did?.[0];
    if (!asked || daylight.some((action) => readAction(action).id === asked)) continue;
    const [first = 'rest'] = daylight;
    return [asked, readAction(first).id === 'sortie' ? 'rest' : first];
  }
  return daylight;
}
