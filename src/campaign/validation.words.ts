import type { z } from 'zod';
import type { Bilingual, Language } from '../game/language.ts';
import { enCount, phrases, ruCount } from '../text/phrases.ts';

/** What people call the fields that they type in, by the key that a request gives each. */
const FIELDS: Readonly<Record<string, Bilingual>> = {
  memberName: { en: 'Your name', ru: 'Ваше имя' },
  name: { en: 'Name', ru: 'Имя или название' },
  title: { en: 'Title', ru: 'Название' },
  key: { en: 'Link', ru: 'Ссылка' },
  url: { en: 'Address', ru: 'Адрес' },
  text: { en: 'Text', ru: 'Текст' },
  about: { en: 'Description', ru: 'Описание' },
  note: { en: 'Note', ru: 'Заметка' },
  method: { en: 'Method', ru: 'Способ' },
  reason: { en: 'Reason', ru: 'Причина' },
  deed: { en: 'Deed', ru: 'Поступок' },
  flag: { en: 'What a Story remembers', ru: 'Что помнит История' },
  tags: { en: 'Tags', ru: 'Метки' },
  fate: { en: 'Fate', ru: 'Жребий' },
  time: { en: 'Time', ru: 'Время' },
  timeZone: { en: 'Time zone', ru: 'Часовой пояс' },
  day: { en: 'Day', ru: 'День' },
  count: { en: 'Amount', ru: 'Количество' },
  weight: { en: 'Weight', ru: 'Вес' },
  level: { en: 'Level', ru: 'Уровень' },
  hp: { en: 'Hit Points', ru: 'Здоровье' },
  stress: { en: 'Stress', ru: 'Стресс' },
  hope: { en: 'Hope', ru: 'Надежда' },
  flavors: { en: 'Flavors', ru: 'Вкусы' },
  faces: { en: 'Dice', ru: 'Кости' },
  cooks: { en: 'Cooks', ru: 'Повара' },
  ingredients: { en: 'Ingredients', ru: 'Ингредиенты' },
  characters: { en: 'Characters', ru: 'Персонажи' },
  pantry: { en: 'Pantry', ru: 'Кладовая' },
  creatures: { en: 'Creatures', ru: 'Существа' },
  recipes: { en: 'Recipes', ru: 'Рецепты' },
  wanderers: { en: 'Wanderers', ru: 'Странники' },
  items: { en: 'Things', ru: 'Вещи' },
  places: { en: 'Places', ru: 'Места' },
  scenes: { en: 'Scenes', ru: 'Сцены' },
  possibilities: { en: 'Possibilities', ru: 'Возможности' },
};

const words = phrases({
  en: {
    someField: 'One of the fields',
    numbered: (field: string, number: number) => `${field}, no. ${number}`,
    empty: 'this cannot be left empty',
    long: (most: number) => `too long. Keep it to ${enCount(most, 'character', 'characters')}`,
    many: (most: number) => `too many. There may be up to ${most}`,
    few: (least: number) => `too few. There must be at least ${least}`,
    high: (most: number) => `the number is too large. The limit is ${most}`,
    low: (least: number) => `the number is too small. The limit is ${least}`,
    whole: 'a whole number is needed',
    other: 'this cannot be used as it is written. Check it and try again',
  },
  ru: {
    someField: 'Одно из полей',
    numbered: (field, number) => `${field}, № ${number}`,
    empty: 'здесь нельзя оставить пусто',
    long: (most) => `слишком длинно. Предел — ${ruCount(most, 'знак', 'знака', 'знаков')}`,
    many: (most) => `слишком много. Можно не больше ${most}`,
    few: (least) => `слишком мало. Нужно не меньше ${least}`,
    high: (most) => `число слишком велико. Предел — ${most}`,
    low: (least) => `число слишком мало. Предел — ${least}`,
    whole: 'нужно целое число',
    other: 'в таком виде это не подходит. Проверьте и попробуйте ещё раз',
  },
});

function placeOf(path: readonly PropertyKey[], language: Language): string {
  const say = words[language];
  const named = path.flatMap((key, index) => {
    const field = Object.hasOwn(FIELDS, key) ? FIELDS[String(key)]?.[language] : undefined;
    const next = path[index + 1];
    return field === undefined ? [] : typeof next === 'number' ? say.numbered(field, next + 1) : field;
  });
  return named.join(' › ') || say.someField;
}

function problemOf(issue: z.core.$ZodIssue, language: Language): string {
  const say = words[language];
  switch (issue.code) {
    case 'too_big':
      return (issue.origin === 'string' ? say.long : issue.origin === 'array' ? say.many : say.high)(
        Number(issue.maximum),
      );
    case 'too_small':
      if (issue.origin !== 'string' && issue.origin !== 'array') return say.low(Number(issue.minimum));
      return issue.minimum === 1 ? say.empty : say.few(Number(issue.minimum));
    case 'invalid_type':
      return issue.expected === 'int' ? say.whole : say.other;
    default:
      return say.other;
  }
}

/** What is wrong with a form, for someone who never saw the request: no key or path of it is shown. */
export function plainProblem(issue: z.core.$ZodIssue, language: Language): string {
  // Of the shapes that a field may take, the one whose type fitted has the real complaint.
  const inner =
    issue.code === 'invalid_union' ? issue.errors.flat().find(({ code }) => code !== 'invalid_type') : undefined;
  if (inner) return plainProblem({ ...inner, path: [...issue.path, ...inner.path] }, language);
  return `${placeOf(issue.path, language)}: ${problemOf(issue, language)}.`;
}
