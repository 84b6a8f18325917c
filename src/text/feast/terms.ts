import type { Recovery, TrackId, Trait } from '../../feast/model/character.ts';
import { type Flavor, type Flavors, flavorsIn } from '../../feast/model/flavors.ts';
import type { Ingredient } from '../../feast/model/ingredient.ts';
import type { MoveKind, RestLength } from '../../feast/model/state.ts';
import type { Bilingual, Language } from '../../game/language.ts';
import type { Gender } from '../../game/people.ts';
import { enCount, formatList, phrases, ruCount } from '../phrases.ts';

export interface FeastTerms {
  readonly flavors: Readonly<Record<Flavor, string>>;
  /** What a forager finds when nobody names it. */
  readonly finds: Readonly<Record<Flavor, string>>;
  readonly traits: Readonly<Record<Trait, string>>;
  readonly tracks: Readonly<Record<TrackId | 'hope', string>>;
  readonly moves: Readonly<Record<MoveKind, string>>;
  readonly rests: Readonly<Record<RestLength, string>>;
  readonly genders: Readonly<Record<Gender, string>>;
  readonly unknownFlavors: string;
  readonly unnamed: string;
  readonly points: (count: number) => string;
  readonly tokens: (count: number) => string;
  readonly amounts: Readonly<Record<keyof Recovery, (count: number) => string>>;
}

export const feastTerms: Bilingual<FeastTerms> = phrases<FeastTerms>({
  en: {
    flavors: { sweet: 'Sweet', salty: 'Salty', bitter: 'Bitter', sour: 'Sour', savory: 'Savory', weird: 'Weird' },
    finds: {
      sweet: 'Wild berries',
      salty: 'Saltwort',
      bitter: 'Bitter root',
      sour: 'Wood sorrel',
      savory: 'Plump mushroom',
      weird: 'Glowing moss',
    },
    traits: {
      agility: 'Agility',
      strength: 'Strength',
      finesse: 'Finesse',
      instinct: 'Instinct',
      presence: 'Presence',
      knowledge: 'Knowledge',
    },
    tracks: { hp: 'Hit Points', stress: 'Stress', armor: 'Armor Slots', hope: 'Hope' },
    moves: {
      cook: 'Cook',
      tend: 'Tend to Wounds',
      'clear-stress': 'Clear Stress',
      repair: 'Repair Armor',
      prepare: 'Prepare',
      project: 'Work on a Project',
    },
    rests: { short: 'Short rest', long: 'Long rest' },
    genders: { masculine: 'he', feminine: 'she', neuter: 'it', plural: 'they' },
    unknownFlavors: 'flavors unknown',
    unnamed: 'Nameless ingredient',
    points: (count) => enCount(count, 'point'),
    tokens: (count) => enCount(count, 'token'),
    amounts: {
      hp: (count) => enCount(count, 'Hit Point'),
      stress: (count) => `${count} Stress`,
      armor: (count) => enCount(count, 'Armor Slot'),
      hope: (count) => `${count} Hope`,
    },
  },
  ru: {
    flavors: {
      sweet: 'Сладкий',
      salty: 'Солёный',
      bitter: 'Горький',
      sour: 'Кислый',
      savory: 'Мясной/Пряный',
      weird: 'Странный',
    },
    finds: {
      sweet: 'Лесные ягоды',
      salty: 'Солянка-трава',
      bitter: 'Горький корень',
      sour: 'Заячья кислица',
      savory: 'Мясистый гриб',
      weird: 'Мерцающий мох',
    },
    traits: {
      agility: 'Проворность',
      strength: 'Сила',
      finesse: 'Искусность',
      instinct: 'Инстинкт',
      presence: 'Влияние',
      knowledge: 'Знание',
    },
    tracks: { hp: 'Здоровье', stress: 'Стресс', armor: 'Ячейки Брони', hope: 'Надежда' },
    moves: {
      cook: 'Готовка',
      tend: 'Обработка Ран',
      'clear-stress': 'Очистка Стресса',
      repair: 'Починка Брони',
      prepare: 'Подготовка',
      project: 'Работа над Проектом',
    },
    rests: { short: 'Короткий отдых', long: 'Длительный отдых' },
    genders: { masculine: 'он', feminine: 'она', neuter: 'оно', plural: 'они' },
    unknownFlavors: 'вкус неизвестен',
    unnamed: 'Безымянный ингредиент',
    points: (count) => ruCount(count, 'очко', 'очка', 'очков'),
    tokens: (count) => ruCount(count, 'токен', 'токена', 'токенов'),
    amounts: {
      hp: (count) => `${ruCount(count, 'единицу', 'единицы', 'единиц')} Здоровья`,
      stress: (count) => `${ruCount(count, 'единицу', 'единицы', 'единиц')} Стресса`,
      armor: (count) => ruCount(count, 'Ячейку Брони', 'Ячейки Брони', 'Ячеек Брони'),
      hope: (count) => ruCount(count, 'Надежду', 'Надежды', 'Надежд'),
    },
  },
});

export function ingredientName({ name, flavors }: Ingredient, language: Language): string {
  const [flavor, ...others] = flavorsIn(flavors);
  return name || (flavor && others.length === 0 ? feastTerms[language].finds[flavor] : feastTerms[language].unnamed);
}

/** `Sweet 2, Salty 1` */
export function flavorsText(flavors: Flavors, language: Language): string {
  const terms = feastTerms[language];
  const listed = flavorsIn(flavors).map((flavor) => `${terms.flavors[flavor]} ${flavors[flavor]}`);
  return listed.join(', ') || terms.unknownFlavors;
}

/** `2 Hit Points and 1 Hope`, as the object of a verb. Empty for no recovery. */
export function recoveryText(recovery: Recovery, language: Language): string {
  const parts = (['hp', 'stress', 'armor', 'hope'] as const).filter((part) => recovery[part] > 0);
  return formatList(
    parts.map((part) => feastTerms[language].amounts[part](recovery[part])),
    language,
  );
}
