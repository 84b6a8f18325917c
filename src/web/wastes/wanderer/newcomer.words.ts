import { phrases } from '../../../text/phrases.ts';

export const newcomerWords = phrases({
  en: {
    name: 'The wanderer’s name',
    about: 'A few words about them',
    optional: 'You can leave this for later.',
    setOut: 'Set out',
    another: 'A new wanderer',
  },
  ru: {
    name: 'Имя странника',
    about: 'Пара слов о страннике',
    optional: 'Можно дописать потом.',
    setOut: 'В путь',
    another: 'Новый странник',
  },
});
