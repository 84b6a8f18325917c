import type { ReactNode } from 'react';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { createStore } from './store.ts';

/** The rule whose text is open over the page. */
export const openRule = createStore<string | undefined>(undefined);

export function RuleLink({ rule }: { readonly rule: string | undefined }): ReactNode {
  const words = useWords(kitWords);
  if (!rule) return null;
  return (
    <button
      type="button"
      className="rule-link"
      aria-haspopup="dialog"
      aria-label={words.rule(rule)}
      onClick={() => openRule.set(rule)}
    >
      {rule}
    </button>
  );
}
