import { phrases } from '../../../text/phrases.ts';

export const forageWords = phrases({
  en: {
    forage: 'Forage for 1 Hope',
    foraged: 'Has foraged, and can again when the next rest ends.',
    noHope: 'No Hope to forage with.',
    nameFlavor: 'Name the find',
    findName: 'Name (optional)',
    findFlavor: 'Its flavor',
  },
  ru: {
    forage: 'Собирательство за 1 Надежду',
    foraged: 'Собирательство уже было. Снова можно после ближайшего отдыха.',
    noHope: 'Для собирательства нужна Надежда.',
    nameFlavor: 'Назвать находку',
    findName: 'Название (по желанию)',
    findFlavor: 'Вкус',
  },
});
