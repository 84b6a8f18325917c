import type { TableNumbers } from '../../feast/model/table-numbers.ts';
import type { Language } from '../../game/language.ts';
import { phrases } from '../phrases.ts';

const signed = (amount: number): string => (amount === 0 ? '' : ` ${amount > 0 ? '+' : '−'} ${Math.abs(amount)}`);

const words = phrases({
  en: {
    byTier: (values: string) => `${values} at tiers 1 to 4`,
    longRestBonus: (points: string) => `Extra points for a long-rest Cook: ${points}.`,
    recipeTokens: (tokens: string) => `Tokens for a known recipe: ${tokens}.`,
    trait: (more: string) => `Carrying limit: the highest trait${more}.`,
    fixed: (amount: number) => `Carrying limit: ${amount} for everyone.`,
    harvestBands: ([two, three, four]: readonly number[]) =>
      `A creature yields two ingredients from ${two} Hit Points, three from ${three} and four from ${four}.`,
  },
  ru: {
    byTier: (values: string) => `${values} на Рангах 1–4`,
    longRestBonus: (points: string) => `Дополнительные очки за Готовку в длительном отдыхе: ${points}.`,
    recipeTokens: (tokens: string) => `Токены за знакомый рецепт: ${tokens}.`,
    trait: (more: string) => `Предел сумки: лучшая характеристика${more}.`,
    fixed: (amount: number) => `Предел сумки: ${amount} для всех.`,
    harvestBands: ([two, three, four]: readonly number[]) =>
      `Существо даёт два ингредиента при Здоровье от ${two}, три — от ${three}, четыре — от ${four}.`,
  },
});

/** F9.1: one of a table's numbers, as the journal, the settings and the rules reference say it. */
export function numberText(name: keyof TableNumbers, numbers: TableNumbers, language: Language): string {
  const say = words[language];
  if (name === 'harvestBands') return say.harvestBands(numbers.harvestBands);
  if (name === 'carry') {
    const { base, amount } = numbers.carry;
    return base === 'trait' ? say.trait(signed(amount)) : say.fixed(amount);
  }
  const values = numbers[name];
  return say[name](new Set(values).size === 1 ? String(values[0]) : say.byTier(values.join(', ')));
}
