import { phrases } from '../../text/phrases.ts';

export const siteWords = phrases({
  en: {
    account: 'This device',
    deniedHint:
      'It is not in this browser: it was deleted, or it is on another device. Save a copy there, and open the file here.',
    keptHere:
      'Your campaigns are kept in this browser and nowhere else. Clearing its site data erases them, and so does closing a private window.',
    more: 'Copies, and playing with friends',
    copies: 'Copies',
    copiesHint: 'Save a copy now and then. It holds the campaign’s secrets too, and opens in any Prival.',
    saveCopy: 'Save a copy',
    unsaved: 'Much is not in any copy yet.',
    later: 'Remind me later',
    promised: 'The browser has promised not to clear your campaigns by itself.',
    mayClear: 'The browser may clear campaigns by itself, if the device runs short of room or you stay away for long.',
    askToKeep: 'Ask the browser to keep them',
    notPromised: 'The browser made no promise. It is likelier to once Prival is installed as an app, from its menu.',
    needsServer: 'What needs a server',
    serverOnly: [
      [
        'Invitations.',
        'No one can join from another device. Here a Guide pastes the players’ posts, and a table shares one screen.',
      ],
      ['Telegram and Discord.', 'There is no bot here. Copy a report, and post it yourself.'],
      ['Deadlines while Prival is closed.', 'A day whose deadline has passed ends when you next open Prival.'],
    ],
    moving:
      'To move to a server, save a copy and choose “Open a campaign file” there. The journal and the proof of every roll come along. The way back is the same.',
    playHere: 'Play here',
    openSecurely: 'Open over https',
    troubles: {
      'other-tab': ['Prival is open in another tab', 'It works in one tab at a time. Nothing is lost by moving here.'],
      held: ['Another tab has not let go', 'Close Prival’s other tabs and windows, then try again. Nothing is lost.'],
      insecure: [
        'This address is not secure',
        'A browser lets Prival keep campaigns only at an address that starts with https://, or at localhost.',
      ],
      'no-storage': [
        'This window cannot keep campaigns',
        'It may be a private window, or site data may be blocked. Open Prival in an ordinary window of an up-to-date browser.',
      ],
      full: [
        'The browser has no room left',
        'Free some space on the device, then reload. Nothing already saved is lost.',
      ],
      newer: [
        'A newer Prival saved these campaigns',
        'This version cannot read them, and has left them untouched. Go online and update.',
      ],
      damaged: [
        'The browser’s storage is damaged',
        'Prival has left it untouched. To start afresh, clear this site’s data in the browser, then open your saved copies.',
      ],
      failed: ['Prival could not start', 'The first visit needs a connection. Nothing already saved is lost.'],
    },
  },
  ru: {
    account: 'Это устройство',
    deniedHint:
      'В этом браузере её нет: она удалена или хранится на другом устройстве. Сохраните там копию и откройте файл здесь.',
    keptHere:
      'Кампании хранятся только в этом браузере. Если очистить данные сайта или закрыть приватное окно, они пропадут.',
    more: 'Копии и игра с друзьями',
    copies: 'Копии',
    copiesHint: 'Время от времени сохраняйте копию. В ней есть и тайны кампании; открыть её можно в любом Привале.',
    saveCopy: 'Сохранить копию',
    unsaved: 'Давно не было копии игры.',
    later: 'Напомнить позже',
    promised: 'Браузер обещал не удалять кампании без спроса.',
    mayClear:
      'Браузер может удалить кампании и сам: если на устройстве кончится место или вы долго не будете заходить.',
    askToKeep: 'Попросить браузер не удалять',
    notPromised:
      'Браузер ничего не обещал. Шансов будет больше, если установить Привал как приложение из меню браузера.',
    needsServer: 'Для чего нужен сервер',
    serverOnly: [
      [
        'Приглашения.',
        'С другого устройства сюда не войти. Проводник сам вставляет посты игроков, а за столом все играют с одного экрана.',
      ],
      ['Telegram и Discord.', 'Бота здесь нет. Скопируйте отчёт и отправьте его сами.'],
      ['Сроки, пока Привал закрыт.', 'День, срок которого вышел, завершится, когда вы снова откроете Привал.'],
    ],
    moving:
      'Чтобы переехать на сервер, сохраните копию и нажмите там «Открыть файл кампании». Журнал и проверка всех бросков переедут вместе с ней. Обратно — так же.',
    playHere: 'Играть здесь',
    openSecurely: 'Открыть через https',
    troubles: {
      'other-tab': [
        'Привал открыт в другой вкладке',
        'Он работает только в одной вкладке. Можно перейти сюда: ничего не пропадёт.',
      ],
      held: [
        'Другая вкладка не отвечает',
        'Закройте остальные вкладки и окна Привала и попробуйте снова. Всё сохранено.',
      ],
      insecure: [
        'Этот адрес не защищён',
        'Браузер разрешает хранить кампании, только если адрес начинается с https:// или ведёт на localhost.',
      ],
      'no-storage': [
        'В этом окне нельзя хранить кампании',
        'Возможно, оно приватное или сайтам запрещено сохранять данные. Откройте Привал в обычном окне и в свежей версии браузера.',
      ],
      full: [
        'В браузере кончилось место',
        'Освободите место на устройстве и перезагрузите страницу. Всё сохранённое цело.',
      ],
      newer: [
        'Кампании сохранены более новой версией',
        'Эта версия Привала не может их прочитать и ничего в них не меняла. Подключитесь к сети и обновитесь.',
      ],
      damaged: [
        'Хранилище браузера повреждено',
        'Привал ничего в нём не менял. Чтобы начать заново, очистите данные этого сайта и откройте сохранённые копии.',
      ],
      failed: ['Привал не запустился', 'Для первого запуска нужна сеть. Всё сохранённое цело.'],
    },
  },
});
