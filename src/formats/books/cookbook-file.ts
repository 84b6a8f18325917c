import { z } from 'zod';
import { FLAVORS } from '../../feast/model/flavors.ts';
import { LIMITS } from '../../feast/model/limits.ts';
import { DIE_SIZES, formatPool, makePool, type Pool, poolSize } from '../../feast/model/pool.ts';
import { optionalNameSchema, recipeSchema, textSchema } from '../../feast/model/schemas.ts';
import type { Cooking, Recipe } from '../../feast/model/state.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { checkDocument, excerpt, type SchemaCode } from '../schema-check.ts';
import { isBlank, splitList, tidyName, wholeNumber } from '../table/cells.ts';
import { type Layout, type Row, type UnreadColumn, withChoices } from '../table/layout.ts';
import { recordPaths } from '../table/record-table.ts';
import { openTable, type TableSource } from '../table/table.ts';
import type { SourceDocument } from '../yaml.ts';
import { atLine, badNumber, NAME_HEADERS, tooLong } from './entries.ts';
import { readStrengths } from './flavor-text.ts';
import { readIngredientsCell } from './ingredient-text.ts';
import { type Imported, NO_OMISSIONS, omissionsOf, type ReadOptions } from './omissions.ts';
import { type PantryCode, readIngredientRecords } from './pantry-file.ts';

export type CookbookCode = PantryCode | SchemaCode | 'bad-profile' | 'bad-cooking' | 'recipe-conflict';

type Column = 'name' | 'profile' | 'method' | 'rating' | 'tokens' | 'cooks' | 'ingredients';

/** A row is one cooking of a recipe, or with no rating a recipe not yet cooked. */
export const COOKBOOK: Layout<Column> = {
  id: 'cookbook',
  maxRows: 10 * LIMITS.book,
  headers: {
    name: [...NAME_HEADERS, 'dish', 'блюдо', 'recipe', 'рецепт'],
    profile: ['profile', 'профиль', 'dice', 'кости', 'flavors', 'вкусы'],
    method: ['method', 'способ', 'способ приготовления', 'приготовление'],
    rating: ['rating', 'рейтинг', 'meal rating', 'рейтинг блюда'],
    tokens: ['tokens', 'токены', 'жетоны'],
    cooks: ['cooks', 'повара', 'кто готовил'],
    ingredients: ['ingredients', 'ингредиенты'],
  },
  isComplete: (columns) => columns.includes('profile') && columns.length > 1,
};

/** What a column that was left out may be read as. */
export const COOKBOOK_CHOICES = ['method', 'rating', 'cooks', 'ingredients'] as const;

/** Any column but the rows' numbers may be a part of a recipe. */
function guessColumn({ cells }: UnreadColumn): Column | undefined {
  if (cells.every((cell, index) => wholeNumber(cell) === index + 1)) return undefined;
  return cells.every((cell) => isBlank(cell) || wholeNumber(cell) !== undefined) ? 'rating' : 'method';
}

interface PlacedRecipe {
  readonly recipe: Recipe;
  line(): number;
}

function checkProfile(profile: Pool, written: string): Result<Pool, CookbookCode> {
  const isDish = poolSize(profile) >= 2 && poolSize(profile) <= LIMITS.potDice;
  return isDish ? ok(profile) : refuse('bad-profile', 'F6.5', { value: excerpt(written), max: LIMITS.potDice });
}

function readProfile(cell: string): Result<Pool, CookbookCode> {
  const strengths = readStrengths(cell);
  if (!strengths.ok) return strengths;
  const counts = FLAVORS.map((flavor) => strengths.value[flavor] ?? 0);
  return checkProfile(
    makePool((size) => counts[DIE_SIZES.indexOf(size)] ?? 0),
    cell,
  );
}

function readCookings({ cells }: Row<Column>): Result<Cooking[], CookbookCode> {
  const { rating: ratingCell = '', tokens: tokensCell = '', cooks = '', ingredients: list = '' } = cells;
  if ([ratingCell, tokensCell, cooks, list].every(isBlank)) return ok([]);
  const rating = wholeNumber(ratingCell);
  if (rating === undefined || rating > LIMITS.rating) return badNumber('rating', ratingCell, 0, LIMITS.rating);
  const tokens = isBlank(tokensCell) ? 0 : wholeNumber(tokensCell);
  if (tokens === undefined || tokens > LIMITS.tokens) return badNumber('tokens', tokensCell, 0, LIMITS.tokens);
  const ingredients = readIngredientsCell(isBlank(list) ? '' : list);
  if (!ingredients.ok) return ingredients;
  const cookings = [{ rating, tokens, cooks: splitList(cooks), ingredients: ingredients.value }];
  return recipeSchema.shape.cookings.safeParse(cookings).success ? ok(cookings) : refuse('bad-cooking');
}

