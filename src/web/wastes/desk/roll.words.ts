import { phrases } from '../../../text/phrases.ts';

export const rollWords = phrases({
  en: {
    roll: 'Roll',
    title: 'A roll into the journal',
    secret: 'In secret',
    secretHint: 'The players will not know that you rolled.',
    label: 'What it is for',
    usual: 'A tap rolls it',
    other: 'Other dice',
    otherHint: 'Such as 3d6+1, chance 3:5 or chance +2.',
    latest: 'Your last roll',
  },
  ru: {
    roll: 'Бросить',
    title: 'Бросок в журнал',
    secret: 'Тайно',
    secretHint: 'Игроки не узнают, что вы бросали.',
    label: 'На что бросок',
    usual: 'Нажмите, чтобы бросить',
    other: 'Другие кости',
    otherHint: 'Например: 3к6+1, шанс 3:5, шанс +2.',
    latest: 'Ваш последний бросок',
  },
});
