import { type Api, GrammyError } from 'grammy';
import type { Letter } from '../delivery/letters.ts';
import { type Courier, type Delivery, SEND_TIMEOUT_MS } from '../delivery/sender.ts';
import { loseChat, migrateGroup, placeOf } from './chats.ts';

/** grammY's types name a polyfill's signal, and it takes the platform's all the same. */
export function forGrammy(signal: AbortSignal): Parameters<Api['getMe']>[0] {
  return signal as Parameters<Api['getMe']>[0];
}

/** The token is in every address that is requested, so nothing of a network error is passed on. */
export function causeOf(error: unknown, { token }: Api): string {
  if (!(error instanceof GrammyError)) return 'no answer';
  return `${error.error_code}: ${error.description}`.replaceAll(token, '…');
}

export const inTime = (): ReturnType<typeof forGrammy> => forGrammy(AbortSignal.timeout(SEND_TIMEOUT_MS));

async function send(api: Api, recipient: string, { text, keyboard, replaces, silent }: Letter): Promise<void> {
  const { chat, topic } = placeOf(recipient);
  const look = {
    parse_mode: 'HTML',
    link_preview_options: { is_disabled: true },
    reply_markup: keyboard && { inline_keyboard: keyboard.map((row) => [...row]) },
  } as const;
  if (replaces !== undefined) {
    try {
      if (text) await api.editMessageText(chat, replaces, text, look, inTime());
      else await api.editMessageReplyMarkup(chat, replaces, {}, inTime());
      return;
    } catch (error) {
      // A message that was deleted, or may not be edited, gives way to a new one.
      if (!(error instanceof GrammyError) || error.error_code !== 400) throw error;
      if (error.description.includes('not modified')) return;
    }
  }
  const where = { message_thread_id: topic, disable_notification: silent };
  if (text) await api.sendMessage(chat, text, { ...look, ...where }, inTime());
}

const GONE = /thread not found|TOPIC_DELETED|chat was deleted|chat was deactivated/;
const BARRED = /FORBIDDEN|TOPIC_CLOSED|rights|RESTRICTED|ADMIN_REQUIRED|BANNED|CHANNEL_PRIVATE/;

function deliveryOf(error: unknown, recipient: string, why: string): Delivery {
  if (!(error instanceof GrammyError)) return { result: 'unreachable', why };
  const { error_code: code, description, parameters } = error;
  if (parameters.retry_after) return { result: 'limited', pauseMs: parameters.retry_after * 1000 };
  if (parameters.migrate_to_chat_id)
    return { result: 'changed', writes: [migrateGroup(placeOf(recipient).chat, parameters.migrate_to_chat_id)] };
  const shutOut = code === 403 || description.includes('chat not found');
  // A person's chat has a positive id. One who blocks the bot wants no backlog, where a group wants its reports.
  if (GONE.test(description) || (shutOut && placeOf(recipient).chat > 0))
    return { result: 'changed', writes: [loseChat(recipient)] };
  // An admin can reopen a topic, give the rights back or add the bot again, and the host can mend a token.
  if (BARRED.test(description)) return { result: 'refused', why };
  if (shutOut) return { result: 'removed', why };
  return { result: code === 400 ? 'rejected' : 'unreachable', why };
}

export function telegramCourier(api: Api, idleMs: number): Courier {
  return {
    channel: 'telegram',
    idleMs,
    // Under 30 messages a second in all. A single chat's own limit is learnt from `retry_after`.
    spacingMs: 35,
    deliver: (recipient, letter) =>
      send(api, recipient, letter).then(
        () => ({ result: 'sent' }),
        (error) => deliveryOf(error, recipient, causeOf(error, api)),
      ),
  };
}
