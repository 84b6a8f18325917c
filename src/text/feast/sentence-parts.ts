import type { Person } from '../../feast/model/character.ts';
import { termsOfRating } from '../../feast/model/effects.ts';
import type { EventOf, Fact, SheetChange, SheetField, TableChange } from '../../feast/model/events.ts';
import type { Ingredient } from '../../feast/model/ingredient.ts';
import { formatDie } from '../../feast/model/pool.ts';
import type { PotDie } from '../../feast/model/state.ts';
import type { Language } from '../../game/language.ts';
import { GENDERS } from '../../game/people.ts';
import { formatList, phrases } from '../phrases.ts';
import { numberText } from './numbers.ts';
import { outcomeLines, tasteText } from './properties.ts';
import { feastTerms, ingredientName } from './terms.ts';

export type Sentences = { readonly [Type in Fact['type']]: (event: EventOf<Type>) => string };

/** The pieces that sentences are built from, in one language. */
export interface SentenceParts {
  readonly item: (ingredient: Ingredient) => string;
  readonly items: (ingredients: readonly Ingredient[]) => string;
  readonly people: (people: readonly Person[]) => string;
  readonly numbers: (numbers: readonly number[]) => string;
  readonly faces: (dice: readonly PotDie[]) => string;
  readonly changes: (changes: readonly (SheetChange | TableChange)[]) => string;
  readonly tableNumbers: (event: EventOf<'numbers-changed'>) => string;
  /** `5 + 3 = 8`, or only the rating where it is not such a sum. */
  readonly sum: (event: EventOf<'dish-done'>) => string;
  readonly effects: (event: EventOf<'dish-done'>) => string;
  readonly servings: (event: EventOf<'points-told'>) => string;
}

const words = phrases({
  en: {
    quoted: (text: string) => text,
    max: (track: string) => `maximum ${track}`,
    marked: (track: string) => `marked ${track}`,
    yes: 'yes',
    no: 'no',
    byRule: 'by the table’s rule',
    followsParty: 'by the party’s level',
    fields: {
      name: 'name',
      gender: 'pronoun',
      level: 'level',
      scars: 'scars',
      moves: 'moves in a rest',
      longMoves: 'long-rest moves in a short rest',
      carry: 'carrying limit',
      away: 'away',
      fear: 'Fear',
      shortRests: 'short rests in a row',
      tier: 'tier',
    },
  },
  ru: {
    quoted: (text: string) => `«${text}»`,
    max: (track: string) => `${track}, максимум`,
    marked: (track: string) => `${track}, отмечено`,
    yes: 'да',
    no: 'нет',
    byRule: 'по правилу стола',
    followsParty: 'по уровню партии',
    fields: {
      name: 'имя',
      gender: 'род',
      level: 'уровень',
      scars: 'шрамы',
      moves: 'действий за отдых',
      longMoves: 'длительных действий в коротком отдыхе',
      carry: 'предел сумки',
      away: 'не с партией',
      fear: 'Страх',
      shortRests: 'коротких отдыхов подряд',
      tier: 'Ранг',
    },
  },
});

function fieldNames(language: Language): Record<SheetField | TableChange['field'], string> {
  const { fields, max, marked } = words[language];
  const { traits, tracks } = feastTerms[language];
  return {
    ...fields,
    ...traits,
    hope: tracks.hope,
    maxHope: max(tracks.hope),
    'hp.max': max(tracks.hp),
    'hp.marked': marked(tracks.hp),
    'stress.max': max(tracks.stress),
    'stress.marked': marked(tracks.stress),
    'armor.max': max(tracks.armor),
    'armor.marked': marked(tracks.armor),
  };
}

export function sentenceParts(language: Language): SentenceParts {
  const { quoted, yes, no, byRule, followsParty } = words[language];
  const names = fieldNames(language);
  const item = (ingredient: Ingredient): string =>
    `${quoted(ingredientName(ingredient, language))} (${tasteText(ingredient, language)})`;
  const shown = (field: string, value: string | number | boolean | null): string => {
    const gender = field === 'gender' ? GENDERS.find((each) => each === value) : undefined;
    if (gender) return feastTerms[language].genders[gender];
    if (typeof value === 'boolean') return value ? yes : no;
    return String(value ?? (field === 'carry' ? byRule : followsParty));
  };
  return {
    item,
    items: (ingredients) => formatList(ingredients.map(item), language),
    people: (people) =>
      formatList(
        people.map(({ name }) => name),
        language,
      ),
    numbers: (numbers) => formatList(numbers.map(String), language),
    faces: (dice) => dice.map(({ sides, face }) => `${face}\u00a0(${formatDie(sides, language)})`).join(', '),
    changes: (changes) =>
      changes.map(({ field, from, to }) => `${names[field]} ${shown(field, from)} → ${shown(field, to)}`).join('; '),
    tableNumbers: ({ numbers, changed }) => changed.map((name) => numberText(name, numbers, language)).join(' '),
    sum: (dish) => [termsOfRating(dish).join(' + '), dish.rating].filter((part) => part !== '').join(' = '),
    effects: ({ properties = [], outcome = {} }) =>
      say(
        ...outcomeLines(properties, outcome, language).map(({ name, text }) => `${name}${text ? ` — ${text}` : '.'}`),
      ),
    servings: ({ servings }) =>
      servings.map(({ who, points }) => `${who.name} — ${feastTerms[language].points(points)}`).join(', '),
  };
}

/** Joins sentences, leaving out those that do not apply. */
export function say(...sentences: readonly (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
