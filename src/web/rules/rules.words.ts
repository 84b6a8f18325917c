import { phrases } from '../../text/phrases.ts';

export const rulesWords = phrases({
  en: {
    game: 'Game',
    unreachable: 'The rules could not be fetched. Reload the page once there is a connection.',
    search: 'Find a rule',
    searchHint: 'fire, Fatigue, W5.3…',
    nothing: 'No rule has those words',
    unknown: 'The reference has no such rule.',
    switched: 'A campaign can change this rule with a switch.',
    whence: 'Where the rules come from',
    origins: { original: 'original', base: 'base game', ruling: 'ruling', ours: 'ours', house: 'house rule' },
    meanings: {
      original: 'The source says so.',
      base: 'From the game that the source builds on.',
      ruling: 'The source is silent or unclear, and we have decided.',
      ours: 'Written by us, in place of a lost chapter.',
      house: 'This campaign’s own rule.',
    },
  },
  ru: {
    game: 'Игра',
    unreachable: 'Правила не загрузились. Обновите страницу, когда появится связь.',
    search: 'Найти правило',
    searchHint: 'костёр, Усталость, W5.3…',
    nothing: 'Правил с такими словами нет',
    unknown: 'Такого правила в справочнике нет.',
    switched: 'Это правило можно изменить в настройках кампании.',
    whence: 'Откуда взяты правила',
    origins: { original: 'оригинал', base: 'базовая игра', ruling: 'толкование', ours: 'наше', house: 'своё' },
    meanings: {
      original: 'Так сказано в первоисточнике.',
      base: 'Из игры, на которую опирается первоисточник.',
      ruling: 'Первоисточник молчит или неясен, и решили мы.',
      ours: 'Написано нами вместо утраченной главы.',
      house: 'Собственное правило этой кампании.',
    },
  },
});
