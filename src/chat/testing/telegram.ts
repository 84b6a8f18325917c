import { setTimeout as sleep } from 'node:timers/promises';
import { type Reply, serveJson } from './http.ts';

export const BOT_TOKEN = '4242:made-up-token-for-the-stand-in-only';
export const BOT = { id: 4242, is_bot: true, first_name: 'Привал', username: 'prival_test_bot' };

export interface Sent {
  id: number;
  chat: number;
  topic: number | undefined;
  html: string;
  /** As a reader sees it. */
  text: string;
  silent: boolean;
  buttons: { text: string; callback_data: string }[];
}

const ok = (result: unknown): Reply => ({ status: 200, body: { ok: true, result } });

export const failure = (error_code: number, description: string, parameters?: object): Reply => ({
  status: error_code,
  body: { ok: false, error_code, description, parameters },
});

/** The text of Telegram's HTML. It throws where Telegram would say that it can't parse entities. */
function parseHtml(html: string): string {
  const open: string[] = [];
  let entities = 0;
  const text = html.replace(/<(\/?)(b|i|pre|blockquote)>|&(lt|gt|amp);|[<>&]/g, (found, closes, tag, entity) => {
    if (entity) return { lt: '<', gt: '>', amp: '&' }[entity];
    if (!tag) throw new Error(`a bare ${found}`);
    if (closes && open.pop() !== tag) throw new Error(`an unmatched ${found}`);
    if (!closes && open.push(tag) && ++entities > 100) throw new Error('more than 100 entities');
    return '';
  });
  if (open.length > 0) throw new Error(`an unclosed ${open[0]}`);
  if (!text.trim() || text.length > 4096 || /\p{Cs}/u.test(text))
    throw new Error(`a text of ${text.length} characters`);
  return text;
}

function buttonsOf(markup): Sent['buttons'] {
  const rows = markup?.inline_keyboard ?? [];
  if (rows.flat().length > 100 || rows.some((row) => row.length === 0 || row.length > 8))
    throw new Error('a bad keyboard');
  for (const { text, callback_data } of rows.flat()) {
    if (!text.trim() || !callback_data || Buffer.byteLength(callback_data) > 64)
      throw new Error(`a bad button: ${text}`);
  }
  return rows.flat();
}

/** The Bot API, as strict as its documentation. What breaks a rule is refused and noted in `violations`. */
export async function telegramStandIn() {
  const state = {
    messages: [] as Sent[],
    /** Not yet confirmed by an offset. */
    updates: [] as { update_id: number }[],
    toasts: [] as string[],
    commands: [] as { command: string; description: string }[][],
    violations: [] as string[],
    /** Each answers one message to its chat, in place of the service. No reply drops the connection. */
    faults: [] as { chat: number; reply?: Reply }[],
    /** Every message to these chats gets this answer. */
    closed: new Map<number, Reply>(),
    limitedUntil: new Map<number, number>(),
    /** The kinds of update that the last poll asked for. Telegram sends no other. */
    allowed: [] as string[],
    down: false,
    attempts: 0,
    polls: 0,
    nextUpdate: 1000,
  };
  const { limitedUntil } = state;

  async function getUpdates({ offset = 0, timeout = 0, allowed_updates }, response): Promise<Reply | undefined> {
    state.allowed = allowed_updates;
    if (++state.polls > 1) state.violations.push('two polls at once');
    state.updates = state.updates.filter(({ update_id }) => update_id >= offset);
    const until = Date.now() + timeout * 1000;
    while (state.updates.length === 0 && Date.now() < until && !response.destroyed && !state.down) await sleep(3);
    state.polls--;
    return state.down ? undefined : ok(state.updates);
  }

  function write(method: string, body): Reply | undefined {
    const chat = Number(body.chat_id);
    if (Date.now() < (limitedUntil.get(chat) ?? 0)) throw new Error('sent before retry_after had passed');
    const at = state.faults.findIndex((fault) => fault.chat === chat);
    if (at >= 0) {
      const { reply } = state.faults.splice(at, 1)[0]!;
      const pause = (reply?.body as { parameters?: { retry_after?: number } })?.parameters?.retry_after;
      if (pause) limitedUntil.set(chat, Date.now() + pause * 1000);
      return reply;
    }
    if (state.closed.has(chat)) return state.closed.get(chat);
    if (body.text !== undefined && body.parse_mode !== 'HTML') throw new Error('no parse_mode');
    const content = {
      buttons: buttonsOf(body.reply_markup),
      ...(body.text !== undefined && { html: body.text, text: parseHtml(body.text) }),
    };
    if (method === 'sendMessage') {
      const id = state.messages.length + 1;
      state.messages.push({
        id,
        chat,
        topic: body.message_thread_id,
        silent: !!body.disable_notification,
        ...content,
      } as Sent);
      return ok({ message_id: id });
    }
    const edited = state.messages.find((message) => message.id === body.message_id && message.chat === chat);
    return edited ? ok(Object.assign(edited, content) && true) : failure(400, 'Bad Request: message to edit not found');
  }

  function call(method: string, body, response): Reply | undefined | Promise<Reply | undefined> {
    if (method === 'getUpdates') return getUpdates(body, response);
    if (method === 'getMe') return ok(BOT);
    if (method === 'deleteWebhook') return ok(true);
    if (['sendMessage', 'editMessageText', 'editMessageReplyMarkup'].includes(method)) return write(method, body);
    if (method === 'answerCallbackQuery') {
      if (body.text?.length > 200) throw new Error('a toast over 200 characters');
      if (body.text) state.toasts.push(body.text);
      return ok(true);
    }
    if (method !== 'setMyCommands') throw new Error(`no method ${method}`);
    const bad = body.commands.find(
      ({ command, description }) => !/^[a-z0-9_]{1,32}$/.test(command) || !/^.{1,256}$/.test(description),
    );
    if (bad) throw new Error(`a bad command: ${bad.command}`);
    state.commands.push(body.commands);
    return ok(true);
  }

  const apiRoot = await serveJson(async (request, body, response) => {
    const [, token, method = ''] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url!) ?? [];
    state.attempts++;
    if (state.down) return undefined;
    if (token !== BOT_TOKEN) return failure(401, 'Unauthorized');
    try {
      return await call(method, body, response);
    } catch (error) {
      state.violations.push(`${method}: ${(error as Error).message}`);
      return failure(400, `Bad Request: ${(error as Error).message}`);
    }
  });

  function push(content: object) {
    const update = { update_id: state.nextUpdate++, ...content };
    if (state.allowed.some((kind) => kind in content)) state.updates.push(update);
    return update;
  }

  /** A message as a client sends it, which marks a command as an entity. */
  function message(from: object, chat: object, text: string, more: object = {}) {
    const command = /^\/\w+(@\w+)?/.exec(text)?.[0];
    const entities = command ? [{ type: 'bot_command', offset: 0, length: command.length }] : undefined;
    return push({
      message: { message_id: state.nextUpdate, date: 1_900_000_000, from, chat, text, entities, ...more },
    });
  }

  return Object.assign(state, { apiRoot, push, message });
}
