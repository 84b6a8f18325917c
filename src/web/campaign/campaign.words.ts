import { phrases } from '../../text/phrases.ts';

export const campaignWords = phrases({
  en: {
    toGame: 'Back to the game',
    settings: 'Campaign',
    table: 'Shared screen',
    offline: 'No connection. This is what you last saw.',
    polling: 'Here changes show a few seconds late.',
    queued: 'No connection. Your orders will be sent on its return.',
    archivedStrip: 'This campaign is archived: it can be read, but not played.',
    quota: {
      campaign: (percent: number, megabytes: number) =>
        `This campaign has used ${percent}% of its ${megabytes} MB. Play stops when it is full: ask the host for more room.`,
      person: (percent: number, megabytes: number) =>
        `The owner’s campaigns have used ${percent}% of ${megabytes} MB. Play stops when that is full: delete an old one, or ask the host for more room.`,
    },
    seenAs: (name: string) => `You see the game as ${name} does.`,
    ownEyes: 'Go back',
    denied: 'This campaign is closed to you',
    deniedHint:
      'It was deleted, or this device is not signed in to it. Open your personal link, or ask whoever runs the game for a new one.',
    unreachable: 'No connection',
    unreachableHint: 'The campaign will open by itself as soon as the server answers.',
    name: 'Name of the campaign',
    rename: 'Rename',
    copies: 'Copies',
    export: 'Download my journal',
    exportHint: 'All that you may see. “prival verify” checks its dice.',
    fullExport: 'Download everything',
    fullExportAsk:
      'The file holds every secret of the campaign, and opens on any Prival server. The journal will tell everyone that you took it.',
    seals: 'Fair dice',
    sealsHint:
      'Each day or rest has its secrets, and every roll follows from them. These are their hashes, shown beforehand. Once a roll can no longer be taken back, its secret opens and your browser checks it.',
    sealOf: {
      all: 'Open rolls',
      gm: 'Hidden rolls',
      own: 'A character’s own rolls',
      circle: 'Rolls that only some see',
    },
    ending: 'Ending',
    archive: 'Archive',
    restore: 'Bring back from the archive',
    leave: 'Leave the campaign',
    leaveAsk: 'To come back you will need a new invitation.',
    delete: 'Delete the campaign',
    deleteAsk: (name: string) =>
      `“${name}” and its whole journal will be gone for everyone, for good. To keep it readable, archive it instead.`,
  },
  ru: {
    toGame: 'К игре',
    settings: 'Кампания',
    table: 'Общий экран',
    offline: 'Связи нет. Показано последнее, что вы видели.',
    polling: 'Изменения видны с задержкой в пару секунд.',
    queued: 'Связи нет. Заявка уйдёт, как только она появится.',
    archivedStrip: 'Кампания в архиве: читать можно, играть нельзя.',
    quota: {
      campaign: (percent: number, megabytes: number) =>
        `Кампания заняла ${percent}% из отведённых ей ${megabytes} МБ. Когда место кончится, игра остановится: попросите хозяина сервера добавить его.`,
      person: (percent: number, megabytes: number) =>
        `Кампании владельца заняли ${percent}% из ${megabytes} МБ. Когда место кончится, игра остановится: удалите ненужную или обратитесь к хозяину сервера.`,
    },
    seenAs: (name) => `Вы видите то же, что ${name}.`,
    ownEyes: 'Вернуться',
    denied: 'Эта кампания вам недоступна',
    deniedHint:
      'Её удалили, или на этом устройстве не выполнен вход. Откройте свою личную ссылку или попросите новую у того, кто ведёт игру.',
    unreachable: 'Нет связи',
    unreachableHint: 'Кампания откроется сама, как только ответит сервер.',
    name: 'Название кампании',
    rename: 'Переименовать',
    copies: 'Копии',
    export: 'Скачать мой журнал',
    exportHint: 'Всё, что вам видно. Броски в нём проверяет команда «prival verify».',
    fullExport: 'Скачать всё',
    fullExportAsk:
      'В файле будут все тайны кампании; он откроется на любом сервере Привала. Запись о том, что вы его скачали, увидят в журнале все.',
    seals: 'Честные кости',
    sealsHint:
      'У каждого дня или отдыха свои секреты, и все броски следуют из них. Здесь заранее показаны их отпечатки. Когда бросок уже нельзя отменить, секрет открывается, и ваш браузер его проверяет.',
    sealOf: {
      all: 'Открытые броски',
      gm: 'Скрытые броски',
      own: 'Личные броски персонажа',
      circle: 'Броски, которые видят не все',
    },
    ending: 'Завершение',
    archive: 'Убрать в архив',
    restore: 'Вернуть из архива',
    leave: 'Покинуть кампанию',
    leaveAsk: 'Чтобы вернуться, понадобится новое приглашение.',
    delete: 'Удалить кампанию',
    deleteAsk: (name) =>
      `Кампания «${name}» и весь её журнал исчезнут у всех и навсегда. Чтобы её можно было перечитать, лучше уберите её в архив.`,
  },
});
