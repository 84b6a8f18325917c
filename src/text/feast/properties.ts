import type { Outcome } from '../../feast/model/effects.ts';
import type { Ingredient } from '../../feast/model/ingredient.ts';
import type { MealTrack, Property, PropertyKind } from '../../feast/model/property.ts';
import type { Bilingual, Language } from '../../game/language.ts';
import { phrases } from '../phrases.ts';
import { feastTerms, flavorsText } from './terms.ts';

interface PropertyWords {
  readonly kinds: Readonly<Record<PropertyKind, string>>;
  readonly lastDie: string;
  readonly tooStrong: (from: number, track: MealTrack) => string;
  readonly allOrNothing: (hope: number) => string;
  readonly lasting: string;
  readonly tokens: (amount: number) => string;
  readonly rating: (amount: number) => string;
  readonly barred: (track: MealTrack) => string;
  readonly windfall: (hope: number) => string;
  readonly ruined: string;
}

const { en, ru } = feastTerms;
const RU_TRACKS = { hp: 'Здоровье', stress: 'Стресс', hope: 'Надежду' };
const enWindfall = (hope: number): string =>
  `the cooks clear all Hit Points and Stress${hope > 0 ? ` and gain ${hope} Hope` : ''}`;
const ruWindfall = (hope: number): string =>
  `повара восстанавливают всё Здоровье, очищают весь Стресс${hope > 0 ? ` и получают ${ru.amounts.hope(hope)}` : ''}`;

export const propertyWords: Bilingual<PropertyWords> = phrases<PropertyWords>({
  en: {
    kinds: {
      'last-die': 'Last die',
      'too-strong': 'Too strong',
      'all-or-nothing': 'All or nothing',
      lasting: 'Lasting',
      tokens: 'Extra tokens',
      rating: 'Extra rating',
      text: 'Special',
    },
    lastDie: 'If one die is left at the end, it is rolled and added to the rating.',
    tooStrong: (from, track) => `After a set of ${from} or more, no point can go to ${en.tracks[track]}.`,
    allOrNothing: (hope) => `With no set at all, ${enWindfall(hope)}. With any, the rating is 0.`,
    lasting: 'Lasts until the eater’s next rest ends.',
    tokens: (amount) => `Adds ${en.tokens(amount)}.`,
    rating: (amount) => `Adds ${amount} to the rating.`,
    barred: (track) => `It came out too strong: no point can go to ${en.tracks[track]}.`,
    windfall: (hope) => `Not one set: ${enWindfall(hope)}.`,
    ruined: 'A set came up, and ruined the dish.',
  },
  ru: {
    kinds: {
      'last-die': 'Последняя кость',
      'too-strong': 'Слишком сильно',
      'all-or-nothing': 'Всё или ничего',
      lasting: 'Надолго',
      tokens: 'Токены',
      rating: 'Прибавка к Рейтингу',
      text: 'Особенность',
    },
    lastDie: 'Если в конце остаётся одна кость, её бросают и прибавляют к Рейтингу.',
    tooStrong: (from, track) => `После совпадения на ${from} и выше очки нельзя тратить на ${RU_TRACKS[track]}.`,
    allOrNothing: (hope) => `Если не будет ни одного совпадения, ${ruWindfall(hope)}. Иначе Рейтинг равен 0.`,
    lasting: 'Действует до конца следующего отдыха.',
    tokens: (amount) => `Добавляет ${ru.tokens(amount)}.`,
    rating: (amount) => `Добавляет ${amount} к Рейтингу.`,
    barred: (track) => `Вкус вышел слишком сильным: очки нельзя тратить на ${RU_TRACKS[track]}.`,
    windfall: (hope) => `Ни одного совпадения: ${ruWindfall(hope)}.`,
    ruined: 'Выпало совпадение, и блюдо испорчено.',
  },
});

export function propertyName({ name, kind }: Property, language: Language): string {
  return name || propertyWords[language].kinds[kind];
}

/** What the rules do with it. Empty for a plain text. */
export function propertyRule(property: Property, language: Language): string {
  const words = propertyWords[language];
  switch (property.kind) {
    case 'last-die':
      return words.lastDie;
    case 'too-strong':
      return words.tooStrong(property.from, property.track);
    case 'all-or-nothing':
      return words.allOrNothing(property.hope);
    case 'lasting':
      return words.lasting;
    case 'tokens':
    case 'rating':
      return words[property.kind](property.amount);
    case 'text':
      return '';
  }
}

/** `Sweet 2, Salty 1; Slow-burning` */
export function tasteText({ flavors, properties = [] }: Ingredient, language: Language): string {
  return [flavorsText(flavors, language), ...properties.map((each) => propertyName(each, language))].join('; ');
}

function told(property: Property, { barred, windfall, ruined }: Outcome, language: Language): (string | undefined)[] {
  const words = propertyWords[language];
  if (property.kind === 'too-strong') return barred ? [words.barred(barred), property.text] : [];
  if (property.kind !== 'all-or-nothing') return [property.text, propertyRule(property, language)];
  return ruined ? [words.ruined, property.text] : [words.windfall(windfall ?? 0)];
}

/** What each property did to a dish that is done. One that came to nothing is left out. */
export function outcomeLines(
  properties: readonly Property[],
  outcome: Outcome,
  language: Language,
): { readonly name: string; readonly text: string }[] {
  return properties
    .map((property) => ({ property, parts: told(property, outcome, language) }))
    .filter(({ parts }) => parts.length > 0)
    .map(({ property, parts }) => ({ name: propertyName(property, language), text: sentences(parts) }));
}

/** The game master's text may lack its full stop. */
export function sentences(parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.replace(/(?<=[\p{L}\p{N}])$/u, '.') : [])).join(' ');
}
