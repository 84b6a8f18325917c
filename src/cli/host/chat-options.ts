import { InvalidArgumentError, Option } from 'commander';
import { type ChatSettings, isBotToken, TELEGRAM_API } from '../../chat/delivery/settings.ts';
import type { Language } from '../../game/language.ts';
import { phrases } from '../../text/phrases.ts';
import { Refused } from '../action.ts';
import { proxiesOf } from './proxies.ts';

const words = phrases({
  en: {
    token: 'run a Telegram bot with this token from BotFather',
    api: 'the Bot API server to use, if not Telegram’s own',
    origin: 'accept webhooks at this origin too, beside Discord’s own',
    badUrl: 'Give an address that starts with http:// or https://.',
    badToken: 'The Telegram token is not as BotFather gives it: digits, a colon, then about 35 letters and digits.',
    badProxy: (name: string): string => `${name} is ignored: give a proxy as http://host:port or socks5://host:port.`,
  },
  ru: {
    token: 'запустить бота Telegram с этим токеном от BotFather',
    api: 'сервер Bot API, если нужен не сервер самого Telegram',
    origin: 'принимать вебхуки и по этому адресу, а не только по адресам Discord',
    badUrl: 'Нужен адрес, который начинается с http:// или https://.',
    badToken: 'Токен Telegram не похож на выданный BotFather: цифры, двоеточие и около 35 букв и цифр.',
    badProxy: (name): string =>
      `Переменная ${name} пропущена: прокси задают как http://узел:порт или socks5://узел:порт.`,
  },
});

export interface ChatOptions {
  readonly telegramToken?: string;
  readonly telegramApi?: string;
  readonly webhookOrigin?: string;
}

export function chatOptions(language: Language): Option[] {
  const say = words[language];
  const urlOf = (text: string): URL => {
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) throw new InvalidArgumentError(say.badUrl);
    return new URL(text);
  };
  return [
    new Option('--telegram-token <token>', say.token).env('PRIVAL_TELEGRAM_TOKEN'),
    new Option('--telegram-api <url>', say.api)
      .env('PRIVAL_TELEGRAM_API')
      .argParser((text) => urlOf(text).href.replace(/\/+$/, '')),
    new Option('--webhook-origin <url>', say.origin)
      .env('PRIVAL_WEBHOOK_ORIGIN')
      .argParser((text) => urlOf(text).origin),
  ];
}

/** The token is checked here and not by its option, whose complaint would quote it. */
export function chatSettingsOf(
  { telegramToken, telegramApi, webhookOrigin }: ChatOptions,
  language: Language,
): ChatSettings {
  const token = telegramToken?.trim();
  if (token && !isBotToken(token)) throw new Refused({ code: 'bad-telegram-token', message: words[language].badToken });
  const { proxies, unusable } = proxiesOf(process.env);
  for (const name of unusable) process.stderr.write(`${words[language].badProxy(name)}\n`);
  return { webhookOrigin, proxies, telegram: { token: token || undefined, apiRoot: telegramApi ?? TELEGRAM_API } };
}
