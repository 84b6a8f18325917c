import { memo } from '../../../game/memo.ts';
import type { Decision } from '../../engine/decision.ts';
import type { Invention, WandererId, WastesState } from '../../model/campaign.ts';
import type { CommandOf } from '../../model/commands.ts';
import { known, packOf } from '../../model/house.ts';
import { reject } from '../../model/refusals.ts';
import { bodyOf, handlingOf } from '../../model/roster.ts';
import type { Pack } from '../../ruleset/index.ts';
import { requireFate, spendFate } from '../fate.ts';
import { gain, packOfWanderer } from '../items.ts';
import { learnRecipe } from './making.ts';

const rareRecipes = memo(({ recipes }: Pack) => Object.keys(recipes).filter((id) => recipes[id]?.rare));

export function inventable(state: WastesState, wanderer: WandererId): string[] {
  const { recipes } = bodyOf(state, wanderer);
  return rareRecipes(packOf(state)).filter((id) => !recipes.includes(id));
}

function grant(
  d: Decision,
  { wanderer, text }: Pick<Invention, 'wanderer' | 'text'>,
  recipe?: string,
  item?: string,
): void {
  spendFate(d, wanderer, 'invent', text);
  if (recipe) learnRecipe(d, wanderer, recipe, 'W10.3');
  if (item) gain(d, packOfWanderer(wanderer), { [item]: 1 }, { cause: 'invention', rule: 'W10.3', wanderer });
}

/** W10.3, use 3. The automatic Guide agrees to any of the pack's rare recipes, and to nothing else. */
export function askToInvent(d: Decision, wanderer: WandererId, text: string, recipe: string | undefined): void {
  requireFate(d, wanderer, text);
  const named = recipe !== undefined;
  if (named ? !inventable(d.state, wanderer).includes(recipe) : !d.state.guided) reject('nothing-to-invent', 'W10.3');
  if (named && handlingOf(d.state, 'inventions') === 'auto') grant(d, { wanderer, text }, recipe);
  else if (d.state.inventions.some((asked) => asked.wanderer === wanderer)) reject('fate-not-now', 'W10.3');
  else
    d.emit('invention-asked', [wanderer], 'W10.3', {
      invention: { id: d.newId('i'), wanderer, text, recipe: recipe ?? null },
    });
}

export function judgeInvention(
  d: Decision,
  { invention: id, recipe, item }: Omit<CommandOf<'judge-invention'>, 'type'>,
): void {
  const invention =
    d.state.inventions.find((asked) => asked.id === id) ?? reject('unknown', 'W10.3', { what: 'invention', id });
  if (recipe) known(d.pack.recipes, recipe, 'recipe');
  if (item) known(d.pack.items, item, 'item');
  const { wanderer } = invention;
  const agreed = Boolean(recipe ?? item);
  d.emit('invention-judged', [wanderer], 'W10.3', { wanderer, invention: id, agreed });
  if (agreed) grant(d, invention, recipe, item);
}
