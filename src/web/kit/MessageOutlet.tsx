import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './Button.tsx';
import { SIGNS } from './Icon.tsx';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { announcements, dismissToast, openSheets, toasts } from './messages.ts';
import { RuleLink } from './RuleLink.tsx';
import { useStore } from './store.ts';

export function MessageOutlet(): ReactNode {
  const words = useWords(kitWords);
  const shown = useStore(toasts);
  const spoken = useStore(announcements);
  return createPortal(
    <>
      <div className="toasts" role="status" aria-atomic={false}>
        {shown.map(({ id, text, tone, rule }) => (
          <div key={id} className={`toast spread tone-${tone}`}>
            <p>
              {text} <RuleLink rule={rule} />
            </p>
            <IconButton icon={SIGNS.close} label={words.close} onClick={() => dismissToast(id)} />
          </div>
        ))}
      </div>
      <div className="visually-hidden" role="log">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>,
    useStore(openSheets).at(-1) ?? document.body,
  );
}
