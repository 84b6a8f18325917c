import { phrases } from '../../text/phrases.ts';

export const diceCommandWords = phrases({
  en: {
    roll: 'roll dice, a Chance, the Battle Die or the Death Die',
    expression: '2d6+1, chance 3, chance 3:5, chance +3, battle or death',
    rollOdds: 'give the mean or the probability, and do not roll',
    rollExamples: `
Examples:
  prival roll 2d6+1
  prival roll chance 3:5 --odds
  prival roll battle`,
    cook: 'cook a pot of dice to the end',
    pool: 'the dice in the pot, such as "2d4 d6 3d20"; 120 at most',
    tokens: 'tokens for a known recipe, from 0 to 4',
    lastDie: 'a die that is left alone at the end is rolled and added to the rating (F8.2)',
    wholeNumber: 'It must be a whole number.',
    rolls: 'the table’s own dice: faces from the smallest die up, "drop d6" or "token", with ; between steps',
    cookExamples: `
Examples:
  prival cook "2d4 d6 3d20"
  prival cook "d4 2d6 d8 d20" --tokens 1 --rolls "1 2 3 7 15; token; 2 5 1 5 5; 3 3"`,
    atStep: (step: string | number, message: string): string => `Step ${step}. ${message}`,
    odds: 'the mean rating of a pot, the worth of each choice, and the chance of each rating',
    policy: 'best plays for the highest mean; largest spends every token, then drops the largest die',
    meanOnly: 'leave the distribution out',
    oddsExamples: `
Examples:
  prival odds "d4 4d20" --tokens 3
  prival odds "3d4 3d6 3d8" --policy largest --mean-only`,
    mean: 'Mean Meal Rating',
    choices: 'After a roll with no match, the mean is:',
    best: '← best',
    exact: 'The chance of each rating, exact:',
    sampled: (games: string): string => `The chance of each rating, sampled from ${games} cookings:`,
    columns: ['rating', 'chance', 'or more'],
  },
  ru: {
    roll: 'бросить кости, Шанс, Кость Боя или Кость Смерти',
    expression: '2к6+1, шанс 3, шанс 3:5, шанс +3, кость боя или кость смерти',
    rollOdds: 'показать среднее или вероятность, не бросая',
    rollExamples: `
Примеры:
  prival roll 2к6+1
  prival roll шанс 3:5 --odds
  prival roll кость боя`,
    cook: 'приготовить блюдо из набора костей',
    pool: 'кости в котле, например "2к4 к6 3к20"; не больше 120',
    tokens: 'токены за знакомый рецепт, от 0 до 4',
    lastDie: 'оставшуюся в конце кость бросают и прибавляют к Рейтингу (F8.2)',
    wholeNumber: 'Нужно целое число.',
    rolls: 'свои броски: числа от меньшей кости к большей, "убрать к6" или "токен"; шаги разделяет ;',
    cookExamples: `
Примеры:
  prival cook "2к4 к6 3к20"
  prival cook "к4 2к6 к8 к20" --tokens 1 --rolls "1 2 3 7 15; токен; 2 5 1 5 5; 3 3"`,
    atStep: (step: string | number, message: string): string => `Шаг ${step}. ${message}`,
    odds: 'средний Рейтинг котла, цена каждого выбора и вероятность каждого Рейтинга',
    policy: 'best — играть на лучшее среднее; largest — потратить все токены, затем убирать самую большую кость',
    meanOnly: 'не считать распределение',
    oddsExamples: `
Примеры:
  prival odds "к4 4к20" --tokens 3
  prival odds "3к4 3к6 3к8" --policy largest --mean-only`,
    mean: 'Средний Рейтинг Блюда',
    choices: 'Среднее после броска без совпадений:',
    best: '← лучший выбор',
    exact: 'Вероятность каждого Рейтинга, точный расчёт:',
    sampled: (games: string): string => `Вероятность каждого Рейтинга, оценка по ${games} пробных готовок:`,
    columns: ['Рейтинг', 'ровно', 'не ниже'],
  },
});
