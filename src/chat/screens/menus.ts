import { newId } from '../../campaign/requests/keys.ts';
import { deleteRecordsBefore } from '../../store/records.ts';
import type { Operation } from '../../store/tables.ts';
import { post } from '../delivery/letters.ts';
import { Shelf } from '../delivery/shelf.ts';
import type { Card, Intent } from './card.ts';

const KEPT_MS = 45 * 86_400_000;
const LONGEST_LABEL = 60;

/** Telegram shows no more buttons than this under one message. */
const MOST_BUTTONS = 100;

/** A player's message as it read at one time. Its sender can edit it. */
export interface Source {
  readonly message: number;
  readonly hash: string;
}

/** The campaign and the wanderer that a message is about. */
export interface Focus {
  readonly campaign?: string | undefined;
  readonly wanderer?: string | undefined;
  /** What a draft was read from. It passes from card to card until the draft is sent. */
  readonly source?: Source | undefined;
}

/**
 * What one message's buttons do. A button's 64 bytes hold only this record's key and its own place, so it can stand for
 * a whole order sheet, outlives a restart, and cannot be forged into anything that was not offered.
 */
export interface Menu extends Focus {
  readonly key: string;
  readonly chat: string;
  readonly intents: readonly Intent[];
}

export const menus: Shelf<Menu> = new Shelf('telegram-menu/1', ({ key }) => ({ key }));

export function forgetOldMenus(now: number): Operation {
  return deleteRecordsBefore(menus.space, `${now - KEPT_MS}`);
}

function shortened(label: string): string {
  const letters = [...label.replace(/[\s\p{Cc}]+/gu, ' ').replace(/\p{Cs}/gu, '')];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : letters.join('');
}

export function postCard(chat: string, card: Card, focus: Focus, now: number, replaces?: number): Operation[] {
  const key = `${now}${newId()}`;
  const intents: Intent[] = [];
  const keyboard = (card.rows ?? [])
    .map((row) =>
      row.flatMap(({ label, intent }) =>
        intents.length < MOST_BUTTONS
          ? { text: shortened(label), callback_data: `${key}:${intents.push(intent) - 1}` }
          : [],
      ),
    )
    .filter((row) => row.length > 0);
  const to = { channel: 'telegram', recipient: chat } as const;
  if (intents.length === 0) return [post(to, card.blocks, { replaces })];
  const { campaign, wanderer, source } = focus;
  return [menus.put({ key, chat, campaign, wanderer, source, intents }), post(to, card.blocks, { keyboard, replaces })];
}
