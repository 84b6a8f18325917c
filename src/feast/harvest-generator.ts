import type { Dice } from '../dice/dice.ts';
import type { Bilingual } from '../game/language.ts';
import type { Flavors } from './flavors.ts';
import { harvestSize } from './hunting.ts';
import { LIMITS } from './limits.ts';
import { nameKey } from './party.ts';

export interface PackIngredient {
  readonly name: Bilingual;
  readonly flavors: Flavors;
  readonly kind: string;
  readonly habitats: readonly string[];
}

interface CreatureKind {
  readonly id: string;
  readonly name: Bilingual;
  readonly clues: readonly string[];
  readonly parts?: readonly Bilingual[] | undefined;
}

export interface IngredientPack {
  readonly kinds: readonly CreatureKind[];
  readonly habitats: readonly { readonly id: string; readonly name: Bilingual }[];
  readonly ingredients: readonly PackIngredient[];
}

export interface Quarry {
  readonly name: string;
  /** Maximum Hit Points. */
  readonly hp: number;
  readonly kind?: string | undefined;
  readonly habitat?: string | undefined;
}

/** A clue matches a word with up to this many more letters: an ending, not another word. */
const LONGEST_ENDING = 3;

/** The kind that a name suggests. The last telling word wins, as in "Spider Zombie". */
export function kindOf(pack: IngredientPack, name: string): string | undefined {
  const words = nameKey(name).match(/\p{L}+/gu) ?? [];
  const fits = (word: string, clue: string): boolean =>
    word.startsWith(nameKey(clue)) && word.length - clue.length <= (clue.length > 3 ? LONGEST_ENDING : 1);
  return words
    .flatMap((word) => pack.kinds.find(({ clues }) => clues.some((clue) => fits(word, clue)))?.id ?? [])
    .at(-1);
}

/** Favours the quarry's habitat, and richer ingredients for a tougher creature. */
function weightOf(ingredient: PackIngredient, quarry: Quarry): number {
  const richness = Object.values(ingredient.flavors).reduce((sum, strength) => sum + strength, 0);
  const distance = Math.abs(richness - (harvestSize(quarry.hp) + 1));
  const isLocal = quarry.habitat !== undefined && ingredient.habitats.includes(quarry.habitat);
  return 2 ** Math.max(0, 3 - distance) * (isLocal ? 8 : 1);
}

/** F4.2: as many different ingredients as F4.1 gives. Another `attempt` is another suggestion. */
export function suggestHarvest(pack: IngredientPack, quarry: Quarry, dice: Dice, attempt: number): PackIngredient[] {
  const harvest: PackIngredient[] = [];
  for (let counter = 0; counter < harvestSize(quarry.hp); counter++) {
    const left = pack.ingredients.filter((ingredient) => !harvest.includes(ingredient));
    // One creature is of one kind, so where none is known the first part settles it.
    const kind = quarry.kind ?? harvest[0]?.kind;
    const ofKind = left.filter((ingredient) => ingredient.kind === kind);
    const lots = (ofKind.length > 0 ? ofKind : left).flatMap((ingredient) =>
      Array.from({ length: weightOf(ingredient, quarry) }, () => ingredient),
    );
    if (lots.length === 0) break;
    const key = { round: attempt, audience: 'gm', actor: quarry.name, purpose: 'harvest', counter };
    harvest.push(lots[dice.face(key, lots.length) - 1] as PackIngredient);
  }
  return harvest;
}

/** A wolf does not yield the pack's goat rennet: the flavors stay, and the names become parts of the creature. */
export function namedAfter(
  pack: IngredientPack,
  creature: string,
  harvest: readonly PackIngredient[],
): PackIngredient[] {
  const [first] = harvest;
  const parts = pack.kinds.find(({ id }) => id === first?.kind)?.parts ?? [];
  if (!first || !creature || parts.length < harvest.length) return [...harvest];
  return harvest.map((ingredient, place) => {
    const part = parts[(pack.ingredients.indexOf(first) + place) % parts.length] as Bilingual;
    // A name cannot be declined safely, so Russian keeps it in the nominative.
    const name = { ru: `${part.ru} (${creature})`, en: `${creature} ${part.en}` };
    return name.ru.length > LIMITS.name || name.en.length > LIMITS.name ? ingredient : { ...ingredient, name };
  });
}
