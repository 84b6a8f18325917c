import { memo } from '../../game/memo.ts';
import { sameJson } from '../../game/patch.ts';
import type { CommandOf } from '../model/commands.ts';
import type { CopiedRecipe, FactOf } from '../model/events.ts';
import { checkFlavors } from '../model/ingredient.ts';
import { LIMITS } from '../model/limits.ts';
import { byTier, nameKey } from '../model/party.ts';
import { type Pool, samePool } from '../model/pool.ts';
import { startPot } from '../model/pot.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { NewRecipe } from '../model/schemas.ts';
import type { Cooking, Dish, FeastState, Recipe, ShelvedRecipe, Table } from '../model/state.ts';
import type { Turn } from './turn.ts';

type Recipes = readonly ShelvedRecipe[];

/** Only the profiles that were asked for: each change makes a new list, and an index of it all would cost more. */
const foundIn = memo((_: Recipes) => new Map<string, ShelvedRecipe | undefined>());

function entryOf(recipes: Recipes, profile: Pool): ShelvedRecipe | undefined {
  const [found, key] = [foundIn(recipes), profile.join()];
  if (!found.has(key))
    found.set(
      key,
      recipes.find((recipe) => samePool(recipe.profile, profile)),
    );
  return found.get(key);
}

function withEntry(
  recipes: Recipes,
  profile: Pool,
  change: (recipe: ShelvedRecipe) => Partial<ShelvedRecipe>,
): Recipes {
  const old = entryOf(recipes, profile);
  const before = old ?? { profile, name: '', method: '', cookings: [], written: false };
  const after = { ...before, ...change(before) };
  return old ? recipes.map((recipe) => (recipe === old ? after : recipe)) : [...recipes, after];
}

export function shelveDishes(recipes: Recipes, dishes: readonly Dish[]): Recipes {
  return dishes.reduce(
    (before, { profile, rating, tokens, cooks, ingredients }) =>
      withEntry(before, profile, ({ cookings }) => ({
        written: true,
        cookings: [...cookings, { rating, tokens, cooks, ingredients }],
      })),
    recipes,
  );
}

export function withRecipeNamed(recipes: Recipes, { profile, name, method }: FactOf<'recipe-named'>): Recipes {
  return withEntry(recipes, profile, () => ({ name, method }));
}

export function withoutRecipe(recipes: Recipes, profile: Pool): Recipes {
  return recipes.filter((recipe) => !samePool(recipe.profile, profile));
}

export function withRecipesCopied(recipes: Recipes, copied: readonly CopiedRecipe[]): Recipes {
  const all = new Map(recipes.map((recipe) => [recipe.profile.join(), recipe]));
  const before = new Map(all);
  for (const copy of copied) {
    const { profile, name, kept = [] } = copy;
    const sourceOf = (part: 'method' | 'cookings'): Recipe =>
      (kept.includes(part) && before.get(profile.join())) || copy;
    const [{ method }, { cookings }] = [sourceOf('method'), sourceOf('cookings')];
    all.set(profile.join(), { profile, name, method, cookings, written: true });
  }
  return [...all.values()];
}

/** F7.1: the whole Cookbook, with the dishes that could still be undone. */
export function cookbookOf({ shelf, table }: FeastState): Recipe[] {
  return shelveDishes(shelf.recipes, table.dishes)
    .filter(({ written }) => written)
    .map(({ profile, name, method, cookings }) => ({ profile, name, method, cookings }));
}

/** F7.2: the name and method of a profile that is in the Cookbook. */
export function knownRecipe(
  recipes: Recipes,
  table: Table,
  profile: Pool,
): Pick<Recipe, 'name' | 'method'> | undefined {
  const entry = entryOf(recipes, profile);
  const known = entry?.written || table.dishes.some((dish) => samePool(dish.profile, profile));
  return known ? { name: entry?.name ?? '', method: entry?.method ?? '' } : undefined;
}

