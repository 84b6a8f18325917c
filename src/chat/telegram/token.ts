import { GrammyError } from 'grammy';
import { Denial } from '../../campaign/refusals.ts';
import type { Store } from '../../store/store.ts';
import type { RefusalWords } from '../../text/refusal.ts';
import { botState, introduceBot } from '../delivery/links.ts';
import type { Outside } from '../delivery/outside.ts';
import { type ChatSettings, isBotToken } from '../delivery/settings.ts';
import { Shelf } from '../delivery/shelf.ts';
import { inTime } from './courier.ts';

type TokenCode = 'not-a-token' | 'token-refused' | 'no-telegram' | 'token-in-options';

const REFUSALS: RefusalWords<TokenCode> = {
  'not-a-token': {
    en: 'There is no token here. BotFather gives it as digits, a colon, then about 35 letters and digits.',
    ru: 'Здесь нет токена. BotFather выдаёт его так: цифры, двоеточие и около 35 букв и цифр.',
  },
  'token-refused': {
    en: 'Telegram does not know this token. Copy it from BotFather again: it may have been revoked.',
    ru: 'Telegram не знает такого токена. Скопируйте его у BotFather ещё раз: возможно, он отозван.',
  },
  'no-telegram': {
    en: 'The server cannot reach Telegram to check the token. Where Telegram is blocked, turn on a VPN, or start Prival with HTTPS_PROXY.',
    ru: 'Сервер не может связаться с Telegram и проверить токен. Если Telegram заблокирован, включите VPN или запустите «Привал» с переменной HTTPS_PROXY.',
  },
  'token-in-options': {
    en: 'The server was started with a token. Start it without one to set the bot here.',
    ru: 'Токен задан при запуске сервера. Чтобы менять бота здесь, запустите сервер без него.',
  },
};

function refuse(code: TokenCode): never {
  throw new Denial({ code }, REFUSALS);
}

const entered: Shelf<{ readonly token: string }> = new Shelf('telegram-token/1', () => ({ key: 'token' }));

/** The bot's token: from the server's options, or else as the host entered it in the app. */
export class BotToken {
  readonly #store: Store;
  readonly #outside: Outside;
  readonly #fixed: string | undefined;

  constructor(store: Store, outside: Outside, { telegram }: ChatSettings) {
    this.#store = store;
    this.#outside = outside;
    this.#fixed = telegram?.token;
  }

  /** Whether it came from the options, and so cannot be changed in the app. */
  get isFixed(): boolean {
    return this.#fixed !== undefined;
  }

  async current(): Promise<string | undefined> {
    return this.#fixed ?? (await this.#store.run(entered.one({})))?.token;
  }

  /** The bot's name in Telegram, once it is known. */
  async username(): Promise<string | null> {
    return ((await this.current()) && (await this.#store.run(botState.one({})))?.username) ?? null;
  }

  /** Takes the token alone, or BotFather's whole message. One that Telegram does not confirm changes nothing. */
  async enter(text: string): Promise<void> {
    if (this.isFixed) refuse('token-in-options');
    const token = text.split(/[^\w:-]+/).find(isBotToken) ?? refuse('not-a-token');
    const { username } = await this.#outside
      .telegram(token)
      .getMe(inTime())
      .catch((error) =>
        refuse(error instanceof GrammyError && [401, 404].includes(error.error_code) ? 'token-refused' : 'no-telegram'),
      );
    await this.#store.transact([entered.put({ token }), introduceBot(username)]);
  }

  async remove(): Promise<void> {
    if (this.isFixed) refuse('token-in-options');
    await this.#store.run(entered.remove({}));
  }
}
