import { phrases } from '../../../text/phrases.ts';

export const setupWords = phrases({
  en: {
    pace: 'The pace',
    hasDeadline: 'A daily deadline',
    deadlineHint:
      'Without one, a day waits until all orders are in. With one, the silent follow their standing orders.',
    time: 'Orders close at',
    zone: (zone: string) => `Time zone: ${zone}`,
    familiar: 'I have played before',
    familiarHint: 'Lessons met on this device are skipped, and new Stories are preferred.',
    tutorial: 'The first three days teach the game',
    switches: 'Rule switches',
    inCampaign: 'In this campaign:',
    options: {
      fatigue: { label: 'Fatigue from work', scaled: 'grows with the work done', flat: 'is at most 1 a day' },
      fuel: { label: 'Kindling', needed: 'needs wood, if only damp', scraps: 'may be tried with no wood at all' },
      risk: { label: 'Raw food', faces: 'adds Chance +1 of Disease a unit', literal: 'always brings Disease' },
      sortie: {
        label: 'A sortie',
        'round-trip': 'takes one Action there and back',
        'each-way': 'takes an Action each way',
      },
      course: { label: 'A Leg with no compass', rolled: 'goes where the die says', told: 'goes where the Guide says' },
      battles: { label: 'Battles', rolled: 'are rolled by the app', told: 'are told by the Guide' },
      omens: { label: 'Hardships', off: 'come only if the Guide tells of one', on: 'are announced by omens' },
      reputation: { label: 'Reputation', off: 'is not kept', on: 'is moved by Stories, and opens or closes ways' },
      skills: { label: 'Settlers', off: 'all work alike', on: 'each have a skill and a wish' },
      tricks: { label: 'Tricks in Battle', off: 'are not used', on: 'food, a torch, and foes who lose heart' },
    },
  },
  ru: {
    pace: 'Темп игры',
    hasDeadline: 'Ежедневный срок заявок',
    deadlineHint: 'Без срока день ждёт заявок от всех. Со сроком промолчавшие действуют по постоянной заявке.',
    time: 'Заявки принимаются до',
    zone: (zone) => `Часовой пояс: ${zone}`,
    familiar: 'Я здесь не впервые',
    familiarHint: 'Уроки, пройденные на этом устройстве, пропускаются, а новые Истории выпадают чаще.',
    tutorial: 'Первые три дня учат игре',
    switches: 'Варианты правил',
    inCampaign: 'В этой кампании:',
    options: {
      fatigue: { label: 'Усталость от труда', scaled: 'растёт вместе с объёмом работы', flat: 'не больше 1 за день' },
      fuel: { label: 'Розжиг', needed: 'требует дров, хотя бы сырых', scraps: 'возможен и совсем без дров' },
      risk: {
        label: 'Сырая еда',
        faces: 'даёт Шанс +1 на Болезнь за каждую единицу',
        literal: 'всегда приносит Болезнь',
      },
      sortie: {
        label: 'Вылазка',
        'round-trip': 'занимает одно Действие туда и обратно',
        'each-way': 'занимает по Действию в каждую сторону',
      },
      course: {
        label: 'Переход без компаса',
        rolled: 'ведёт, куда укажет кость',
        told: 'ведёт, куда скажет Проводник',
      },
      battles: { label: 'Бои', rolled: 'разыгрывает приложение', told: 'ведёт Проводник' },
      omens: { label: 'Невзгоды', off: 'только по слову Проводника', on: 'приходят сами, после приметы' },
      reputation: { label: 'Молва', off: 'не учитывается', on: 'меняется в Историях, открывает и закрывает пути' },
      skills: { label: 'Поселенцы', off: 'работают одинаково', on: 'наделены умением и мечтой' },
      tricks: { label: 'Уловки в Бою', off: 'не действуют', on: 'приманка, факел и враги, которые дрогнут' },
    },
  },
});
