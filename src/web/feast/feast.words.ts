import { phrases } from '../../text/phrases.ts';

export const feastWords = phrases({
  en: {
    camp: 'Camp',
    party: 'Party',
    cookbook: 'Cookbook',
    journal: 'Journal',
    gm: 'Master',
    gmTools: 'The Game Master’s tools',
    table: 'Table',
    pantry: 'Pantry',
    bestiary: 'Bestiary',
    balance: 'Balance',
    cooking: 'The food has run out',
    cookingHint: 'Cook replaces Tend to Wounds, Clear Stress and Prepare. You can switch this at any time.',
    advice: 'Show the odds and advice',
    adviceHint: 'The chart of the rating, the worth of each choice, suggested pots and “Cook it for us”.',
    tier: 'Tier of the game',
    byLevel: 'By level',
    fear: 'Fear',
    shortRests: 'Short rests in a row',
    corrections: 'Every change here is written in the journal.',
    cookingIs: (on: boolean): string =>
      on ? 'In this campaign the food has run out.' : 'In this campaign there is still food.',
    tierIs: (tier: number, set: boolean) =>
      `This campaign is at tier ${tier}, ${set ? 'set by the Game Master' : 'by the party’s level'}.`,
  },
  ru: {
    camp: 'Лагерь',
    party: 'Партия',
    cookbook: 'Рецепты',
    journal: 'Журнал',
    gm: 'Мастер',
    gmTools: 'Инструменты Мастера',
    table: 'Стол',
    pantry: 'Кладовая',
    bestiary: 'Бестиарий',
    balance: 'Баланс',
    cooking: 'Припасы кончились',
    cookingHint: 'Готовка заменяет Обработку Ран, Очистку Стресса и Подготовку. Переключить можно в любой момент.',
    advice: 'Показывать шансы и советы',
    adviceHint: 'График Рейтинга, цена каждого выбора, подбор блюд и «Приготовь за нас».',
    tier: 'Ранг игры',
    byLevel: 'По уровню',
    fear: 'Страх',
    shortRests: 'Коротких отдыхов подряд',
    corrections: 'Каждое изменение здесь попадает в журнал.',
    cookingIs: (on: boolean): string =>
      on ? 'В этой кампании припасы кончились.' : 'В этой кампании припасы ещё есть.',
    tierIs: (tier: number, set: boolean) =>
      `Ранг этой кампании — ${tier}, ${set ? 'его назначил Мастер' : 'по уровню партии'}.`,
  },
});
