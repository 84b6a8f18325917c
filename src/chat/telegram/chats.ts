import { amendMessages, removeMessages } from '../../store/outbox.ts';
import { type Operation, reading } from '../../store/tables.ts';
import { type Room, readers, rooms } from '../delivery/links.ts';

export function recipientOf(chat: number | string, topic?: number): string {
  return topic === undefined ? `${chat}` : `${chat}/${topic}`;
}

export function placeOf(recipient: string): { readonly chat: number; readonly topic: number | undefined } {
  const [chat, topic] = recipient.split('/').map(Number);
  return { chat: chat as number, topic };
}

/** The rooms of a topic, or of a whole group with all its topics. */
export function roomsIn(recipient: string): Operation<Room[]> {
  return reading(async (database) =>
    (await rooms.all()(database)).filter(
      (room) => room.channel === 'telegram' && `${room.recipient}/`.startsWith(`${recipient}/`),
    ),
  );
}

/** A group that becomes a supergroup gets a new id. It had no topics before. */
export function migrateGroup(from: number, to: number): Operation {
  return async (database) => {
    for (const room of await roomsIn(`${from}`)(database))
      await rooms.put({ ...room, recipient: `${to}`, broken: false })(database);
    await amendMessages('telegram', `${from}`, { recipient: `${to}` })(database);
  };
}

/** The bot has been taken out of a group. Its news waits, in case it is added back. */
export function leaveGroup(chat: number): Operation {
  return async (database) => {
    for (const room of await roomsIn(`${chat}`)(database)) await rooms.put({ ...room, trouble: 'removed' })(database);
  };
}

/** The bot is in the group again, or has other rights there. What waits is tried at once. */
export function rejoinGroup(chat: number): Operation {
  return async (database) => {
    for (const room of await roomsIn(`${chat}`)(database)) {
      await rooms.put({ ...room, broken: false, trouble: undefined })(database);
      await amendMessages('telegram', room.recipient, { not_before: 0 })(database);
    }
  };
}

/** The user has blocked the bot, or the group or the topic is deleted. */
export function loseChat(recipient: string): Operation {
  return async (database) => {
    const reader = await readers.one({ key: recipient })(database);
    if (reader) await readers.put({ ...reader, blocked: true })(database);
    for (const room of await roomsIn(recipient)(database)) await rooms.put({ ...room, broken: true })(database);
    await removeMessages('telegram', recipient)(database);
  };
}
