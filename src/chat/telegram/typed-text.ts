import type { Message, MessageEntity } from 'grammy/types';
import { hashOf } from '../../campaign/digest.ts';
import type { Source } from '../screens/menus.ts';

const TAGS: Readonly<Partial<Record<MessageEntity['type'], string>>> = {
  blockquote: 'quote',
  expandable_blockquote: 'quote',
  strikethrough: 's',
};

/** Telegram keeps formatting apart from the text, and the reader of orders must know what is quoted or struck out. */
export function withQuotesMarked(text: string, entities: readonly MessageEntity[] = []): string {
  const marks = entities.flatMap(({ type, offset, length }) => {
    const tag = TAGS[type];
    return tag
      ? [
          { at: offset, mark: `[${tag}]` },
          { at: offset + length, mark: `[/${tag}]` },
        ]
      : [];
  });
  return marks
    .sort((one, other) => one.at - other.at)
    .reduceRight((marked, { at, mark }) => marked.slice(0, at) + mark + marked.slice(at), text);
}

export interface Typed {
  readonly text: string;
  /** The text with its quotations marked. */
  readonly post: string;
  readonly source: Source;
}

export function typedIn(message: Message): Typed {
  const text = message.text ?? message.caption ?? '';
  const post = withQuotesMarked(text, message.entities ?? message.caption_entities);
  return { text, post, source: { message: message.message_id, hash: hashOf(post).slice(0, 16) } };
}
