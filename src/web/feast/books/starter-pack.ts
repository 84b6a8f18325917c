import text from '../../../../packs/feast/ingredients.yaml?raw';
import type { IngredientPack } from '../../../feast/table/harvest-generator.ts';
import { pantryEntryOf, readIngredientPack } from '../../../formats/books/ingredient-pack.ts';
import type { Language } from '../../../game/language.ts';

const pack = readIngredientPack(text);
if (!pack.ok) throw new Error(`The starter pack is damaged: ${JSON.stringify(pack.refusal)}`);

export const STARTER_PACK: IngredientPack = pack.value;

export function starterEntries(language: Language): ReturnType<typeof pantryEntryOf>[] {
  return STARTER_PACK.ingredients.map((ingredient) => pantryEntryOf(STARTER_PACK, ingredient, language));
}