/** F7.2 */
export function tokensFor(recipes: Recipes, table: Table, profile: Pool): number {
  return knownRecipe(recipes, table, profile) ? byTier(table, 'recipeTokens') : 0;
}

export function nameRecipe(turn: Turn, command: CommandOf<'name-recipe'>): Verdict {
  const known = knownRecipe(turn.state.shelf.recipes, turn.table, command.profile);
  if (!known) return deny('no-such-recipe', 'F7.1');
  const { profile, name = known.name, method = known.method } = command;
  turn.tell({ type: 'recipe-named', profile, name, method }, { rule: 'F7.1' });
}

export function forgetRecipe(turn: Turn, { profile }: CommandOf<'forget-recipe'>): Verdict {
  const recipe = knownRecipe(turn.state.shelf.recipes, turn.table, profile);
  if (!recipe) return deny('no-such-recipe', 'F7.1');
  if (turn.table.dishes.some((dish) => samePool(dish.profile, profile))) return deny('recipe-is-fresh', 'F7.1');
  turn.tell({ type: 'recipe-forgotten', profile, name: recipe.name });
}

/** A copy adds to a recipe, and erases nothing. What the Cookbook has already is not told again. */
export function copyRecipes(turn: Turn, copies: readonly NewRecipe[]): Verdict {
  const shelved = new Map(turn.state.shelf.recipes.map((recipe) => [recipe.profile.join(), recipe]));
  const recipes: CopiedRecipe[] = [];
  for (const { profile, ...copy } of copies) {
    const pot = startPot(profile, 0);
    if (!pot.ok) return pot;
    const refused = checkFlavors(copy.cookings?.flatMap(({ ingredients }) => ingredients) ?? []);
    if (refused) return refused;
    const old = shelved.get(profile.join());
    const had = old?.cookings ?? [];
    // The dishes still on the table are in an export of this very campaign, and must not count twice.
    const fresh = turn.table.dishes.filter((dish) => samePool(dish.profile, profile));
    const cookings = [...had, ...newCookings(copy.cookings ?? [], [...had, ...fresh])];
    if (cookings.length > Math.max(had.length, LIMITS.book)) return deny('book-full', undefined, { max: LIMITS.book });
    const given = { method: copy.method || old?.method || '', cookings };
    const kept = (['method', 'cookings'] as const).filter(
      (part) => old?.[part].length && sameJson(given[part], old[part]),
    );
    recipes.push({
      profile,
      name: copy.name || old?.name || '',
      method: kept.includes('method') ? '' : given.method,
      cookings: kept.includes('cookings') ? [] : given.cookings,
      ...(kept.length > 0 && { kept }),
    });
  }
  if (withRecipesCopied(turn.state.shelf.recipes, recipes).length > LIMITS.book)
    return deny('book-full', undefined, { max: LIMITS.book });
  if (recipes.length > 0) turn.tell({ type: 'recipes-copied', recipes });
}

/** Whether a copy tells of a known cooking. A table may have no column of cooks or of ingredients. */
function tellsOf(copy: Cooking, known: Cooking): boolean {
  const agree = (given: readonly string[], had: readonly string[]): boolean =>
    given.length === 0 || given.map(nameKey).join() === had.map(nameKey).join();
  const names = ({ ingredients }: Cooking): string[] => ingredients.map(({ name }) => name);
  return copy.rating === known.rating && agree(copy.cooks, known.cooks) && agree(names(copy), names(known));
}

/** The copies that are news. A known cooking answers for one copy only: a dish may well be cooked twice alike. */
function newCookings(copies: readonly Cooking[], known: readonly Cooking[]): Cooking[] {
  const unmatched = [...known];
  return copies.filter((copy) => {
    const place = unmatched.findIndex((cooking) => tellsOf(copy, cooking));
    if (place >= 0) unmatched.splice(place, 1);
    return place < 0;
  });
}
