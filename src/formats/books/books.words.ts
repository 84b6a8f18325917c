import { TRAITS, type Trait } from '../../feast/model/character.ts';
import type { Flavor } from '../../feast/model/flavors.ts';
import type { Bilingual, Language } from '../../game/language.ts';
import { feastTerms } from '../../text/feast/terms.ts';
import { phrases } from '../../text/phrases.ts';
import type { RefusalParams, RefusalWords } from '../../text/refusal.ts';
import { placed } from '../file.words.ts';
import { TABLE_REFUSALS } from '../table/table.words.ts';
import type { BestiaryCode } from './bestiary-file.ts';
import type { CookbookCode } from './cookbook-file.ts';
import type { SheetField } from './foundry-character.ts';
import type { PantryCode } from './pantry-file.ts';

const fields = phrases<Record<Exclude<SheetField, Trait> | 'rating' | 'tokens', string>>({
  en: {
    level: 'Level',
    hp: 'Maximum Hit Points',
    hpMarked: 'Marked Hit Points',
    stress: 'Maximum Stress',
    stressMarked: 'Marked Stress',
    armor: 'Armor Slots',
    armorMarked: 'Marked Armor Slots',
    hope: 'Hope',
    maxHope: 'Maximum Hope',
    scars: 'Scars',
    moves: 'Moves in a rest',
    longMoves: 'Long-rest moves in a short rest',
    rating: 'Rating',
    tokens: 'Tokens',
  },
  ru: {
    level: 'Уровень',
    hp: 'Максимум Здоровья',
    hpMarked: 'Отмечено Здоровья',
    stress: 'Максимум Стресса',
    stressMarked: 'Отмечено Стресса',
    armor: 'Ячейки Брони',
    armorMarked: 'Отмечено Ячеек Брони',
    hope: 'Надежда',
    maxHope: 'Максимум Надежды',
    scars: 'Шрамы',
    moves: 'Ходов за отдых',
    longMoves: 'Ходов длительного отдыха в коротком',
    rating: 'Рейтинг',
    tokens: 'Токены',
  },
});

export function fieldName(field: SheetField | 'rating' | 'tokens', language: Language): string {
  const trait = TRAITS.find((each) => each === field);
  return trait ? feastTerms[language].traits[trait] : fields[language][field as Exclude<SheetField, Trait>];
}

const NEEDED: Readonly<Record<string, Bilingual>> = {
  pantry: {
    en: '“Name” and either “Flavors” or one for each flavor (“Sweet”, “Salty”…)',
    ru: '«Название» и либо «Вкусы», либо отдельные вкусы («Сладкий», «Солёный»…)',
  },
  bestiary: { en: '“Name” and “HP”', ru: '«Название» и «Здоровье»' },
  cookbook: { en: '“Dish” and “Profile”', ru: '«Блюдо» и «Профиль»' },
};

function flavor(params: RefusalParams, language: Language): string {
  return feastTerms[language].flavors[params.flavor as Flavor];
}

