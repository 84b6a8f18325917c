import { phrases } from '../../../text/phrases.ts';

export const journalWords = phrases({
  en: {
    beginning: 'Before the first rest',
    chapter: (rest: number) => `Rest ${rest} and after`,
    older: 'Show earlier',
    undone: 'undone',
    secret: 'Game Master only',
    lately: 'Lately',
    undo: 'Undo',
    undoTitle: 'Undo the last step',
    undoHint: 'The journal keeps the entry, and the same choices will roll the same faces.',
    overtaken: 'This is no longer the last step.',
    showLast: 'Show the last one',
    nothingToUndo: 'Nothing is left to undo since the latest rest began.',
  },
  ru: {
    beginning: 'До первого отдыха',
    chapter: (rest: number) => `Отдых ${rest} и после него`,
    older: 'Показать более ранние',
    undone: 'отменено',
    secret: 'только для Мастера',
    lately: 'Недавно',
    undo: 'Отменить',
    undoTitle: 'Отменить последний шаг',
    undoHint: 'Запись останется в журнале, а при том же выборе кости выпадут так же.',
    overtaken: 'Этот шаг уже не последний.',
    showLast: 'Показать последний',
    nothingToUndo: 'С начала последнего отдыха отменять больше нечего.',
  },
});
