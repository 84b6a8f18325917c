import { phrases } from '../../../text/phrases.ts';

export const noteWords = phrases({
  en: {
    note: 'A secret note',
    text: 'Note',
    secret: 'Only the Guide reads it.',
    add: 'Add a note',
    pin: 'Pin a note here',
    edit: 'Edit',
    remove: 'Throw the note away',
    removeAsk: 'The note cannot be brought back.',
    onMap: (point: string) => `On the map ${point}`,
  },
  ru: {
    note: 'Тайная заметка',
    text: 'Заметка',
    secret: 'Её читает только Проводник.',
    add: 'Добавить заметку',
    pin: 'Приколоть заметку',
    edit: 'Изменить',
    remove: 'Выбросить заметку',
    removeAsk: 'Вернуть заметку будет нельзя.',
    onMap: (point) => `На карте ${point}`,
  },
});
