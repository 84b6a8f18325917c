import { enqueue } from '../../store/outbox.ts';
import type { Operation } from '../../store/tables.ts';
import type { Block } from '../../text/markup/blocks.ts';
import { renderInParts } from '../../text/markup/split.ts';
import type { Channel } from './links.ts';

const FORMS = {
  telegram: { format: 'telegram', limit: 4096 },
  discord: { format: 'markdown', limit: 2000 },
} as const;

/** The body of a row of the outbox. It may be read by a later release, so fields are only ever added. */
export interface Letter {
  /** Markup for the channel. Without it, the letter only takes the buttons off the message that it replaces. */
  readonly text?: string;
  readonly keyboard?: readonly (readonly { readonly text: string; readonly callback_data: string }[])[];
  readonly replaces?: number | undefined;
  /** It arrives without a sound. */
  readonly silent?: boolean;
}

export interface Address {
  readonly channel: Channel;
  readonly recipient: string;
  readonly campaign?: string | undefined;
}

export function postLetters({ channel, recipient, campaign }: Address, letters: readonly Letter[]): Operation {
  return enqueue(letters.map((letter) => ({ channel, recipient, campaign, body: JSON.stringify(letter) })));
}

/** As many letters as the text needs: the first replaces a message, if any does, and the last has the buttons. */
export function post(to: Address, blocks: readonly Block[], options: Omit<Letter, 'text'> = {}): Operation {
  const { keyboard, replaces, silent } = options;
  const { format, limit } = FORMS[to.channel];
  const parts = renderInParts(blocks, format, limit);
  return postLetters(
    to,
    parts.map((text, index) => ({
      text,
      silent: silent || index > 0,
      ...(index === 0 && { replaces }),
      ...(index === parts.length - 1 && { keyboard }),
    })),
  );
}