function readRow(row: Row<Column>): Result<PlacedRecipe, CookbookCode> {
  const profile = readProfile(row.cells.profile ?? '');
  if (!profile.ok) return atLine(profile, row.line);
  const cookings = readCookings(row);
  if (!cookings.ok) return atLine(cookings, row.line);
  const name = tidyName(row.cells.name ?? '');
  const { method = '' } = row.cells;
  const refused = tooLong(name, LIMITS.name) ?? tooLong(method, LIMITS.text);
  if (refused) return atLine(refused, row.line);
  return ok({ recipe: { profile: profile.value, name, method, cookings: cookings.value }, line: () => row.line });
}

const cookingSchema = recipeSchema.shape.cookings.unwrap().element;
const numberOrText = (value: unknown): unknown => (typeof value === 'string' ? (wholeNumber(value) ?? value) : value);
const cookingRecord = z.object({
  rating: z.preprocess(numberOrText, cookingSchema.shape.rating),
  tokens: z.preprocess(numberOrText, cookingSchema.shape.tokens).default(0),
  cooks: cookingSchema.shape.cooks.default([]),
  ingredients: z.array(z.unknown()).max(LIMITS.potDice).default([]),
});
const recordSchema = z.strictObject({
  name: optionalNameSchema.transform(tidyName).nullish(),
  profile: z.union([z.string(), recipeSchema.shape.profile]),
  method: textSchema.nullish(),
  cookings: z.array(cookingRecord).max(LIMITS.book).default([]),
});

function readRecords(document: SourceDocument): Result<PlacedRecipe, CookbookCode>[] {
  const paths = recordPaths(document.value, ['recipes', 'cookbook']);
  if (!paths) return [refuse('no-list', undefined, { table: COOKBOOK.id })];
  if (paths.length > LIMITS.book) return [refuse('too-many-rows', undefined, { limit: LIMITS.book })];
  const recipes: Result<PlacedRecipe, CookbookCode>[] = [];
  for (const path of paths) {
    const record = checkDocument(document, recordSchema, path);
    if (!record.ok) return [record];
    const { profile: written, name, method } = record.value;
    const line = (): number => document.lineOf(path);
    const profile = typeof written === 'string' ? readProfile(written) : checkProfile(written, formatPool(written));
    if (!profile.ok) return [atLine(profile, line())];
    const cookings: Cooking[] = [];
    for (const [index, cooking] of record.value.cookings.entries()) {
      const ingredients = readIngredientRecords(cooking.ingredients);
      if (!ingredients.ok) return [atLine(ingredients, document.lineOf([...path, 'cookings', index, 'ingredients']))];
      cookings.push({ ...cooking, ingredients: ingredients.value });
    }
    recipes.push(ok({ recipe: { profile: profile.value, name: name ?? '', method: method ?? '', cookings }, line }));
  }
  return recipes;
}

/** F7.2: rows of one profile are one recipe. */
function gather(readings: readonly Result<PlacedRecipe, CookbookCode>[]): Result<Recipe[], CookbookCode> {
  const book = new Map<string, Recipe & { readonly cookings: Cooking[] }>();
  for (const reading of readings) {
    if (!reading.ok) return reading;
    const { recipe, line } = reading.value;
    const known = book.get(formatPool(recipe.profile)) ?? { ...recipe, cookings: [] };
    const differs = (field: 'name' | 'method'): boolean =>
      ![known[field], ''].includes(recipe[field]) && known[field] !== '';
    if (differs('name') || differs('method')) return refuse('recipe-conflict', 'F7.2', { line: line() });
    known.cookings.push(...recipe.cookings);
    book.set(formatPool(recipe.profile), {
      ...known,
      name: known.name || recipe.name,
      method: known.method || recipe.method,
    });
    if (Math.max(book.size, known.cookings.length) > LIMITS.book)
      return refuse('too-many-rows', undefined, { limit: LIMITS.book });
  }
  return ok([...book.values()]);
}

export function readCookbook(source: TableSource, options: ReadOptions = {}): Result<Imported<Recipe>, CookbookCode> {
  const layout = withChoices(COOKBOOK, options.choices);
  const opened = openTable(source, layout);
  if (!opened.ok) return opened;
  const file = opened.value;
  const recipes = gather('table' in file ? file.table.rows.map(readRow) : readRecords(file.document));
  if (!recipes.ok) return recipes;
  return ok({
    entries: recipes.value,
    ...('table' in file ? omissionsOf(file.table, layout, guessColumn) : NO_OMISSIONS),
  });
}
