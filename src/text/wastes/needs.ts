import type { Bilingual } from '../../game/language.ts';
import type { Conditions, ItemProperty } from '../../wastes/ruleset/index.ts';
import { enCount } from '../phrases.ts';
import type { RefusalParams } from '../refusal.ts';
import { type Names, withMinus } from './names.ts';

type Need = Bilingual<(detail: string, names: Names) => string>;

const NOT_NOW: Need = { en: () => 'This is not the time for it.', ru: () => 'Сейчас для этого не время.' };
const NOT_HERE: Need = { en: () => 'This is not the Place for it.', ru: () => 'Здесь этого не сделать.' };

const NEEDS: Readonly<Record<keyof Conditions, Need>> = {
  items: { en: (item, n) => `This needs: ${n.item(item)}.`, ru: (item, n) => `Не хватает вещи: ${n.item(item)}.` },
  food: {
    en: (units) => `This needs ${enCount(Number(units), 'portion')} of food.`,
    ru: (units) => `Не хватает еды: нужно порций — ${units}.`,
  },
  property: {
    en: (property, n) => `This needs ${n.terms.properties[property as ItemProperty]}.`,
    ru: (property, n) => `Понадобится ${n.terms.properties[property as ItemProperty]}.`,
  },
  atLeast: {
    en: (state, n) => `This is only for someone with worse ${n.state(state)}.`,
    ru: (state, n) => `${n.state(state)}: для этого стадия должна быть выше.`,
  },
  atMost: {
    en: (state, n) => `Not with so much ${n.state(state)}.`,
    ru: (state, n) => `${n.state(state)}: для этого стадия должна быть ниже.`,
  },
  structures: {
    en: (structure, n) => `Build the ${n.thing('structures', structure)} first.`,
    ru: (structure, n) => `Сначала постройте ${n.thing('structures', structure, 'acc')}.`,
  },
  water: { en: () => 'This needs a Place with water.', ru: () => 'Для этого нужно Место с водой.' },
  shelter: { en: () => 'This needs a Shelter.', ru: () => 'Для этого нужно Пристанище.' },
  fire: { en: () => 'This needs a fire.', ru: () => 'Для этого нужен костёр.' },
  settlers: { en: () => 'This needs more settlers.', ru: () => 'Для этого не хватает поселенцев.' },
  settler: {
    en: () => 'The settler who could do this is not with you.',
    ru: () => 'С вами нет поселенца, который бы это сумел.',
  },
  minReputation: {
    en: (least) => `This needs a reputation of ${withMinus(Number(least))} or more.`,
    ru: (least) => `Для этого нужна Молва не ниже ${withMinus(Number(least))}.`,
  },
  maxReputation: {
    en: (most) => `This needs a reputation of ${withMinus(Number(most))} or less.`,
    ru: (most) => `Для этого нужна Молва не выше ${withMinus(Number(most))}.`,
  },
  terrain: NOT_HERE,
  landmark: NOT_HERE,
  notStructures: NOT_HERE,
  distance: NOT_HERE,
  notItems: NOT_NOW,
  flags: NOT_NOW,
  notFlags: NOT_NOW,
  daysSince: NOT_NOW,
  hardship: NOT_NOW,
  fromDay: NOT_NOW,
  toDay: NOT_NOW,
};

/** The condition of a recipe, a structure or a possibility that does not hold. */
export function wordNeed({ need, detail, count, has }: RefusalParams, names: Names): string {
  if (count !== undefined) {
    const things = names.counted(String(detail), Number(count));
    if (names.language === 'en') return `This needs ${things} at hand, and you have ${has || 'none'}.`;
    return `Нужно иметь под рукой: ${things}, а у вас ${has ? `только ${has}` : 'этого нет'}.`;
  }
  return NEEDS[need as keyof Conditions][names.language](String(detail), names);
}
