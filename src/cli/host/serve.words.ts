import { phrases } from '../../text/phrases.ts';

export const serveWords = phrases({
  en: {
    about: 'run the server and the web app',
    port: 'the port to listen on; 0 takes any free one',
    host: 'the address to listen on (this computer alone by default)',
    lan: 'listen on the local network too, for the phones at a table',
    open: 'let anyone create campaigns, without the host’s key',
    noKey: 'print no host’s key, for a service whose output is logged',
    rateLimit: 'requests a second allowed to one person; 0 for no limit',
    campaignQuota: 'megabytes of disk for one campaign; 0 for no limit',
    personQuota: 'megabytes of disk for all the campaigns of one owner; 0 for no limit',
    logLevel: 'what to log to standard error; debug logs each request',
    wholeNumber: (most: number): string => `Give a whole number from 0 to ${most}.`,
    running: (url: string): string => `Prival is running at ${url}`,
    data: (place: string): string => `Data: ${place}`,
    onLan: (url: string): string => `It is open to the local network: phones on the same Wi-Fi reach it at ${url}`,
    otherAddresses: (list: string): string =>
      `If they cannot, choose another address under the invitation’s QR code: ${list}`,
    noLan: 'It listens on the local network too, but this computer is not connected to one now.',
    onlyHere: 'Only this computer can reach it. For phones at a table, start it with --lan.',
    hostLink: 'Open this link to create campaigns, and keep it to yourself:',
    stop: 'Ctrl+C stops the server. Everything is saved as you play.',
    portTaken: (port: number): string =>
      `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
    cannotListen: (address: string, cause: string): string => `Cannot listen on ${address} (${cause}).`,
    alreadyServing: (place: string): string =>
      `Another Prival is already serving ${place}. Stop it, or choose another folder with --data.`,
  },
  ru: {
    about: 'запустить сервер и веб-приложение',
    port: 'порт; 0 — любой свободный',
    host: 'адрес, на котором слушать (по умолчанию только этот компьютер)',
    lan: 'слушать и локальную сеть — для телефонов за столом',
    open: 'разрешить создавать кампании всем, без ключа хозяина',
    noKey: 'не печатать ключ хозяина — для службы, чей вывод пишется в журнал',
    rateLimit: 'сколько запросов в секунду разрешено одному человеку; 0 — без ограничения',
    campaignQuota: 'сколько мегабайт диска отведено одной кампании; 0 — без ограничения',
    personQuota: 'сколько мегабайт диска отведено всем кампаниям одного владельца; 0 — без ограничения',
    logLevel: 'что писать в стандартный поток ошибок; debug — каждый запрос',
    wholeNumber: (most: number): string => `Нужно целое число от 0 до ${most}.`,
    running: (url: string): string => `«Привал» работает по адресу ${url}`,
    data: (place: string): string => `Данные: ${place}`,
    onLan: (url: string): string =>
      `Сервер открыт для локальной сети: телефоны в том же Wi-Fi найдут его по адресу ${url}`,
    otherAddresses: (list: string): string => `Если не найдут, выберите под QR-кодом приглашения другой адрес: ${list}`,
    noLan: 'Сервер слушает и локальную сеть, но сейчас этот компьютер к ней не подключён.',
    onlyHere: 'Сервер доступен только с этого компьютера. Для телефонов за столом запустите его с --lan.',
    hostLink: 'Откройте эту ссылку, чтобы создавать кампании, и никому её не показывайте:',
    stop: 'Ctrl+C останавливает сервер. Всё сохраняется по ходу игры.',
    portTaken: (port: number): string =>
      `Порт ${port} занят. Остановите занявшую его программу или выберите другой в --port.`,
    cannotListen: (address: string, cause: string): string => `Не удалось занять адрес ${address} (${cause}).`,
    alreadyServing: (place: string): string =>
      `С ${place} уже работает другой «Привал». Остановите его или выберите другую папку в --data.`,
  },
});
