import { FLAVORS, flavorsIn, SIDES_OF_FLAVOR } from '../../feast/flavors.ts';
import type { Ingredient } from '../../feast/ingredient.ts';
import { formatDie, formatPool } from '../../feast/pool.ts';
import type { PantryEntry, Recipe } from '../../feast/state.ts';
import type { Language } from '../../game/language.ts';
import { feastTerms } from '../../text/feast/terms.ts';
import { phrases } from '../../text/phrases.ts';
import { joinList } from '../table/cells.ts';
import { writeDelimited } from '../table/delimited.ts';
import { writeMarkdown } from '../table/markdown.ts';

export const EXPORT_FORMATS = ['csv', 'json', 'md'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const words = phrases({
  en: {
    pantry: 'Pantry',
    cookbook: 'Cookbook',
    ingredient: 'Ingredient',
    remarks: ['Tags', 'Note'],
    recipe: ['Dish', 'Profile', 'Rating', 'Tokens', 'Cooks', 'Ingredients', 'Method'],
  },
  ru: {
    pantry: 'Кладовая',
    cookbook: 'Книга Рецептов',
    ingredient: 'Ингредиент',
    remarks: ['Метки', 'Заметка'],
    recipe: ['Блюдо', 'Профиль', 'Рейтинг', 'Токены', 'Повара', 'Ингредиенты', 'Способ'],
  },
});

function writeTable(title: string, rows: readonly string[][], format: 'csv' | 'md', language: Language): string {
  // A Russian Excel splits at semicolons, an English one at commas.
  return format === 'md' ? writeMarkdown(title, rows) : writeDelimited(rows, language === 'ru' ? ';' : ',');
}

function writeJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function writePantry(entries: readonly PantryEntry[], format: ExportFormat, language: Language): string {
  if (format === 'json') return writeJson({ ingredients: entries });
  const say = words[language];
  const header = [say.ingredient, ...FLAVORS.map((flavor) => feastTerms[language].flavors[flavor]), ...say.remarks];
  const rows = entries.map(({ name, flavors, tags = [], note = '' }) => [
    name,
    ...FLAVORS.map((flavor) => String(flavors[flavor] ?? '')),
    joinList(tags),
    note,
  ]);
  return writeTable(say.pantry, [header, ...rows], format, language);
}

function ingredientCell({ name, flavors }: Ingredient, language: Language): string {
  const dice = flavorsIn(flavors).map((flavor) => `${flavors[flavor]}${formatDie(SIDES_OF_FLAVOR[flavor], language)}`);
  return `${name} (${dice.join(' ')})`.trim();
}

/** A table has a row for each cooking, and the method in a recipe's first. */
export function writeCookbook(recipes: readonly Recipe[], format: ExportFormat, language: Language): string {
  if (format === 'json') {
    return writeJson({
      recipes: recipes.map(({ name, profile, method, cookings }) => ({
        name,
        profile: formatPool(profile),
        method,
        cookings,
      })),
    });
  }
  const rows = recipes.flatMap(({ name, profile, method, cookings }) => {
    const cooked = cookings.map(({ rating, tokens, cooks, ingredients }) => [
      String(rating),
      String(tokens),
      joinList(cooks),
      joinList(ingredients.map((ingredient) => ingredientCell(ingredient, language))),
    ]);
    return (cooked.length > 0 ? cooked : [['', '', '', '']]).map((cells, index) => [
      name,
      formatPool(profile, language),
      ...cells,
      index === 0 ? method : '',
    ]);
  });
  return writeTable(words[language].cookbook, [words[language].recipe, ...rows], format, language);
}
