import type { OrderSheet } from '../../../wastes/model/orders.ts';
import { idleAction, SLOTS } from '../../../wastes/model/orders.ts';
import { type Finding, type Found, found } from '../model/findings.ts';
import { actionIdOf, type Deed } from '../model/meaning.ts';
import { type Ask, type Day, slotsOf } from './day.ts';

/** The Actions that a looser verb may stand for. */
const COVERS: Partial<Record<Deed, readonly string[]>> = {
  go: ['travel', 'sortie'],
  seek: ['gather', 'extract'],
  chop: ['extract'],
  dry: ['craft'],
  craft: ['craft', 'build'],
  fire: ['kindle'],
};

function goesAgainst({ deed, object, whens, rank }: Found<'denial'>, sheet: OrderSheet, day: Day): boolean {
  const fits = (name: string | undefined): boolean => object === undefined || name === undefined || name === object;
  const named =
    whens.length > 0 ? slotsOf(whens) : SLOTS.filter((_, index) => rank === undefined || rank === index + 1);
  if (deed === 'eat' || deed === 'take' || deed === 'drink') {
    // The automatic meal would eat what was denied.
    return deed === 'eat' ? (sheet.eat?.includes(object ?? '') ?? true) : Boolean(sheet.medicine);
  }
  if (['fire', 'feed', 'kindle'].includes(deed) && named.some((slot) => sheet.fire?.[slot])) return true;
  if (sheet.leg) return deed === 'sleep' || (['go', 'leg', 'travel'].includes(deed) && fits(sheet.leg));
  return named.some((slot) => {
    const { id, target, direction } = day.slots.get(slot)?.action ?? { id: idleAction(slot) };
    return (COVERS[deed] ?? [actionIdOf(deed)]).includes(id) && fits(target ?? direction);
  });
}

/** A denial orders nothing, but the sheet must not do what it denies, even by default: «ночью не сплю». */
export function checkDenials(findings: readonly Finding[], sheet: OrderSheet, day: Day, ask: Ask): void {
  for (const denial of found(findings, 'denial')) if (goesAgainst(denial, sheet, day)) ask('contradiction', denial);
}
