import { formatPool } from '../../feast/pool.ts';
import type { Cooking, Recipe } from '../../feast/state.ts';
import type { FeastView, PotView } from '../../feast/view-types.ts';
import type { Language } from '../../game/language.ts';
import { feastTerms, flavorsText, ingredientName } from '../feast/terms.ts';
import { formatList, phrases } from '../phrases.ts';
import { type Block, line, present, quote, title } from './blocks.ts';

const words = phrases({
  en: {
    unnamed: 'A dish with no name',
    rating: 'Meal Rating:',
    dice: 'Dice:',
    cooks: 'Cooked by:',
    pot: 'In the pot:',
  },
  ru: { unnamed: 'Блюдо без названия', rating: 'Рейтинг Блюда:', dice: 'Кости:', cooks: 'У котла:', pot: 'В котле:' },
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
    (each) => `${ingredientName(each, language)} (${flavorsText(each.flavors, language)})`,
  );
  return present(
    title(name || say.unnamed),
    cooking && line(String(cooking.rating), say.rating),
    line(present(formatPool(profile, language), tokens).join(' · '), say.dice),
    cooking?.cooks.length && line(formatList(cooking.cooks, language), say.cooks),
    ingredients.length && line(ingredients.join('; '), say.pot),
    method && quote(method),
  );
}

export function potBlocks(pot: PotView, { characters }: FeastView, language: Language): Block[] {
  const cooks = pot.cooks.flatMap(({ character }) => characters.find(({ id }) => id === character)?.name ?? []);
  return dishBlocks({ ...pot.recipe, profile: pot.profile }, { ...pot, tokens: pot.startingTokens, cooks }, language);
}