export const BOOK_REFUSALS: RefusalWords<PantryCode | BestiaryCode | CookbookCode> = {
  ...TABLE_REFUSALS,
  'no-header': placed(
    (p) => `no header row was found. It needs the columns ${NEEDED[String(p.table)]?.en}.`,
    (p) => `не нашлась строка заголовков. Нужны столбцы ${NEEDED[String(p.table)]?.ru}.`,
  ),
  'no-list': placed(
    (p) => `expected one list of records with the fields ${NEEDED[String(p.table)]?.en}.`,
    (p) => `ожидается один список записей с полями ${NEEDED[String(p.table)]?.ru}.`,
  ),
  'unreadable-line': placed(
    (p) => `cannot read “${p.value}”. Write it as “${p.table === 'pantry' ? 'Honey: Sweet 2, Salty 1' : 'Wolf: 4'}”.`,
    (p) =>
      `не удалось разобрать «${p.value}». Запишите так: «${p.table === 'pantry' ? 'Мёд: сладкий 2, солёный 1' : 'Волк: 4'}».`,
  ),
  'no-name': placed(
    () => 'the name is missing.',
    () => 'не указано название.',
  ),
  'too-long': placed(
    (p) => `“${p.value}” is longer than the limit of ${p.limit} characters.`,
    (p) => `текст «${p.value}» длиннее допустимых ${p.limit} знаков.`,
  ),
  'lost-letters': placed(
    (p) => `“${p.name}” lost letters when it was saved in a wrong encoding. Type it again.`,
    (p) => `в названии «${p.name}» потерялись буквы: файл сохраняли в неверной кодировке. Наберите его заново.`,
  ),
  'repeated-name': placed(
    (p) => `“${p.name}” is already on line ${p.first}, with other values. Rename or remove one of them.`,
    (p) => `«${p.name}» уже есть в строке ${p.first}, с другими значениями. Переименуйте или удалите одну из записей.`,
  ),
  'bad-number': placed(
    (p) =>
      `${fieldName(p.field as SheetField, 'en')} must be a whole number from ${p.min} to ${p.max}; ${p.value ? `found “${p.value}”` : 'the cell is empty'}.`,
    (p) =>
      `в поле «${fieldName(p.field as SheetField, 'ru')}» нужно целое число от ${p.min} до ${p.max}, а здесь ${p.value ? `«${p.value}»` : 'пусто'}.`,
  ),
  'unreadable-flavors': placed(
    (p) => `cannot read the flavors “${p.value}”. Write them as “Sweet 2, Salty 1” or “2d4 1d6”.`,
    (p) => `не удалось разобрать вкусы «${p.value}». Запишите их как «Сладкий 2, Солёный 1» или «2к4 1к6».`,
  ),
  'repeated-flavor': placed(
    (p) => `the flavor ${flavor(p, 'en')} is given twice.`,
    (p) => `вкус «${flavor(p, 'ru')}» указан дважды.`,
  ),
  'bad-strength': placed(
    (p) => `the strength of ${flavor(p, 'en')} must be 1, 2 or 3, not “${p.value}”.`,
    (p) => `сила вкуса «${flavor(p, 'ru')}» должна быть 1, 2 или 3, а здесь «${p.value}».`,
  ),
  'flavor-count': placed(
    (p) => `an ingredient has one to three flavors, and this one has ${p.count || 'none'}.`,
    (p) => `у ингредиента бывает от одного до трёх вкусов, а здесь ${p.count || 'ни одного'}.`,
  ),
  'flavors-disagree': placed(
    () => 'the flavors are given twice, and differently.',
    () => 'вкусы записаны дважды, и по-разному.',
  ),
  'unknown-flavor-column': placed(
    (p) =>
      `the column “${p.name}” holds strengths, but there is no such flavor. Correct its header, or say what it is.`,
    (p) => `столбец «${p.name}» похож на силу вкуса, но такого вкуса нет. Исправьте заголовок или укажите, что в нём.`,
  ),
  'unpaired-strength': placed(
    (p) => `it is not clear which flavor has the strength “${p.value}”. Give each flavor its own.`,
    (p) => `непонятно, к какому вкусу относится сила «${p.value}». Укажите силу для каждого вкуса.`,
  ),
  'bad-property': placed(
    (p) =>
      `cannot read the property “${p.value}”: its kind is unknown, or a number is missing or out of range. Write it as “Fiery [too strong 12, Stress]” or “[tokens +1]”.`,
    (p) =>
      `не удалось разобрать свойство «${p.value}»: неизвестен вид, либо число пропущено или выходит за пределы. Пример: «Жгучий [слишком сильно 12, Стресс]» или «[токены +1]».`,
  ),
  'too-many-properties': placed(
    (p) => `an ingredient has at most ${p.limit} properties.`,
    (p) => `у ингредиента может быть не больше ${p.limit} свойств.`,
  ),
  'harvest-too-large': placed(
    (p) =>
      `a creature yields at most 4 ingredients, and this one has ${p.count}. Import the file to the pantry instead.`,
    (p) => `с существа получают не больше 4 ингредиентов, а здесь их ${p.count}. Загрузите этот файл в кладовую.`,
  ),
  'bad-tags': placed(
    () => 'the tags are too many or too long.',
    () => 'меток слишком много, или они слишком длинные.',
  ),
  'bad-profile': placed(
    (p) => `a dish has 2 to ${p.max} dice, so “${p.value}” is no profile.`,
    (p) => `в блюде бывает от 2 до ${p.max} костей, поэтому профиль «${p.value}» не подходит.`,
  ),
  'bad-cooking': placed(
    () => 'the cooks or ingredients are too many, or a name is too long.',
    () => 'поваров или ингредиентов слишком много, либо одно из имён слишком длинное.',
  ),
  'recipe-conflict': placed(
    () => 'this profile stands above with another name or method. One profile is one recipe.',
    () => 'этот профиль уже записан выше с другим названием или способом. Один профиль — один рецепт.',
  ),
  'other-system': placed(
    (p) => `this actor is from the Foundry system “${p.value}”; only Foundryborne’s “daggerheart” is read.`,
    (p) => `это актёр из системы Foundry «${p.value}», а читается только «daggerheart» от Foundryborne.`,
  ),
  'other-actor': placed(
    (p) => `“${p.name}” is neither an adversary nor a character.`,
    (p) => `«${p.name}» — не противник и не персонаж.`,
  ),
  'hp-unknown': placed(
    (p) => `the file does not hold the maximum Hit Points of “${p.name}”. Give them: --hp "${p.name}=8".`,
    (p) => `в файле нет максимума Здоровья для «${p.name}». Укажите его: --hp "${p.name}=8".`,
  ),
};
