import { z } from 'zod';
import { ok, type Result, refuse } from '../../dice/result.ts';
import { FLAVORS, flavorsIn, isFlavorProfile } from '../../feast/flavors.ts';
import type { Ingredient } from '../../feast/ingredient.ts';
import { LIMITS } from '../../feast/limits.ts';
import { DIE_SIZES, formatPool, makePool, type Pool, poolSize } from '../../feast/pool.ts';
import { flavorsSchema, optionalNameSchema, recipeSchema, textSchema } from '../../feast/schemas.ts';
import type { Cooking, Recipe } from '../../feast/state.ts';
import type { Source } from '../decode.ts';
import { checkDocument, excerpt, type SchemaCode } from '../schema-check.ts';
import { isBlank, splitList, tidyName, wholeNumber } from '../table/cells.ts';
import type { Layout, Row } from '../table/layout.ts';
import { recordPaths } from '../table/record-table.ts';
import { openTable, type TableCode } from '../table/table.ts';
import type { SourceDocument } from '../yaml.ts';
import { atLine, badNumber, type EntryCode, type Imported, NAME_HEADERS, tooLong, unreadHeaders } from './entries.ts';
import { type FlavorCode, ONE_TO_THREE_FLAVORS, readFlavors, readStrengths } from './flavor-text.ts';

export type CookbookCode =
  TableCode | SchemaCode | EntryCode | FlavorCode | 'bad-profile' | 'bad-cooking' | 'recipe-conflict';

type Column = 'name' | 'profile' | 'method' | 'rating' | 'tokens' | 'cooks' | 'ingredients';

/** A row is one cooking of a recipe, or with no rating a recipe not yet cooked. */
const LAYOUT: Layout<Column> = {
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

/** `Honey (2d4 1d8)`. */
function readIngredient(text: string): Result<Ingredient, CookbookCode> {
  const bracket = text.lastIndexOf('(');
  const flavors = readFlavors(text.slice(Math.max(0, bracket)));
  return flavors.ok ? ok({ name: text.slice(0, Math.max(0, bracket)).trim(), flavors: flavors.value }) : flavors;
}

function readCookings({ cells }: Row<Column>): Result<Cooking[], CookbookCode> {
  const { rating: ratingCell = '', tokens: tokensCell = '', cooks = '', ingredients: list = '' } = cells;
  if ([ratingCell, tokensCell, cooks, list].every(isBlank)) return ok([]);
  const rating = wholeNumber(ratingCell);
  if (rating === undefined || rating > LIMITS.rating) return badNumber('rating', ratingCell, 0, LIMITS.rating);
  const tokens = isBlank(tokensCell) ? 0 : wholeNumber(tokensCell);
  if (tokens === undefined || tokens > LIMITS.tokens) return badNumber('tokens', tokensCell, 0, LIMITS.tokens);
  const ingredients: Ingredient[] = [];
  for (const ingredient of splitList(isBlank(list) ? '' : list).map(readIngredient)) {
    if (!ingredient.ok) return ingredient;
    ingredients.push(ingredient.value);
  }
  const cookings = [{ rating, tokens, cooks: splitList(cooks), ingredients }];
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
const ingredientRecord = z.object({
  name: optionalNameSchema.transform(tidyName),
  flavors: z
    .partialRecord(z.enum(FLAVORS), z.preprocess(numberOrText, flavorsSchema.valueType))
    .refine(isFlavorProfile, ONE_TO_THREE_FLAVORS)
    .transform((flavors) => Object.fromEntries(flavorsIn(flavors).map((flavor) => [flavor, flavors[flavor]]))),
});
const cookingRecord = z.object({
  rating: z.preprocess(numberOrText, cookingSchema.shape.rating),
  tokens: z.preprocess(numberOrText, cookingSchema.shape.tokens).default(0),
  cooks: cookingSchema.shape.cooks.default([]),
  ingredients: z.array(ingredientRecord).max(LIMITS.potDice).default([]),
});
const recordSchema = z.strictObject({
  name: optionalNameSchema.transform(tidyName).nullish(),
  profile: z.union([z.string(), recipeSchema.shape.profile]),
  method: textSchema.nullish(),
  cookings: z.array(cookingRecord).max(LIMITS.book).default([]),
});

function readRecords(document: SourceDocument): Result<PlacedRecipe, CookbookCode>[] {
  const paths = recordPaths(document.value, ['recipes', 'cookbook']);
  if (!paths) return [refuse('no-list', undefined, { table: LAYOUT.id })];
  if (paths.length > LIMITS.book) return [refuse('too-many-rows', undefined, { limit: LIMITS.book })];
  const recipes: Result<PlacedRecipe, CookbookCode>[] = [];
  for (const path of paths) {
    const record = checkDocument(document, recordSchema, path);
    if (!record.ok) return [record];
    const { profile: written, name, method, cookings } = record.value;
    const line = (): number => document.lineOf(path);
    const profile = typeof written === 'string' ? readProfile(written) : checkProfile(written, formatPool(written));
    if (!profile.ok) return [atLine(profile, line())];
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

export function readCookbook(source: Source): Result<Imported<Recipe>, CookbookCode> {
  const opened = openTable(source, LAYOUT);
  if (!opened.ok) return opened;
  const file = opened.value;
  const recipes = gather('table' in file ? file.table.rows.map(readRow) : readRecords(file.document));
  return recipes.ok
    ? ok({ entries: recipes.value, unread: 'table' in file ? unreadHeaders(file.table) : [] })
    : recipes;
}
