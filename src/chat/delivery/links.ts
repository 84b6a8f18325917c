import type { Language } from '../../game/language.ts';
import { amendMessages, removeMessages } from '../../store/outbox.ts';
import { readRecordsOfMembers } from '../../store/records.ts';
import { inOrder, type Operation, reading } from '../../store/tables.ts';
import { Shelf } from './shelf.ts';

export type Channel = 'telegram' | 'discord';

/** A person's private chat with the bot. A person has one at most. */
export interface Reader {
  readonly chat: string;
  readonly person: string;
  /** Their name in Telegram. */
  readonly name: string;
  readonly language: Language;
  readonly blocked?: boolean;
}

export const readers: Shelf<Reader> = new Shelf('telegram-reader/1', ({ chat, person }) => ({
  key: chat,
  person_id: person,
}));

export function readersOf(campaign: string): Operation<Reader[]> {
  return reading(async (database) =>
    readers.valuesOf(await readRecordsOfMembers(readers.space, campaign)(database)).filter(({ blocked }) => !blocked),
  );
}

export function unlinkReader(person: string): Operation {
  return async (database) => {
    const reader = await readers.one({ person_id: person })(database);
    if (reader)
      await inOrder([readers.remove({ key: reader.chat }), removeMessages('telegram', reader.chat)])(database);
  };
}

/** Why a room's messages wait: the bot is out of the group, may not write, or gets no answer. Each may pass. */
export type Trouble = 'removed' | 'refused' | 'unreachable';

/** Where a campaign's public news goes. It has at most one in each channel. */
export interface Room {
  readonly channel: Channel;
  readonly campaign: string;
  /** Telegram's `chat` or `chat/topic`. For Discord it is the campaign, which keeps the address out of the outbox. */
  readonly recipient: string;
  readonly title: string;
  readonly language: Language;
  /** A webhook's address. Whoever has it can post, so it is never shown again. */
  readonly url?: string;
  /** The service has said that nothing more can be posted there. */
  readonly broken?: boolean;
  readonly trouble?: Trouble | undefined;
}

const roomKey = (campaign: string, channel: Channel): string => `${campaign} ${channel}`;

export const rooms: Shelf<Room> = new Shelf('chat-room/1', ({ campaign, channel }) => ({
  key: roomKey(campaign, channel),
  campaign_id: campaign,
}));

export function roomOf(campaign: string, channel: Channel): Operation<Room | undefined> {
  return rooms.one({ key: roomKey(campaign, channel) });
}

/** Writes only a change, and only if the room is still at this recipient. */
export function noteTrouble(campaign: string, channel: Channel, recipient: string, trouble?: Trouble): Operation {
  return async (database) => {
    const room = await roomOf(campaign, channel)(database);
    if (room?.recipient === recipient && room.trouble !== trouble) await rooms.put({ ...room, trouble })(database);
  };
}

/** What waited for the room that this one replaces comes here, at once. */
export function openRoom(room: Room): Operation {
  return async (database) => {
    const { campaign, channel, recipient } = room;
    const old = await roomOf(campaign, channel)(database);
    if (old) await amendMessages(channel, old.recipient, { recipient, not_before: 0 }, campaign)(database);
    await rooms.put(room)(database);
  };
}

export function closeRoom(campaign: string, channel: Channel): Operation {
  return async (database) => {
    const room = await roomOf(campaign, channel)(database);
    if (room) await removeMessages(channel, room.recipient, campaign)(database);
    await rooms.remove({ key: roomKey(campaign, channel) })(database);
  };
}

/** The secret of a deep link, kept by its hash. With a campaign it links a group, and without one a private chat. */
export interface Code {
  readonly hash: string;
  readonly person: string;
  readonly campaign?: string | undefined;
  readonly language: Language;
  readonly expiresAt: number;
}

/** A deep link carries up to 64 characters. This prefix tells a code from an invitation's key. */
export const CODE_PREFIX = 'link-';

export const codes: Shelf<Code> = new Shelf('telegram-code/1', ({ hash, person, campaign }) => ({
  key: hash,
  person_id: person,
  campaign_id: campaign ?? null,
}));

/** What the polling process knows of the bot, for every process to read. */
export interface BotState {
  readonly username: string;
  /** The latest updates that have had their effect. */
  readonly handled: readonly number[];
}

export const botState: Shelf<BotState> = new Shelf('telegram-bot/1', () => ({ key: 'bot' }));

/** Each bot numbers its updates by itself, so another bot starts with none handled. */
export function introduceBot(username: string): Operation {
  return async (database) => {
    const known = await botState.one({})(database);
    if (known?.username !== username) await botState.put({ username, handled: [] })(database);
  };
}
