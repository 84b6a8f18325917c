import { createContext, type ReactNode, useContext } from 'react';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { createStore } from './store.ts';

/** The rule whose text is open over the page. */
export const openRule = createStore<string | undefined>(undefined);

/** Where the text is to be read as prose, a link to a rule is a small question mark, and not the rule's id. */
export const QuietRules = createContext(false);

export function RuleLink({ rule }: { readonly rule: string | undefined }): ReactNode {
  const words = useWords(kitWords);
  const quiet = useContext(QuietRules);
  if (!rule) return null;
  return (
    <button
      type="button"
      className={quiet ? 'rule-link rule-link-quiet' : 'rule-link'}
      aria-haspopup="dialog"
      aria-label={words.rule(rule)}
      onClick={() => openRule.set(rule)}
    >
      {quiet ? '?' : rule}
    </button>
  );
}
