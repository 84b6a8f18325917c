import { enCount, phrases, ruCount } from '../../../text/phrases.ts';

export const cardWords = phrases({
  en: {
    forecast: 'Forecast',
    noForecast: 'The forecast could not be worked out. The orders can still be handed in.',
    things: 'Things by the day’s end',
    sameOdds: (count: number) => enCount(count, 'more warning'),
    calm: 'Nothing in these orders is risky.',
    mending: 'How to heal for certain',
    penalty: (penalty: number) => `Your States take ${penalty} off every roll in work and Battle.`,
  },
  ru: {
    forecast: 'Прогноз',
    noForecast: 'Прогноз посчитать не удалось. Заявку всё равно можно подать.',
    things: 'Вещи к концу дня',
    sameOdds: (count) => `Ещё ${ruCount(count, 'предупреждение', 'предупреждения', 'предупреждений')}`,
    calm: 'В самой заявке риска нет.',
    mending: 'Как вылечиться наверняка',
    penalty: (penalty) => `Состояния отнимают ${penalty} от каждого броска в работе и в Бою.`,
  },
});
