import { formatPool, poolSize } from '../../feast/model/pool.ts';
import type { Cooking, Recipe } from '../../feast/model/state.ts';
import type { FeastView, PotView } from '../../feast/view-types.ts';
import type { Language } from '../../game/language.ts';
import { outcomeLines, tasteText } from '../feast/properties.ts';
import { feastTerms, ingredientName } from '../feast/terms.ts';
import { formatList, phrases } from '../phrases.ts';
import { type Block, line, present, quote, title } from './blocks.ts';

const words = phrases({
  en: {
    unnamed: 'A dish with no name',
    rating: 'Meal Rating:',
    dice: 'Dice:',
    cooks: 'Cooked by:',
    pot: 'In the pot:',
    points: 'To divide on the sheets:',
  },
  ru: {
    unnamed: 'Блюдо без названия',
    rating: 'Рейтинг Блюда:',
    dice: 'Кости:',
    cooks: 'У котла:',
    pot: 'В котле:',
    points: 'Распределите на листах:',
  },
});

/** A recipe, and one time that it was cooked. */
export function dishBlocks(
  { name, method, profile }: Omit<Recipe, 'cookings'>,
  cooking: Cooking | undefined,
  language: Language,
): Block[] {
  const say = words[language];
  const tokens = cooking?.tokens && feastTerms[language].tokens(cooking.tokens);
  const ingredients = (cooking?.ingredients ?? []).map(
    (each) => `${ingredientName(each, language)} (${tasteText(each, language)})`,
  );
  return present(
    title(name || say.unnamed),
    cooking && line(String(cooking.rating), say.rating),
    poolSize(profile) > 0 && line(present(formatPool(profile, language), tokens).join(' · '), say.dice),
    cooking?.cooks.length && line(formatList(cooking.cooks, language), say.cooks),
    ingredients.length && line(ingredients.join('; '), say.pot),
    method && quote(method),
  );
}

export function potBlocks(pot: PotView, { characters, ownSheets }: FeastView, language: Language): Block[] {
  const nameOf = (character: string): string => characters.find(({ id }) => id === character)?.name ?? '';
  const cooks = pot.cooks.map(({ character }) => nameOf(character));
  const servings = pot.cooks.map(({ character, points }) => `${nameOf(character)} — ${points}`);
  return present(
    ...dishBlocks({ ...pot.recipe, profile: pot.profile }, { ...pot, tokens: pot.startingTokens, cooks }, language),
    ...outcomeLines(pot.properties, pot.outcome, language).map(({ name, text }) =>
      text ? line(text, `${name}:`) : line(name),
    ),
    ownSheets && line(servings.join(', '), words[language].points),
  );
}
