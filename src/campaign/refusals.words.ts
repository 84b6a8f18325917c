import { enCount, ruCount } from '../text/phrases.ts';
import type { RefusalWords } from '../text/refusal.ts';

export type HostingCode =
  | 'signed-out'
  | 'forbidden'
  | 'owner-only'
  | 'host-only'
  | 'no-campaign'
  | 'no-member'
  | 'no-query'
  | 'dead-link'
  | 'name-needed'
  | 'no-bot'
  | 'not-a-webhook'
  | 'already-member'
  | 'no-claim'
  | 'too-many-claims'
  | 'owner-must-stay'
  | 'owners-link'
  | 'campaign-archived'
  | 'too-many-members'
  | 'too-many-invitations'
  | 'too-many-campaigns'
  | 'too-many-from-here'
  | 'campaign-quota'
  | 'person-quota'
  | 'campaign-too-heavy'
  | 'too-costly'
  | 'too-slow'
  | 'too-many-fields'
  | 'too-large'
  | 'too-deep'
  | 'too-many-values'
  | 'not-json'
  | 'not-an-export'
  | 'partial-export'
  | 'damaged-export'
  | 'cut-export'
  | 'export-encoding'
  | 'busy'
  | 'disk-full'
  | 'store-unavailable'
  | 'newer-data'
  | 'not-a-store'
  | 'store-not-empty'
  | 'internal';

