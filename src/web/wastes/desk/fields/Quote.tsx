import type { ReactNode } from 'react';

/** What a player wrote. */
export function Quote({ text }: { readonly text: string }): ReactNode {
  return text && <blockquote className="story desk-quote">{text}</blockquote>;
}
