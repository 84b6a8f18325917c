import type { ExpressionRefusal } from '../../dice/expression.ts';
import type { PoolRefusal } from '../../feast/model/pool.ts';
import type { PotRefusal } from '../../feast/model/pot.ts';
import type { StepsRefusal } from '../../feast/odds/table-steps.ts';
import { enCount, ruCount } from '../phrases.ts';
import type { RefusalWords } from '../refusal.ts';

export const diceRefusals: RefusalWords<ExpressionRefusal | PoolRefusal | PotRefusal | StepsRefusal> = {
  'dice-empty': {
    en: 'No dice are named. Write them like this: 2d6.',
    ru: 'Кости не указаны. Запишите их так: 2к6.',
  },
  'dice-too-long': {
    en: ({ max }) => `The text is longer than the limit of ${max} characters.`,
    ru: ({ max }) => `Запись слишком длинная: предел — ${ruCount(Number(max), 'знак', 'знака', 'знаков')}.`,
  },
  'dice-unreadable': {
    en: ({ text }) => `Cannot read “${text}” as dice. Write them like this: 2d6.`,
    ru: ({ text }) => `Не удалось прочитать «${text}» как кости. Запишите их так: 2к6.`,
  },
  'dice-none': {
    en: 'There is not a single die to roll.',
    ru: 'Здесь нет ни одной кости для броска.',
  },
  'dice-too-many': {
    en: ({ max }) => `Too many dice: one roll takes ${max} at most.`,
    ru: ({ max }) => `Слишком много костей: за раз можно бросить не больше ${max}.`,
  },
  'dice-bad-sides': {
    en: ({ text, max }) => `“${text}”: a die has from 2 to ${max} sides.`,
    ru: ({ text, max }) => `«${text}»: у кости бывает от 2 до ${max} граней.`,
  },
  'dice-bad-modifier': {
    en: ({ text, max }) => `“${text}”: a modifier is ${max} at most.`,
    ru: ({ text, max }) => `«${text}»: модификатор не может быть больше ${max}.`,
  },
  'chance-unreadable': {
    en: ({ text }) => `Cannot read “${text}”. A Chance is written as chance 3, chance 3:5 or chance +3.`,
    ru: ({ text }) => `Не удалось прочитать «${text}». Шанс записывают так: шанс 3, шанс 3:5 или шанс +3.`,
  },
  'chance-bad-threshold': {
    en: ({ text }) => `“${text}”: a Chance is rolled on a d6, so its number is from 1 to 6.`,
    ru: ({ text }) => `«${text}»: Шанс бросают на к6, поэтому его число — от 1 до 6.`,
  },
  'pool-unknown-die': {
    en: ({ text }) => `“${text}”: no flavor has such a die. A pot takes d4, d6, d8, d10, d12 and d20.`,
    ru: ({ text }) => `«${text}»: такой кости нет ни у одного вкуса. В котёл идут к4, к6, к8, к10, к12 и к20.`,
  },
  'pool-too-large': {
    en: ({ max }) => `A pot holds ${max} dice at most.`,
    ru: ({ max }) => `В котёл помещается не больше ${max} костей.`,
  },
  'pot-too-few-dice': {
    en: 'A dish needs two dice at least.',
    ru: 'Для блюда нужны хотя бы две кости.',
  },
  'pot-bad-tokens': {
    en: ({ max }) => `A pot has from 0 to ${max} tokens.`,
    ru: ({ max }) => `Токенов в котле может быть от 0 до ${max}.`,
  },
  'pot-done': {
    en: 'The dish is already done.',
    ru: 'Блюдо уже готово.',
  },
  'pot-needs-choice': {
    en: 'Nothing matched, so a die or a token must be removed before the next roll.',
    ru: 'Совпадений не было, поэтому перед новым броском нужно убрать кость или токен.',
  },
  'pot-needs-roll': {
    en: 'It is time to roll: a die or a token is removed only after a roll with no match.',
    ru: 'Сейчас нужен бросок: кость или токен убирают только после броска без совпадений.',
  },
  'pot-face-count': {
    en: ({ expected, given }) =>
      `The pot holds ${enCount(Number(expected), 'die', 'dice')}, but the roll lists ${enCount(Number(given), 'face')}.`,
    ru: ({ expected, given }) =>
      `В котле ${ruCount(Number(expected), 'кость', 'кости', 'костей')}, а в броске ${ruCount(Number(given), 'число', 'числа', 'чисел')}.`,
  },
  'pot-bad-face': {
    en: ({ face, sides, position }) =>
      `Die ${position} is a d${sides}, and cannot show ${face}. Faces go from the smallest die to the largest.`,
    ru: ({ face, sides, position }) =>
      `Кость № ${position} — это к${sides}, на ней не может выпасть ${face}. Числа идут от меньшей кости к большей.`,
  },
  'pot-no-such-die': {
    en: ({ sides }) => `There is no d${sides} in the pot.`,
    ru: ({ sides }) => `В котле нет к${sides}.`,
  },
  'pot-no-token': {
    en: 'There is no token in the pot.',
    ru: 'В котле нет токенов.',
  },
  'step-unreadable': {
    en: ({ text }) => `Cannot read “${text}”. A step is the faces of a roll, “drop d6” or “token”.`,
    ru: ({ text }) => `Не удалось прочитать «${text}». Шаг — это выпавшие числа, «убрать к6» или «токен».`,
  },
  'step-missing-roll': {
    en: ({ dice }) =>
      `The steps end before the dish is done: a roll of ${enCount(Number(dice), 'die', 'dice')} is missing.`,
    ru: ({ dice }) =>
      `Шаги кончились, а блюдо не готово: не хватает броска ${ruCount(Number(dice), 'кости', 'костей', 'костей')}.`,
  },
  'step-missing-choice': {
    en: 'The steps end on a roll with no match: say what is removed, as “drop d6” or “token”.',
    ru: 'Шаги кончились на броске без совпадений: укажите, что убрать, например «убрать к6» или «токен».',
  },
  'steps-too-long': {
    en: ({ max }) => `The steps are longer than the limit of ${max} characters.`,
    ru: ({ max }) => `Запись шагов слишком длинная: предел — ${ruCount(Number(max), 'знак', 'знака', 'знаков')}.`,
  },
};
