import { FLAVORS } from '../../feast/model/flavors.ts';
import { formatPool } from '../../feast/model/pool.ts';
import type { Creature, PantryEntry, Recipe } from '../../feast/model/state.ts';
import type { Language } from '../../game/language.ts';
import { feastTerms } from '../../text/feast/terms.ts';
import { phrases } from '../../text/phrases.ts';
import { joinList } from '../table/cells.ts';
import { writeDelimited } from '../table/delimited.ts';
import { writeMarkdown } from '../table/markdown.ts';
import { ingredientsCell } from './ingredient-text.ts';
import { propertyCell } from './property-text.ts';

export const EXPORT_FORMATS = ['csv', 'json', 'md'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const words = phrases({
  en: {
    pantry: 'Pantry',
    bestiary: 'Bestiary',
    cookbook: 'Cookbook',
    property: 'Property',
    creature: ['Creature', 'HP', 'Tier', 'Harvest'],
    ingredient: 'Ingredient',
    remarks: ['Tags', 'Note'],
    recipe: ['Dish', 'Profile', 'Rating', 'Tokens', 'Cooks', 'Ingredients', 'Method'],
  },
  ru: {
    pantry: 'Кладовая',
    bestiary: 'Бестиарий',
    cookbook: 'Книга Рецептов',
    property: 'Свойство',
    creature: ['Существо', 'Здоровье', 'Ранг', 'Добыча'],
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
  // A column for each property, as many as the richest ingredient needs.
  const places = [...Array(Math.max(0, ...entries.map(({ properties }) => properties?.length ?? 0))).keys()];
  const header = [
    say.ingredient,
    ...FLAVORS.map((flavor) => feastTerms[language].flavors[flavor]),
    ...say.remarks,
    ...places.map((place) => (place > 0 ? `${say.property} ${place + 1}` : say.property)),
  ];
  const rows = entries.map(({ name, flavors, properties = [], tags = [], note = '' }) => [
    name,
    ...FLAVORS.map((flavor) => String(flavors[flavor] ?? '')),
    joinList(tags),
    note,
    ...places.map((place) => (properties[place] ? propertyCell(properties[place], language) : '')),
  ]);
  return writeTable(say.pantry, [header, ...rows], format, language);
}

export function writeBestiary(creatures: readonly Creature[], format: ExportFormat, language: Language): string {
  if (format === 'json') return writeJson({ creatures });
  const say = words[language];
  const rows = creatures.map(({ name, hp, tier, harvest = [], tags = [], note = '' }) => [
    name,
    String(hp),
    String(tier ?? ''),
    ingredientsCell(harvest, language),
    joinList(tags),
    note,
  ]);
  return writeTable(say.bestiary, [[...say.creature, ...say.remarks], ...rows], format, language);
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
      ingredientsCell(ingredients, language),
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
