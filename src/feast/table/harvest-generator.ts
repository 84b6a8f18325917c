import type { Dice } from '../../dice/dice.ts';
import type { Bilingual, Language } from '../../game/language.ts';
import type { Flavors } from '../model/flavors.ts';
import { harvestSize } from '../model/hunting.ts';
import { type Ingredient, ingredientOf } from '../model/ingredient.ts';
import { LIMITS } from '../model/limits.ts';
import { nameKey } from '../model/party.ts';
import type { PropertyRule } from '../model/property.ts';
import type { PantryEntry } from '../model/state.ts';
import type { TableNumbers } from '../model/table-numbers.ts';

export interface PackIngredient {
  readonly name: Bilingual;
  readonly flavors: Flavors;
  readonly property?: (PropertyRule & { readonly name: Bilingual; readonly text?: Bilingual | undefined }) | undefined;
  /** An entry of the game master’s may have none, and then suits any creature. */
  readonly kind: string | undefined;
  readonly habitats: readonly string[];
  /** The pantry’s entry that it stands for. */
  readonly entry?: PantryEntry;
  /** It is not the pack’s, so it keeps its name. */
  readonly own?: true;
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
  /** Keys the dice. */
  readonly name: string;
  /** Its name as typed so far, where `name` waits for a known one so that the suggestion holds still. */
  readonly creature?: string;
  /** Maximum Hit Points. */
  readonly hp: number;
  readonly kind?: string | undefined;
  readonly habitat?: string | undefined;
  readonly numbers?: TableNumbers;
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

/** The pack with the game master's pantry in it. An entry's tags, or else its name, tell its kind and habitats. */
export function withPantry(pack: IngredientPack, pantry: readonly PantryEntry[]): IngredientPack {
  const keysOf = ({ name }: { readonly name: Bilingual }): string[] => Object.values(name).map(nameKey);
  const byName = <Named extends { readonly name: Bilingual }>(all: readonly Named[]): Map<string, Named> =>
    new Map(all.flatMap((each) => keysOf(each).map((key) => [key, each] as const)));
  const [starters, kinds, habitats] = [byName(pack.ingredients), byName(pack.kinds), byName(pack.habitats)];
  const entries = new Map(pantry.map((entry) => [nameKey(entry.name), entry]));
  const stocked = pack.ingredients.map((ingredient) => {
    const [entry] = keysOf(ingredient).flatMap((key) => entries.get(key) ?? []);
    return entry ? { ...ingredient, flavors: entry.flavors, entry } : ingredient;
  });
  const own = [...entries]
    .filter(([key]) => !starters.has(key))
    .map(([, entry]): PackIngredient => {
      const tags = (entry.tags ?? []).map(nameKey);
      return {
        name: { en: entry.name, ru: entry.name },
        flavors: entry.flavors,
        kind: tags.flatMap((tag) => kinds.get(tag)?.id ?? [])[0] ?? kindOf(pack, [entry.name, ...tags].join(' ')),
        habitats: tags.flatMap((tag) => habitats.get(tag)?.id ?? []),
        entry,
        own: true,
      };
    });
  return { ...pack, ingredients: [...stocked, ...own] };
}

export function ingredientIn({ name, flavors, property, entry }: PackIngredient, language: Language): Ingredient {
  if (entry) return ingredientOf({ ...entry, name: name[language] });
  if (!property) return { name: name[language], flavors };
  const { name: title, text, ...rule } = property;
  return {
    name: name[language],
    flavors,
    properties: [{ ...rule, name: title[language], ...(text && { text: text[language] }) }],
  };
}

/** Favours the quarry's habitat, richer ingredients for a tougher creature, and the game master's own. */
function weightOf(ingredient: PackIngredient, quarry: Quarry): number {
  const richness = Object.values(ingredient.flavors).reduce((sum, strength) => sum + strength, 0);
  const distance = Math.abs(richness - (harvestSize(quarry.hp) + 1));
  const isLocal = quarry.habitat !== undefined && ingredient.habitats.includes(quarry.habitat);
  return 2 ** Math.max(0, 3 - distance) * (isLocal ? 8 : 1) * (ingredient.own && ingredient.kind ? 4 : 1);
}

/** The game master's entries that have the creature's name in their own, or as a tag. */
function partsOf(pack: IngredientPack, creature: string): PackIngredient[] {
  const key = nameKey(creature);
  const names = ({ name, tags = [] }: PantryEntry): boolean =>
    [name, ...tags].some((text) => ` ${nameKey(text).replace(/[()]/g, '')} `.includes(` ${key} `));
  return key ? pack.ingredients.filter(({ own, entry }) => own && entry && names(entry)) : [];
}

/** F4.2: as many different ingredients as F4.1 gives. Another `attempt` is another suggestion. */
export function suggestHarvest(pack: IngredientPack, quarry: Quarry, dice: Dice, attempt: number): PackIngredient[] {
  const harvest: PackIngredient[] = [];
  const itsOwn = attempt === 0 ? partsOf(pack, quarry.creature ?? quarry.name) : [];
  for (let counter = 0; counter < harvestSize(quarry.hp, quarry.numbers); counter++) {
    // One creature is of one kind, so where none is known the first part settles it.
    const kind = quarry.kind ?? harvest.find((part) => part.kind)?.kind;
    const ofKind = pack.ingredients.filter((each) => kind === undefined || (each.kind ?? kind) === kind);
    const lots = [itsOwn, ofKind, pack.ingredients]
      .map((some) => some.filter((ingredient) => !harvest.includes(ingredient)))
      .find((left) => left.length > 0);
    if (!lots) break;
    let total = 0;
    const reaches = lots.map((ingredient) => {
      total += weightOf(ingredient, quarry);
      return total;
    });
    const face = dice.face({ round: attempt, audience: 'gm', actor: quarry.name, purpose: 'harvest', counter }, total);
    harvest.push(lots[reaches.findIndex((reach) => reach >= face)] as PackIngredient);
  }
  return harvest;
}

/** A wolf does not yield the pack's goat rennet: the flavors stay, and the names become parts of the creature. */
export function namedAfter(
  pack: IngredientPack,
  creature: string,
  harvest: readonly PackIngredient[],
): PackIngredient[] {
  const first = harvest.find(({ own }) => !own);
  const parts = pack.kinds.find(({ id }) => id === first?.kind)?.parts ?? [];
  if (!first || !creature || parts.length < harvest.length) return [...harvest];
  return harvest.map((ingredient, place) => {
    if (ingredient.own) return ingredient;
    const part = parts[(pack.ingredients.indexOf(first) + place) % parts.length] as Bilingual;
    // A name cannot be declined safely, so Russian keeps it in the nominative.
    const name = { ru: `${part.ru} (${creature})`, en: `${creature} ${part.en}` };
    return name.ru.length > LIMITS.name || name.en.length > LIMITS.name ? ingredient : { ...ingredient, name };
  });
}
