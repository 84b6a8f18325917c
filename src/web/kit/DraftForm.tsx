import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from './Button.tsx';
import { Form } from './fields.tsx';
import type { Clash, DraftState } from './form-draft.ts';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { Notice } from './surfaces.tsx';

interface ClashNoticeProps {
  readonly clash: Clash;
  readonly words: { readonly text: string; readonly unshown: string; readonly swap: string };
}

function ClashNotice({ clash, words }: ClashNoticeProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  // A bare number would say nothing without its field, and is quickly entered again.
  const texts = clash.unshown.filter((value) => typeof value === 'string' && value !== '');
  return (
    <Notice tone="warn">
      <div ref={box} className="stack-tight" role="alert">
        <p>{words.text}</p>
        {texts.length > 0 && (
          <p className="small draft-quote">
            {words.unshown} {texts.join(' · ')}
          </p>
        )}
        <Button small onClick={clash.swap}>
          {words.swap}
        </Button>
      </div>
    </Notice>
  );
}

/** Says that a form opened on a draft, and whether the thing has changed underneath it. */
export function DraftNotices({ draft }: { readonly draft: DraftState }): ReactNode {
  const words = useWords(kitWords);
  return (
    <>
      {draft.resumed && !draft.setAside && <Notice>{words.resumed}</Notice>}
      {draft.setAside && <ClashNotice clash={draft.setAside} words={words.setAside} />}
      {draft.overtaken && <ClashNotice clash={draft.overtaken} words={words.overtaken} />}
    </>
  );
}

/** Stands beside a form's own button, so that nothing moves under the finger when a draft begins. */
export function DiscardButton({ draft }: { readonly draft: DraftState }): ReactNode {
  const words = useWords(kitWords);
  return (
    draft.held && (
      <Button small variant="quiet" className="draft-discard" onClick={draft.discard}>
        {words.discard}
      </Button>
    )
  );
}

export interface DraftFormProps {
  /** None, if there is nothing to type. */
  readonly draft?: DraftState;
  /** The button's label. */
  readonly submit: string;
  readonly disabled?: boolean;
  /** Resolves to whether it was saved. Only then is the draft forgotten. */
  readonly onSave: () => Promise<boolean>;
  readonly onDone?: () => void;
  readonly children: ReactNode;
}

/** The frame of a form that keeps a draft. In a sheet its buttons stay in reach. */
export function DraftForm({ draft, submit, disabled, onSave, onDone, children }: DraftFormProps): ReactNode {
  const save = async (): Promise<void> => {
    if (!(await onSave())) return;
    draft?.discard();
    onDone?.();
  };
  return (
    <Form onSubmit={save}>
      {draft && <DraftNotices draft={draft} />}
      {children}
      <div className="form-foot">
        <Button type="submit" variant="primary" wide disabled={disabled}>
          {submit}
        </Button>
        {draft && <DiscardButton draft={draft} />}
      </div>
    </Form>
  );
}
