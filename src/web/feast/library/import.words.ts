import { enCount, phrases, ruCount } from '../../../text/phrases.ts';

export const importWords = phrases({
  en: {
    import: 'Import',
    fromFoundry: 'Import from Foundry',
    hints: {
      pantry:
        'A table with a name, and either a column for each flavor or one such as “Sweet 2, Salty 1”. CSV, JSON or Markdown.',
      bestiary: 'A table or a JSON list with a name and Hit Points, or actors exported from Foundry VTT.',
      characters: 'In Foundry VTT, right-click a character and choose “Export Data”.',
      cookbook: 'A Cookbook exported from Prival, or a table with a dish and its profile.',
    },
    examples: {
      pantry: 'Stone wasp honey\tSweet 2, Bitter 1',
      bestiary: 'Bell toad\t6',
      characters: '',
      cookbook: 'Dish\tProfile\nBog stew\t2d4 1d12',
    },
    chooseFile: 'Choose a file',
    paste: 'Or paste rows from a spreadsheet',
    nothingSaved: 'Nothing was saved.',
    noEntries: 'There are no entries here.',
    found: (count: number): string => `Preview: ${enCount(count, 'entry', 'entries')}`,
    replacing: (count: number): string => `${enCount(count, 'entry', 'entries')} will replace what is here now.`,
    replaces: 'replaces',
    unread: (headers: string): string => `Columns left out: ${headers}.`,
    questions: 'The file does not say',
    questionsHint: 'Look these numbers up on the sheet in Foundry.',
    range: (min: number, max: number): string => `A whole number from ${min} to ${max}.`,
    saveAll: 'Save all',
    saved: (count: number): string => `Saved ${enCount(count, 'entry', 'entries')}.`,
  },
  ru: {
    import: 'Импорт',
    fromFoundry: 'Импорт из Foundry',
    hints: {
      pantry:
        'Таблица с названием и вкусами: по столбцу на вкус или в одном, например «Сладкий 2, Солёный 1». CSV, JSON или Markdown.',
      bestiary: 'Таблица или список JSON с названием и Здоровьем либо актёры, выгруженные из Foundry VTT.',
      characters: 'В Foundry VTT щёлкните по персонажу правой кнопкой и выберите экспорт данных.',
      cookbook: 'Книга Рецептов, выгруженная из «Привала», или таблица с блюдом и его профилем.',
    },
    examples: {
      pantry: 'Мёд каменных ос\tСладкий 2, Горький 1',
      bestiary: 'Колокольная жаба\t6',
      characters: '',
      cookbook: 'Блюдо\tПрофиль\nБолотное рагу\t2к4 1к12',
    },
    chooseFile: 'Выбрать файл',
    paste: 'Или вставьте строки из таблицы',
    nothingSaved: 'Ничего не сохранено.',
    noEntries: 'Здесь нет ни одной записи.',
    found: (count: number): string => `Предпросмотр: ${ruCount(count, 'запись', 'записи', 'записей')}`,
    replacing: (count: number): string => `Будет заменено прежних записей: ${count}.`,
    replaces: 'заменит',
    unread: (headers: string): string => `Пропущены столбцы: ${headers}.`,
    questions: 'Этого в файле нет',
    questionsHint: 'Посмотрите эти числа на листе в Foundry.',
    range: (min: number, max: number): string => `Целое число от ${min} до ${max}.`,
    saveAll: 'Сохранить всё',
    saved: (count: number): string => `Сохранено записей: ${count}.`,
  },
});
