import { enCount, phrases, ruCount } from '../../../../text/phrases.ts';

const HOUR = 60;
const DAY = 24 * HOUR;

export const settingsWords = phrases({
  en: {
    whenReady: 'A day resolves once all orders are in',
    whenReadyHint: 'Otherwise it waits for its deadline, or for you.',
    zone: 'Time zone',
    everyDays: 'Real days to a game day',
    toAnswer: 'Time to answer in a Story or a Battle',
    toAnswerHint: 'After that the standing answer is used.',
    noLimit: 'No limit',
    span: (minutes: number) =>
      minutes % DAY === 0
        ? enCount(minutes / DAY, 'day')
        : minutes % HOUR === 0
          ? enCount(minutes / HOUR, 'hour')
          : enCount(minutes, 'minute'),
    telling: 'How it is told',
    drafts: 'I read each day before the players do',
    draftsHint: 'Each part of a day is a private draft until you publish it.',
    openReports: 'Everyone reads of everyone’s deeds',
    openReportsHint: 'Otherwise only those who were there do. Where it happened stays secret either way.',
    duties: 'Who does the Guide’s work',
    dutiesHint: 'The app can take any duty off your hands, or suggest what it would do and wait for your word.',
    storiesHint: 'Omens of hardships, the choice of an aim, its rumours and milestones are Stories too.',
    duty: {
      stories: 'Stories',
      creatures: 'Attacks by creatures',
      camps: 'Hard camps',
      deeds: 'Fate for fateful deeds',
      inventions: 'Inventions',
    },
    handling: { human: 'I do', suggest: 'Suggest', auto: 'The app' },
    numbers: 'The numbers of the rules',
    pack: (name: string) => `Pack: ${name}`,
    packHint:
      'A pack holds the world’s items, creatures and Stories. Yours may extend the standard one or replace it. Pick all its YAML files at once.',
    upload: 'Upload a pack',
    standard: 'The standard pack',
    newPack: 'Change the pack',
    contents: (stories: number, creatures: number, items: number) =>
      `${enCount(stories, 'Story', 'Stories')}, ${enCount(creatures, 'creature')}, ${enCount(items, 'item')}. Places already seen stay as they are.`,
    usePack: 'Play with this pack',
    packRefused: 'This pack cannot be used. The campaign keeps the one it has.',
    unreadable: 'The files could not be read. Check the connection, and pick them again.',
    campaign: 'The campaign',
    handOver: 'People and the Guide’s role',
    archive: 'Rename, archive or delete',
    end: 'End the journey',
    lastWords: 'The chronicle’s last words',
    endHint: 'Days stop, and everyone gets the chronicle with all the wanderers’ maps. You can go on later.',
    reopen: 'Go on with the journey',
  },
  ru: {
    whenReady: 'День разыгрывается, как только поданы все заявки',
    whenReadyHint: 'Иначе он ждёт срока или вашего слова.',
    zone: 'Часовой пояс',
    everyDays: 'Настоящих дней на один игровой',
    toAnswer: 'Время на ответ в Истории или в Бою',
    toAnswerHint: 'Потом срабатывает ответ по умолчанию.',
    noLimit: 'Без ограничения',
    span: (minutes) =>
      minutes % DAY === 0
        ? ruCount(minutes / DAY, 'день', 'дня', 'дней')
        : minutes % HOUR === 0
          ? ruCount(minutes / HOUR, 'час', 'часа', 'часов')
          : ruCount(minutes, 'минута', 'минуты', 'минут'),
    telling: 'Как ведётся рассказ',
    drafts: 'Я читаю каждый день раньше игроков',
    draftsHint: 'Каждая часть дня остаётся черновиком, пока вы её не опубликуете.',
    openReports: 'Все читают о делах всех',
    openReportsHint: 'Иначе о них знают только очевидцы. Где это было, в любом случае остаётся тайной.',
    duties: 'Кто делает работу Проводника',
    dutiesHint: 'Любую обязанность приложение может взять на себя — или подсказывать и ждать вашего слова.',
    storiesHint: 'Приметы невзгод, выбор цели, слухи и вехи на пути к ней — тоже Истории.',
    duty: {
      stories: 'Истории',
      creatures: 'Нападения существ',
      camps: 'Трудные Стоянки',
      deeds: 'Жребий за деяния',
      inventions: 'Изобретения',
    },
    handling: { human: 'Я', suggest: 'Подсказки', auto: 'Приложение' },
    numbers: 'Числа в правилах',
    pack: (name) => `Набор «${name}»`,
    packHint:
      'В наборе лежат предметы, существа и Истории этого мира. Ваш набор может дополнить стандартный или заменить его. Выберите сразу все его файлы YAML.',
    upload: 'Загрузить набор',
    standard: 'Стандартный набор',
    newPack: 'Смена набора',
    contents: (stories, creatures, items) =>
      `${ruCount(stories, 'История', 'Истории', 'Историй')}, ${ruCount(creatures, 'существо', 'существа', 'существ')}, ${ruCount(items, 'предмет', 'предмета', 'предметов')}. Уже открытые Места останутся прежними.`,
    usePack: 'Играть с этим набором',
    packRefused: 'Этот набор не подходит. Кампания остаётся с прежним.',
    unreadable: 'Файлы не удалось прочесть. Проверьте связь и выберите их снова.',
    campaign: 'Кампания',
    handOver: 'Участники и роль Проводника',
    archive: 'Название, архив, удаление',
    end: 'Завершить странствие',
    lastWords: 'Последние слова летописи',
    endHint: 'Дни остановятся, и все получат летопись с общей картой. Потом игру можно будет продолжить.',
    reopen: 'Продолжить странствие',
  },
});
