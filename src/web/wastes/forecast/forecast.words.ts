import { enCount, phrases, ruCount } from '../../../text/phrases.ts';

export const cardWords = phrases({
  en: {
    forecast: 'Forecast',
    noForecast: 'The forecast could not be worked out. The orders can still be handed in.',
    things: 'Things by the day’s end',
    sameOdds: (count: number) => enCount(count, 'more warning'),
    calm: 'Nothing to fear from the day itself.',
    penalty: (penalty: number) => `Your States take ${penalty} off every roll in work and Battle.`,
  },
  ru: {
    forecast: 'Прогноз',
    noForecast: 'Прогноз посчитать не удалось. Заявку всё равно можно подать.',
    things: 'Вещи к концу дня',
    sameOdds: (count) => `Ещё ${ruCount(count, 'предупреждение', 'предупреждения', 'предупреждений')}`,
    calm: 'Сам по себе день ничем не грозит.',
    penalty: (penalty) => `Состояния отнимают ${penalty} от каждого броска в работе и в Бою.`,
  },
});
