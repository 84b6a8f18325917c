import type { PotRefusal } from '../../feast/model/pot.ts';
import type { FeastRefusal } from '../../feast/model/refusals.ts';
import type { Language } from '../../game/language.ts';
import { diceRefusals } from '../dice/refusals.ts';
import { enCount, ruCount } from '../phrases.ts';
import type { RefusalParams, RefusalWords } from '../refusal.ts';
import { feastTerms } from './terms.ts';

type Param = RefusalParams[string] | undefined;

const ruIngredients = (count: Param): string => ruCount(Number(count), 'ингредиент', 'ингредиента', 'ингредиентов');

function trackName(track: Param, language: Language): string {
  return Object.entries(feastTerms[language].tracks).find(([id]) => id === track)?.[1] ?? '';
}

export const feastRefusals: RefusalWords<FeastRefusal | PotRefusal> = {
  ...diceRefusals,
  'no-such-character': { en: 'There is no such character in the party.', ru: 'Такого персонажа в партии нет.' },
  'not-your-character': {
    en: ({ name }) => `${name} is not your character.`,
    ru: ({ name }) => `${name} — не ваш персонаж.`,
  },
  'character-taken': {
    en: ({ name }) => `Somebody already plays ${name}. The Game Master can hand a character over.`,
    ru: ({ name }) => `У персонажа «${name}» уже есть игрок. Передать персонажа может Мастер.`,
  },
  'no-such-player': { en: 'There is no such player in this campaign.', ru: 'В этой кампании нет такого игрока.' },
  'name-taken': {
    en: ({ name }) => `The party already has a character called ${name}.`,
    ru: ({ name }) => `В партии уже есть персонаж по имени ${name}.`,
  },
  'too-many-characters': {
    en: ({ max }) => `A party has ${max} characters at most.`,
    ru: ({ max }) => `В партии может быть не больше ${max} персонажей.`,
  },
  'track-out-of-range': {
    en: ({ name, track, max }) => `${name} can have from 0 to ${max} ${trackName(track, 'en')} marked.`,
    ru: ({ name, track, max }) => `${name}, ${trackName(track, 'ru')}: отметить можно от 0 до ${max}.`,
  },
  'hope-out-of-range': {
    en: ({ name, max }) => `${name} can hold from 0 to ${max} Hope.`,
    ru: ({ name, max }) => `${name}: Надежды может быть от 0 до ${max}.`,
  },
  'not-in-a-rest': { en: 'End the rest first.', ru: 'Сначала завершите отдых.' },
  'bad-flavors': {
    en: ({ name }) => `${name ? `“${name}”` : 'An ingredient'} needs one to three flavors, each of strength 1 to 3.`,
    ru: ({ name }) => `У ингредиента${name ? ` «${name}»` : ''} должно быть от одного до трёх вкусов силой от 1 до 3.`,
  },
  'harvest-too-large': {
    en: ({ hp, max }) =>
      `A creature with ${enCount(Number(hp), 'Hit Point')} yields ${enCount(Number(max), 'ingredient')} at most.`,
    ru: ({ hp, max }) => `Существо со Здоровьем ${hp} даёт самое большее ${ruIngredients(max)}.`,
  },
  'too-many-ingredients': {
    en: ({ max }) => `No more than ${max} ingredients can be in play. Cook some, or move on and leave the spoils.`,
    ru: ({ max }) =>
      `В игре может быть не больше ${max} ингредиентов. Приготовьте часть или оставьте добычу и идите дальше.`,
  },
  'too-much-text': {
    en: ({ max }) =>
      `The notes and properties of the ingredients in play can hold ${max} characters in all. Shorten some.`,
    ru: ({ max }) =>
      `В заметках и свойствах всех ингредиентов в игре может быть не больше ${max} знаков. Сократите текст.`,
  },
  'ingredient-gone': { en: 'That ingredient is no longer there.', ru: 'Этого ингредиента там уже нет.' },
  'ingredient-in-pot': {
    en: 'That ingredient is in the pot. Take it back first.',
    ru: 'Этот ингредиент лежит в котле. Сначала заберите его оттуда.',
  },
  'cannot-carry': {
    en: ({ name, max }) => `${name} has no room: the limit is ${enCount(Number(max), 'ingredient')}.`,
    ru: ({ name, max }) => `${name}: места больше нет. Предел — ${ruIngredients(max)}.`,
  },
  'spoils-left': {
    en: ({ count }) =>
      `The spoils hold ${enCount(Number(count), 'ingredient')} that would be left behind. Look them over first.`,
    ru: ({ count }) => `В добыче ещё ${ruIngredients(count)}. Проверьте её, прежде чем уходить: оставленное пропадёт.`,
  },
  'no-rest': { en: 'The party is not resting now.', ru: 'Партия сейчас не отдыхает.' },
  'rest-under-way': { en: 'A rest has already begun.', ru: 'Отдых уже начался.' },
  'rest-changed': { en: 'That rest has already been interrupted.', ru: 'Этот отдых уже прерван.' },
  'long-rest-due': {
    en: 'After three short rests the next is long, unless the Game Master waives this.',
    ru: 'После трёх коротких отдыхов нужен длительный, если только Мастер не сделает исключение.',
  },
  'rest-unfinished': {
    en: 'Some moves are chosen but not made, or some points are not divided.',
    ru: 'Не все выбранные действия выполнены или не все очки распределены.',
  },
  'character-away': {
    en: ({ name }) => `${name} is away from the party.`,
    ru: ({ name }) => `${name} сейчас не с партией.`,
  },
  'no-such-move': {
    en: ({ name, count }) => `${name} has only ${enCount(Number(count), 'move')} in a rest.`,
    ru: ({ name, count }) =>
      `${name}: за отдых положено только ${ruCount(Number(count), 'действие', 'действия', 'действий')}.`,
  },
  'move-resolved': {
    en: 'That move has been made, and cannot be changed.',
    ru: 'Это действие уже выполнено, изменить его нельзя.',
  },
  'move-not-chosen': { en: 'Choose the move first.', ru: 'Сначала выберите действие.' },
  'move-replaced': {
    en: 'With cooking on, Cook takes the place of Tend to Wounds, Clear Stress and Prepare.',
    ru: 'Пока действуют правила готовки, Готовка заменяет Обработку Ран, Очистку Стресса и Подготовку.',
  },
  'move-needs-long-rest': {
    en: ({ name }) => `That is a long-rest move, and ${name} has none left in this short rest.`,
    ru: ({ name }) => `${name}: это действие длительного отдыха, а таких в этом коротком отдыхе не осталось.`,
  },
  'move-is-personal': {
    en: 'Only Tend to Wounds and Repair Armor can be made for an ally.',
    ru: 'Союзнику можно только обработать раны или починить броню.',
  },
  'no-free-move': {
    en: ({ name }) => `${name} has no move left in this rest.`,
    ru: ({ name }) => `${name}: свободных действий в этом отдыхе не осталось.`,
  },
  'cooking-off': {
    en: 'The party still has food. The Game Master switches cooking on when it runs out.',
    ru: 'У партии ещё есть припасы. Мастер включит готовку, когда они закончатся.',
  },
  'cook-in-the-pot': {
    en: 'A Cook move is made by rolling the pot.',
    ru: 'Готовка выполняется броском костей из котла.',
  },
  'bad-face': {
    en: ({ face, sides }) => `A d${sides} cannot show ${face}.`,
    ru: ({ face, sides }) => `На к${sides} не может выпасть ${face}.`,
  },
  'already-foraged': {
    en: ({ name }) => `${name} has already foraged, and can again when the next rest ends.`,
    ru: ({ name }) => `${name}: собирательство уже было. Снова можно будет, когда закончится ближайший отдых.`,
  },
  'no-hope': {
    en: ({ name }) => `Foraging costs 1 Hope, and ${name} has none.`,
    ru: ({ name }) => `${name}: собирательство стоит 1 Надежду, а её нет.`,
  },
  'flavor-is-for-gm': {
    en: 'Only the Game Master names the flavor of a find. Roll the Hope Die instead.',
    ru: 'Назвать вкус находки может только Мастер. Бросьте Кость Надежды.',
  },
  'no-cooks': { en: 'Nobody has chosen Cook for the next pot.', ru: 'Для следующего котла никто не выбрал Готовку.' },
  'not-a-cook': {
    en: ({ name }) => `${name} is not cooking this pot. Hand the ingredient to a cook, or put it in the spoils.`,
    ru: ({ name }) => `${name} — не повар у этого котла. Передайте ингредиент повару или выложите в добычу.`,
  },
  'not-your-pot': { en: 'Only its cooks tend the pot.', ru: 'Котлом занимаются только его повара.' },
  'pot-on-fire': { en: 'A pot is on the fire. Finish it first.', ru: 'Котёл уже на огне. Сначала доварите блюдо.' },
  'pot-moved-on': { en: 'Another cook has already made that step.', ru: 'Этот шаг уже сделал другой повар.' },
  'faces-needed': {
    en: 'The table rolls its own dice. Type in what they show.',
    ru: 'Стол бросает свои кости. Впишите, что на них выпало.',
  },
  'flavors-hidden': {
    en: 'The pot holds a hidden ingredient. Put it on the fire first, to learn its dice.',
    ru: 'В котле скрытый ингредиент. Сначала поставьте котёл на огонь, чтобы узнать его кости.',
  },
  'highest-set-needed': {
    en: 'A property in this pot depends on the sets. Give the highest one too (`highestSet`), or 0 for none.',
    ru: 'Свойство в этом котле зависит от совпадений. Укажите и наибольшее из них (`highestSet`) или 0, если их не было.',
  },
  'no-such-pot': { en: 'There is no such pot in this rest.', ru: 'В этом отдыхе не было такого котла.' },
  'dish-not-done': { en: 'That dish is not done yet.', ru: 'Это блюдо ещё не готово.' },
  'no-serving': {
    en: ({ name }) => `${name} did not cook this dish, and gets no points from it.`,
    ru: ({ name }) => `${name} — не повар этого блюда, а очки достаются только поварам.`,
  },
  'already-divided': {
    en: ({ name }) => `${name} has already eaten this dish.`,
    ru: ({ name }) => `${name}: очки за это блюдо уже распределены.`,
  },
  'too-many-points': {
    en: ({ max }) => `That is more than the ${feastTerms.en.points(Number(max))} that this dish gives.`,
    ru: ({ max }) => `Это блюдо даёт только ${feastTerms.ru.points(Number(max))}.`,
  },
  'track-barred': {
    en: ({ track }) => `This dish came out too strong to be spent on ${trackName(track, 'en')}.`,
    ru: ({ track }) => `Вкус вышел слишком сильным, и на это очки тратить нельзя: ${trackName(track, 'ru')}.`,
  },
  'move-on-own-sheet': {
    en: 'The table keeps its own sheets: make that move there.',
    ru: 'Листы стол ведёт сам: выполните это действие на своём листе.',
  },
  'bands-out-of-order': {
    en: 'More ingredients cannot take fewer Hit Points: put the three numbers in rising order.',
    ru: 'Пороги Здоровья для двух, трёх и четырёх ингредиентов должны идти по возрастанию.',
  },
  'no-such-recipe': { en: 'That recipe is not in the Cookbook.', ru: 'Такого рецепта в Книге Рецептов нет.' },
  'recipe-is-fresh': {
    en: 'That dish was cooked in the latest rest. Undo it, or remove the recipe once the next rest has begun.',
    ru: 'Это блюдо готовили в последнем отдыхе. Отмените готовку или удалите рецепт, когда начнётся следующий отдых.',
  },
  'entry-exists': {
    en: ({ name }) => `There is already an entry called “${name}”.`,
    ru: ({ name }) => `Запись с названием «${name}» уже есть.`,
  },
  'book-full': {
    en: ({ max }) => `A list holds ${max} entries at most.`,
    ru: ({ max }) => `В списке может быть не больше ${max} записей.`,
  },
  'nothing-to-undo': {
    en: 'There is nothing to undo. An undo goes back no further than the start of the latest rest.',
    ru: 'Отменять нечего. Отмена возможна не дальше начала последнего отдыха.',
  },
  'undo-moved-on': {
    en: 'That is no longer the last step. Look at what happened, and undo again if you wish.',
    ru: 'Этот шаг уже не последний. Посмотрите, что произошло, и при необходимости повторите отмену.',
  },
};
