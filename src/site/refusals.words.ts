import type { RefusalWords } from '../text/refusal.ts';

/** In place of the wordings that speak of a server. */
export const SITE_REFUSALS: RefusalWords<'no-route' | 'disk-full' | 'store-unavailable' | 'internal'> = {
  'no-route': {
    en: 'This needs a Prival server. “This device”, in the menu, says how to move to one.',
    ru: 'Для этого нужен сервер Привала. Как на него переехать, сказано в меню, в разделе «Это устройство».',
  },
  'disk-full': {
    en: 'The browser has no room left, so this was not saved. Nothing earlier is lost. Free some space on the device, or save a copy of an old campaign and delete it.',
    ru: 'В браузере кончилось место, и это действие не сохранилось. Всё прежнее цело. Освободите место на устройстве или сохраните копию старой кампании и удалите её.',
  },
  'store-unavailable': {
    en: 'The browser’s storage does not answer, so this was not saved. Reload the page.',
    ru: 'Хранилище браузера не отвечает, и это действие не сохранилось. Перезагрузите страницу.',
  },
  internal: {
    en: 'Something went wrong in Prival itself. The details are in the browser’s console.',
    ru: 'В самом Привале что-то пошло не так. Подробности — в консоли браузера.',
  },
};
