import type { ReactNode } from 'react';
import { showFailure } from '../http/call.ts';
import { ConfirmButton, Notice, SIGNS, useWords } from '../kit/index.ts';
import { SharedLink } from '../people/SharedLink.tsx';
import { chatWords } from './chat.words.ts';

export function DeepLink({ url }: { readonly url: string }): ReactNode {
  const words = useWords(chatWords);
  return (
    <>
      <a className="button button-primary" href={url} target="_blank" rel="noreferrer">
        {words.open}
      </a>
      <details>
        <summary>{words.otherDevice}</summary>
        <SharedLink url={url} />
      </details>
    </>
  );
}

interface LinkedProps {
  readonly linked: { readonly name: string; readonly broken: boolean };
  readonly whenBroken: string;
  readonly unlink: () => Promise<unknown>;
}

export function Linked({ linked, whenBroken, unlink }: LinkedProps): ReactNode {
  const words = useWords(chatWords);
  return (
    <>
      <Notice tone={linked.broken ? 'warn' : 'good'} icon={linked.broken ? undefined : SIGNS.check}>
        {linked.broken ? whenBroken : words.linked(linked.name)}
      </Notice>
      <ConfirmButton
        variant="quiet"
        label={words.unlink}
        question={words.unlinkAsk}
        onConfirm={() => unlink().catch(showFailure)}
      />
    </>
  );
}
