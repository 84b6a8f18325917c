import { Denial } from '../campaign/refusals.ts';
import type { HostingCode } from '../campaign/refusals.words.ts';
import type { RefusalWords } from '../text/refusal.ts';

type HttpCode = 'no-route' | 'not-the-host' | 'cross-site' | 'too-fast' | 'too-many-streams' | 'no-web-app';

const HTTP_REFUSALS: RefusalWords<HttpCode> = {
  'no-route': {
    en: 'There is nothing at this address. The API is described at /api/openapi.json.',
    ru: 'По этому адресу ничего нет. Описание API — в /api/openapi.json.',
  },
  'not-the-host': {
    en: 'Only the server’s host may do this. Open the link that the server printed when it started.',
    ru: 'Это может только хозяин сервера. Откройте ссылку, которую сервер показал при запуске.',
  },
  'cross-site': {
    en: 'This request came from another site, and was refused. Behind a proxy, start Prival with --public-url.',
    ru: 'Запрос пришёл с чужого сайта и отклонён. Если сервер стоит за прокси, запустите его с --public-url.',
  },
  'too-fast': {
    en: 'Too many requests at once. Wait a moment and try again.',
    ru: 'Слишком много запросов подряд. Немного подождите и повторите.',
  },
  'too-many-streams': {
    en: 'The campaign is open in too many places. Close a few tabs.',
    ru: 'Кампания открыта слишком во многих местах. Закройте лишние вкладки.',
  },
  'no-web-app': {
    en: 'The web app has not been built. Run npm run build, and start the server again.',
    ru: 'Веб-приложение не собрано. Выполните npm run build и перезапустите сервер.',
  },
};

export function reject(code: HttpCode): never {
  throw new Denial({ code }, HTTP_REFUSALS);
}

const CODES: Readonly<Record<number, readonly (HostingCode | HttpCode | 'invalid')[]>> = {
  400: [
    'invalid',
    'not-json',
    'too-many-fields',
    'name-needed',
    'not-a-webhook',
    'not-an-export',
    'partial-export',
    'damaged-export',
    'cut-export',
    'export-encoding',
  ],
  401: ['signed-out'],
  403: ['forbidden', 'owner-only', 'host-only', 'not-the-host', 'owners-link', 'cross-site'],
  404: ['no-campaign', 'no-member', 'no-query', 'dead-link', 'no-route', 'no-web-app'],
  408: ['too-slow'],
  413: ['too-large', 'too-deep', 'too-many-values'],
  429: ['too-fast', 'too-many-streams'],
  500: ['internal', 'not-a-store'],
  503: ['busy', 'too-costly', 'disk-full', 'store-unavailable'],
};

const STATUSES = new Map<string, number>(
  Object.entries(CODES).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
);

/** Whatever is not listed was refused by a rule. */
export function statusOf(denial: Denial): number {
  return STATUSES.get(denial.refusal.code) ?? 409;
}
