import type { Stock } from '../../model/campaign.ts';
import { countsOf, unitsOf } from '../../model/inventory.ts';
import type { WastesRefusal } from '../../model/refusals.ts';
import { type Counts, hasProperty, type ItemProperty, isGear, type Pack } from '../../ruleset/index.ts';

/** What a pack can do without at home. It keeps one of each piece of gear, torches for a Battle, and what weighs nothing. */
export function spareOf(carried: Stock, { items }: Pack): Counts {
  const spare = Object.entries(countsOf(carried)).map(([id, count]): [string, number] => {
    const item = items[id];
    return [id, item?.light === 'spent' || item?.weight === 0 ? 0 : count - Number(item !== undefined && isGear(item))];
  });
  return Object.fromEntries(spare.filter(([, count]) => count > 0));
}

export function isWantOfThings({ code, params }: WastesRefusal): boolean {
  return code === 'lacks' || (code === 'needs-unmet' && (params?.need === 'items' || params?.need === 'property'));
}

/** W6.5: settlers may have only the store in reach. What of their master's pack would lift the bar on their work, if any would. */
export function withheldFrom(why: WastesRefusal, carried: Stock, { items }: Pack): Counts | null {
  if (!isWantOfThings(why)) return null;
  const { need, detail, item = detail, count = 1, has = 0 } = why.params ?? {};
  const fits = (id: string): boolean => {
    const kind = items[id];
    return need === 'property' ? kind !== undefined && hasProperty(kind, detail as ItemProperty) : id === item;
  };
  const short = Number(count) - Number(has);
  const lot = carried.find(({ item: id }) => fits(id) && unitsOf(carried, id) >= short);
  return lot ? { [lot.item]: short } : null;
}
