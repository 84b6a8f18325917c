import { flavorsIn, SIDES_OF_FLAVOR } from '../../feast/model/flavors.ts';
import { type Ingredient, ingredientOf } from '../../feast/model/ingredient.ts';
import { LIMITS } from '../../feast/model/limits.ts';
import { formatDie } from '../../feast/model/pool.ts';
import type { Language } from '../../game/language.ts';
import { ok, type Result } from '../../result/result.ts';
import { joinList, splitList } from '../table/cells.ts';
import { tooLong } from './entries.ts';
import { type FlavorCode, readFlavors } from './flavor-text.ts';
import { type PropertyCode, propertyCell, readProperties } from './property-text.ts';

// Several ingredients in one cell, as a harvest and a cooking have them: `Honey (2d4 1d8) {property} {Note: text}`.

const NOTE = { en: 'Note: ', ru: 'Заметка: ' } as const;
const INGREDIENT = /^(.*)\(([^()]*)\)((?: ?\{(?:\\.|[^\\{}])*\})*)$/;

function braced(text: string): string {
  return ` {${text.replace(/[\\{}]/g, '\\$&').replaceAll('\n', '\\n')}}`;
}

export function ingredientsCell(ingredients: readonly Ingredient[], language: Language): string {
  const items = ingredients.map(({ name, flavors, note, properties = [] }) => {
    const dice = flavorsIn(flavors).map((flavor) => flavors[flavor] + formatDie(SIDES_OF_FLAVOR[flavor], language));
    const remarks = [
      ...properties.map((each) => propertyCell(each, language)),
      ...(note ? [NOTE[language] + note] : []),
    ];
    return `${name} (${dice.join(' ')})${remarks.map(braced).join('')}`.trim();
  });
  return joinList(items);
}

function readIngredient(text: string): Result<Ingredient, FlavorCode | PropertyCode> {
  const [, name = '', dice = text, braces = ''] = INGREDIENT.exec(text) ?? [];
  const flavors = readFlavors(dice);
  if (!flavors.ok) return flavors;
  const remarks = [...braces.matchAll(/\{((?:\\.|[^\\{}])*)\}/g)].map(([, inner = '']) =>
    inner.replace(/\\(.)/g, (_, sign: string) => (sign === 'n' ? '\n' : sign)),
  );
  const label = Object.values(NOTE).find((each) => remarks.at(-1)?.startsWith(each));
  const note = label ? (remarks.pop()?.slice(label.length) ?? '') : '';
  const properties = readProperties(remarks);
  if (!properties.ok) return properties;
  return (
    tooLong(note, LIMITS.text) ??
    tooLong(name.trim(), LIMITS.name) ??
    ok(ingredientOf({ name: name.trim(), flavors: flavors.value, note, properties: properties.value }))
  );
}

/** A comma inside brackets, as in `Honey (Sweet 2, Bitter 1)`, does not end an ingredient. */
function itemsOf(cell: string): string[] {
  const items: string[] = [];
  for (const part of splitList(cell.replaceAll('\n', ';'))) {
    const isOpen = /\([^()}]{0,300}$/.test(items.at(-1) ?? '');
    items.push(isOpen ? `${items.pop()}, ${part}` : part);
  }
  return items;
}

export function readIngredientsCell(cell: string): Result<Ingredient[], FlavorCode | PropertyCode> {
  const ingredients: Ingredient[] = [];
  for (const item of itemsOf(cell)) {
    const ingredient = readIngredient(item);
    if (!ingredient.ok) return ingredient;
    ingredients.push(ingredient.value);
  }
  return ok(ingredients);
}
