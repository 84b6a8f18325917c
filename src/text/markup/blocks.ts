/**
 * One entry of a message. Its text is always plain and may be anyone's: markup comes only from the kind, so nothing
 * that a person wrote can become a tag.
 */
export interface Block {
  /** An `aside` is in italics; a `grid` keeps its columns, and is never a person's text. */
  readonly kind: 'title' | 'heading' | 'line' | 'aside' | 'quote' | 'grid';
  readonly text: string;
  /** In bold before the text: a Story's title, an author, a label. */
  readonly lead?: string | undefined;
}

export const title = (text: string): Block => ({ kind: 'title', text });
export const heading = (text: string): Block => ({ kind: 'heading', text });
export const line = (text: string, lead?: string): Block => ({ kind: 'line', text, lead });
export const aside = (text: string): Block => ({ kind: 'aside', text });
export const quote = (text: string, lead?: string): Block => ({ kind: 'quote', text, lead });

/** Leaves out what does not apply. */
export function present<Item>(...items: readonly (Item | false | null | undefined | '' | 0)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}
