import { phrases } from '../../text/phrases.ts';

/** The names that a game begun with one tap, and its player, have until they are given their own. */
export const loneWords = phrases({
  en: {
    campaign: 'A lone road',
    member: 'Wanderer',
  },
  ru: {
    campaign: 'Одинокий путь',
    member: 'Странник',
  },
});