export const HOSTING_REFUSALS: RefusalWords<HostingCode> = {
  'signed-out': {
    en: 'You are not signed in. Open your personal link, or ask the game master for a new one.',
    ru: 'Вы не вошли. Откройте свою личную ссылку или попросите у ведущего новую.',
  },
  forbidden: {
    en: ({ access }) => {
      if (access === 'player') return 'A spectator can only watch.';
      return `Only the game master ${access === 'keeper' ? 'or the campaign’s owner ' : ''}can do that.`;
    },
    ru: ({ access }) => {
      if (access === 'player') return 'Зритель может только смотреть.';
      return `Это может сделать только ведущий${access === 'keeper' ? ' или владелец кампании' : ''}.`;
    },
  },
  'owner-only': { en: 'Only the campaign’s owner can do that.', ru: 'Это может сделать только владелец кампании.' },
  'host-only': {
    en: 'To start a campaign here, open the link that the server printed when it started.',
    ru: 'Чтобы создавать здесь кампании, откройте ссылку, которую сервер показал при запуске.',
  },
  'no-campaign': {
    en: 'There is no such campaign, or you are not in it.',
    ru: 'Такой кампании нет, или вы в ней не участвуете.',
  },
  'no-member': { en: 'There is no such member in this campaign.', ru: 'В этой кампании нет такого участника.' },
  'no-query': { en: 'This game has no such query.', ru: 'В этой игре нет такого запроса.' },
  'dead-link': {
    en: 'This link does not work: it is incomplete, used, expired or withdrawn. Ask for a new one.',
    ru: 'Ссылка не работает: она скопирована не целиком, уже использована, устарела или отозвана. Попросите новую.',
  },
  'no-bot': {
    en: 'This server has no Telegram bot running. Its host can start one with a token.',
    ru: 'На этом сервере не запущен бот Telegram. Хозяин сервера может запустить его, указав токен.',
  },
  'not-a-webhook': {
    en: 'That is not the address of a Discord webhook. It starts with https://discord.com/api/webhooks/.',
    ru: 'Это не адрес вебхука Discord. Он начинается с https://discord.com/api/webhooks/.',
  },
  'name-needed': { en: 'Give the name that the others will see.', ru: 'Укажите имя, которое увидят остальные.' },
  'already-member': {
    en: ({ name }) => `You are already in this campaign as ${name}. This link is for someone else’s place.`,
    ru: ({ name }) => `Вы уже участвуете в этой кампании под именем «${name}». Эта ссылка — для другого участника.`,
  },
  'no-claim': {
    en: 'This request has already been answered, or has lapsed.',
    ru: 'На этот запрос уже ответили, или он больше не действует.',
  },
  'too-many-claims': {
    en: 'Several requests for this place are already waiting. Ask whoever runs the game to answer them first.',
    ru: 'На это место уже есть несколько запросов. Попросите того, кто ведёт игру, сначала ответить на них.',
  },
  'owner-must-stay': {
    en: 'The owner cannot leave. Hand the campaign to someone else first, or delete it.',
    ru: 'Владелец не может выйти. Сначала передайте кампанию другому участнику или удалите её.',
  },
  'owners-link': {
    en: 'Only the owner, or the server’s host, can reissue the owner’s link.',
    ru: 'Ссылку владельца может перевыпустить только он сам или хозяин сервера.',
  },
  'campaign-archived': {
    en: 'This campaign is archived. The game master or the owner can bring it back.',
    ru: 'Кампания в архиве. Вернуть её может ведущий или владелец.',
  },
  'too-many-members': {
    en: ({ limit }) => `A campaign holds at most ${limit} members.`,
    ru: ({ limit }) =>
      `Мест больше нет: в кампании не более ${ruCount(Number(limit), 'участника', 'участников', 'участников')}.`,
  },
  'too-many-invitations': {
    en: ({ limit }) => `This campaign has ${limit} invitations in force. Withdraw one first.`,
    ru: ({ limit }) => `Действующих приглашений уже ${limit}. Сначала отзовите ненужные.`,
  },
  'too-many-campaigns': {
    en: ({ limit }) => `You are in ${limit} campaigns, which is the limit. Leave or delete one first.`,
    ru: ({ limit }) => `Кампаний у вас уже ${limit}, больше нельзя. Сначала покиньте или удалите одну из них.`,
  },
  'too-many-from-here': {
    en: ({ limit }) =>
      `${limit} campaigns have been started from your network, which is the limit. Delete one first, or ask the host.`,
    ru: ({ limit }) =>
      `Из вашей сети создано предельное число кампаний (${limit}). Удалите одну из них или обратитесь к хозяину сервера.`,
  },
  'campaign-quota': {
    en: ({ megabytes }) =>
      `This was not saved: a campaign may take ${megabytes} MB on this server. It can still be read and exported, and the host can allow more.`,
    ru: ({ megabytes }) =>
      `Действие не сохранилось: кампании на этом сервере отведено ${megabytes} МБ. Читать и выгружать её по-прежнему можно, а добавить места может хозяин сервера.`,
  },
  'person-quota': {
    en: ({ megabytes }) =>
      `This was not saved: one owner’s campaigns may take ${megabytes} MB in all. The owner can export and delete one, or the host can allow more.`,
    ru: ({ megabytes }) =>
      `Действие не сохранилось: всем кампаниям одного владельца отведено ${megabytes} МБ. Владелец может выгрузить и удалить ненужную, а хозяин сервера — добавить места.`,
  },
  'campaign-too-heavy': {
    en: ({ megabytes }) =>
      `This was not saved: the campaign would take more than ${megabytes} MB of the server’s memory. Remove some entries from its books first.`,
    ru: ({ megabytes }) =>
      `Действие не сохранилось: кампания заняла бы больше ${megabytes} МБ в памяти сервера. Сначала удалите часть записей из её книг.`,
  },
  'too-costly': {
    en: 'The server gave up working that out: it takes too long or too much memory. Ask for less, or try again later.',
    ru: 'Сервер прервал расчёт: он требует слишком много времени или памяти. Запросите меньше или повторите позже.',
  },
  'too-slow': {
    en: 'The upload was too slow, and was stopped. Nothing was changed; try again on a better connection.',
    ru: 'Данные шли слишком медленно, и загрузка прервана. Ничего не изменилось; повторите, когда связь будет лучше.',
  },
  'too-many-fields': {
    en: ({ field, limit }) => `${field ? `Field “${field}”` : 'The data'}: too many entries, the most is ${limit}.`,
    ru: ({ field, limit }) => `${field ? `Поле «${field}»` : 'Данные'}: записей должно быть не больше ${limit}.`,
  },
  'too-large': {
    en: ({ kilobytes }) => `That is larger than the limit of ${kilobytes} kB.`,
    ru: ({ kilobytes }) => `Размер больше допустимых ${kilobytes} КБ.`,
  },
  'too-deep': {
    en: ({ limit }) => `The data is nested more than ${enCount(Number(limit), 'level')} deep.`,
    ru: ({ limit }) => `Вложенность данных больше допустимой (${limit}).`,
  },
  'too-many-values': {
    en: ({ limit }) => `The data holds more than ${enCount(Number(limit), 'value')}.`,
    ru: ({ limit }) => `В данных больше ${ruCount(Number(limit), 'значения', 'значений', 'значений')}.`,
  },
  'not-json': { en: 'The data is not valid JSON.', ru: 'Данные не читаются как JSON.' },
  'not-an-export': {
    en: 'This is not a campaign exported from Prival, or its lines were rearranged. Use the file as it was downloaded.',
    ru: 'Это не выгрузка кампании из «Привала», или в ней изменена разбивка на строки. Возьмите файл таким, каким он скачался.',
  },
  'partial-export': {
    en: 'This file holds only what one member could see. To import a campaign, take a full export.',
    ru: 'В этом файле только то, что видел один участник. Для загрузки кампании нужна полная выгрузка.',
  },
  'damaged-export': {
    en: ({ line }) => `The file is damaged at line ${line}.`,
    ru: ({ line }) => `Файл повреждён в строке ${line}.`,
  },
  'cut-export': {
    en: 'The file is incomplete: some of its lines are missing. Export the campaign again.',
    ru: 'Файл неполный: в нём не хватает строк. Выгрузите кампанию заново.',
  },
  'export-encoding': {
    en: 'The file is not UTF-8 text. Use the export as it was downloaded, not zipped or saved in another encoding.',
    ru: 'Файл — не текст в UTF-8. Возьмите выгрузку такой, какой она скачалась: не в архиве и не в другой кодировке.',
  },
  busy: {
    en: 'The server is too busy for that just now. Nothing was changed; try again in a moment.',
    ru: 'Сервер сейчас слишком занят. Ничего не изменилось, повторите чуть позже.',
  },
  'disk-full': {
    en: 'The server’s disk is full, so this was not saved. Nothing earlier is lost; try again when there is room.',
    ru: 'На диске сервера нет места, поэтому действие не сохранилось. Всё прежнее цело; повторите, когда место появится.',
  },
  'store-unavailable': {
    en: 'The server cannot reach its database. Nothing already saved is lost; try again in a moment.',
    ru: 'Сервер не может связаться с базой данных. Всё сохранённое цело, повторите чуть позже.',
  },
  'newer-data': {
    en: 'This data was written by a newer Prival, and was left untouched. Upgrade Prival to open it.',
    ru: 'Эти данные записаны более новой версией «Привала» и оставлены как есть. Обновите программу, чтобы открыть их.',
  },
  'not-a-store': {
    en: 'There is no Prival database there, or it is damaged.',
    ru: 'Базы данных «Привала» там нет, или она повреждена.',
  },
  'store-not-empty': {
    en: 'There are campaigns there already, and they were left untouched. Restore into a new folder or database.',
    ru: 'Там уже есть кампании, и они оставлены как есть. Восстановите копию в новую папку или базу данных.',
  },
  internal: {
    en: 'Something went wrong in Prival itself. The details are in the server’s log.',
    ru: 'В самом «Привале» произошла ошибка. Подробности — в журнале сервера.',
  },
};
