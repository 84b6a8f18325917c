import { enCount, phrases, ruCount } from '../../../text/phrases.ts';

export const cookbookWords = phrases({
  en: {
    title: 'Cookbook',
    empty: 'The Cookbook is still blank',
    emptyText: 'Every dish that you cook is written here. Cook it again, and the pot gets tokens.',
    search: 'Dish, cook, ingredient…',
    print: 'Print',
    unnamed: 'A dish with no name',
    method: 'Method',
    neverCooked: 'Not cooked yet.',
    summary: (times: number, best: number): string => `Cooked ${enCount(times, 'time')}; the best rating is ${best}.`,
    cooks: 'Who cooked',
    rating: 'Rating',
    expected: 'Expected',
    earlier: (count: number): string => `Show ${count} earlier`,
    expectedHint: '“Expected” is the mean rating under best play, with the tokens that the pot had.',
    forget: 'Tear out',
    forgetQuestion:
      'The recipe and its ratings will be gone, and this profile will give no tokens until it is cooked again.',
  },
  ru: {
    title: 'Книга Рецептов',
    empty: 'В Книге Рецептов пока пусто',
    emptyText: 'Сюда попадает каждое приготовленное блюдо. Приготовьте его снова — и котёл получит токены.',
    search: 'Блюдо, повар, ингредиент…',
    print: 'Печать',
    unnamed: 'Блюдо без названия',
    method: 'Способ приготовления',
    neverCooked: 'Ещё не готовили.',
    summary: (times: number, best: number): string =>
      `Готовили ${ruCount(times, 'раз', 'раза', 'раз')}, лучший Рейтинг — ${best}.`,
    cooks: 'Кто готовил',
    rating: 'Рейтинг',
    expected: 'Ожидали',
    earlier: (count: number): string => `Показать прежние: ${count}`,
    expectedHint: '«Ожидали» — средний Рейтинг при лучшей игре с теми токенами, что были у котла.',
    forget: 'Вырвать страницу',
    forgetQuestion:
      'Рецепт и его рейтинги пропадут, а этот набор костей не даст токенов, пока блюдо не приготовят снова.',
  },
});
