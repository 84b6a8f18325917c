import type { MoveKind, RestLength } from '../../../feast/state.ts';
import { phrases } from '../../../text/phrases.ts';

type Effects = (length: RestLength, tier: number) => Readonly<Record<MoveKind, string>>;

const englishEffects: Effects = (length, tier) => {
  const amount = length === 'long' ? 'all' : `d4 + ${tier}`;
  return {
    cook: length === 'long' ? 'the rating + 2' : 'the Meal Rating',
    tend: `${amount} Hit Points`,
    'clear-stress': `${amount} Stress`,
    repair: `${amount} Armor Slots`,
    prepare: '1 Hope, 2 together',
    project: 'played out at the table',
  };
};

const russianEffects: Effects = (length, tier) => ({
  cook: length === 'long' ? 'Рейтинг + 2' : 'Рейтинг Блюда',
  tend: length === 'long' ? 'всё Здоровье' : `к4 + ${tier} Здоровья`,
  'clear-stress': length === 'long' ? 'весь Стресс' : `к4 + ${tier} Стресса`,
  repair: length === 'long' ? 'вся Броня' : `к4 + ${tier} Брони`,
  prepare: '1 Надежда, вместе 2',
  project: 'решается за столом',
});

export const restWords = phrases({
  en: {
    onTheRoad: 'On the road',
    hasFood: 'There is still food: rests are the classic ones.',
    mustCook: 'The food is gone: the party eats what it cooks.',
    foodRanOut: 'The food has run out',
    tier: (tier: number) => `Tier ${tier}`,
    fear: 'Fear',
    shortRests: (count: number) => `Short rests in a row: ${count} of 3`,
    waive: 'A long rest is due after three short ones. Allow another short one anyway?',
    gmBegins: 'The Game Master begins a rest.',
    cutShort: 'It began as a long one, and was interrupted.',
    waitingOn: (names: string, count: number) => `${names} ${count > 1 ? 'are' : 'is'} still busy.`,
    allDone: 'Everyone is done. The Game Master ends the rest.',
    ownDice: 'We roll our own dice',
    interrupt: 'Interrupt the rest',
    interruptQuestion: {
      short: 'An interrupted short rest gives nothing. What it cleared is marked again; what was spent stays spent.',
      long: 'The rest goes on as a short one. Long-rest moves are taken back, to be made again as short ones.',
    },
    end: 'End the rest',
    endQuestion: (names: string) =>
      `Not finished yet: ${names}. Chosen moves will be made, and spare points will go to Hit Points, Stress and Hope in that order. Other moves, and a pot that was never rolled, give nothing.`,
    move: (slot: number) => `Move ${slot + 1}`,
    notChosen: 'not chosen',
    effects: englishEffects,
    asLong: 'long-rest move',
    forWhom: 'For whom',
    self: 'Their own',
    forAlly: (name: string) => `for ${name}`,
    make: 'Do it',
    roll: (die: string) => `Roll ${die}`,
    change: (slot: number) => `Change move ${slot + 1}`,
    atThePot: 'at the pot',
    done: 'done',
    forage: 'Forage for 1 Hope',
    foraged: 'Foraged in this rest.',
    noHope: 'No Hope to forage with.',
    nameFlavor: 'Name the find',
    findName: 'Name (optional)',
    findFlavor: 'Its flavor',
  },
  ru: {
    onTheRoad: 'В пути',
    hasFood: 'Припасы ещё есть: отдых идёт по классическим правилам.',
    mustCook: 'Припасы кончились: партия ест то, что приготовит.',
    foodRanOut: 'Припасы кончились',
    tier: (tier: number) => `Ранг ${tier}`,
    fear: 'Страх',
    shortRests: (count: number) => `Коротких отдыхов подряд: ${count} из 3`,
    waive: 'После трёх коротких отдыхов положен длительный. Всё равно разрешить короткий?',
    gmBegins: 'Отдых начинает Мастер.',
    cutShort: 'Он начинался как длительный, но был прерван.',
    waitingOn: (names: string, count: number) => `Ещё ${count > 1 ? 'отдыхают' : 'отдыхает'} ${names}.`,
    allDone: 'Все закончили. Отдых завершает Мастер.',
    ownDice: 'Бросаем свои кости',
    interrupt: 'Прервать отдых',
    interruptQuestion: {
      short:
        'Прерванный короткий отдых ничего не даёт. Восстановленное снова отмечается, а потраченное не возвращается.',
      long: 'Отдых продолжится как короткий. Действия длительного отдыха отменятся, и их нужно будет выполнить заново.',
    },
    end: 'Завершить отдых',
    endQuestion: (names: string) =>
      `Ещё не всё сделано: ${names}. Выбранные действия выполнятся, а оставшиеся очки пойдут на Здоровье, Стресс и Надежду — в таком порядке. Невыбранные действия и котёл без броска ничего не дадут.`,
    move: (slot: number) => `Действие ${slot + 1}`,
    notChosen: 'не выбрано',
    effects: russianEffects,
    asLong: 'как в длительном',
    forWhom: 'Для кого',
    self: 'Себе',
    forAlly: (name: string) => `союзник — ${name}`,
    make: 'Выполнить',
    roll: (die: string) => `Бросить ${die}`,
    change: (slot: number) => `Изменить действие ${slot + 1}`,
    atThePot: 'у котла',
    done: 'выполнено',
    forage: 'Собирать за 1 Надежду',
    foraged: 'Собирательство в этом отдыхе уже было.',
    noHope: 'Для собирательства нужна Надежда.',
    nameFlavor: 'Назвать находку',
    findName: 'Название (по желанию)',
    findFlavor: 'Вкус',
  },
});
