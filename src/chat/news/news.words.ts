import { phrases } from '../../text/phrases.ts';

export const newsWords = phrases({
  en: {
    linked: (campaign: string): string => `From now on, the public news of “${campaign}” comes here.`,
    correction: (campaign: string): string => `${campaign} · A correction`,
    takenBack: (day: number): string =>
      `The Guide took day ${day} back, so what was told of it no longer stands. Orders and narration are kept.`,
    dishUndone: (rating: number): string =>
      `The Game Master undid the last step, so the dish with Meal Rating ${rating} no longer stands.`,
    apart: (names: string): string => `Not told here: the day of ${names}. Only those who were there know of it.`,
    next: (day: number): string => `Day ${day}`,
    awaited: (names: string): string => `Orders are awaited from ${names}.`,
    whole: (day: number): string => `For a day in full, send /report ${day}.`,
    reminder: (campaign: string): string => `⏰ ${campaign} · Time is running out`,
  },
  ru: {
    linked: (campaign): string => `Теперь сюда приходят общие вести кампании «${campaign}».`,
    correction: (campaign): string => `${campaign} · Поправка`,
    takenBack: (day): string =>
      `Проводник отменил день ${day}: всё, что о нём сообщалось, недействительно. Заявки и рассказы сохранены.`,
    dishUndone: (rating): string => `Ведущий отменил последний шаг: блюдо с Рейтингом ${rating} не считается.`,
    apart: (names): string => `Остались за кадром: ${names}. Как прошёл их день, знают только очевидцы.`,
    next: (day): string => `День ${day}`,
    awaited: (names): string => `Ждём заявок: ${names}.`,
    whole: (day): string => `Любой день целиком — по команде вроде /report ${day}.`,
    reminder: (campaign): string => `⏰ ${campaign} · Время на исходе`,
  },
});
