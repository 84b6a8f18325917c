import { type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button, type ButtonProps, IconButton } from './Button.tsx';
import { SIGNS } from './Icon.tsx';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { raiseMessages } from './messages.ts';
import { HeadingLevel } from './surfaces.tsx';

export interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal dialog that rises from the bottom of a phone. It is open for as long as it is mounted. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const words = useWords(kitWords);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return undefined;
    element.showModal();
    const lowerMessages = raiseMessages(element);
    return () => {
      lowerMessages();
      element.close();
    };
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
      onMouseDown={(event) => isOnBackdrop(event) && onClose()}
    >
      <div className="sheet-head spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={SIGNS.close} label={words.close} onClick={onClose} />
      </div>
      <div className="sheet-body stack">
        <HeadingLevel value={3}>{children}</HeadingLevel>
      </div>
    </dialog>,
    document.body,
  );
}

export interface SheetButtonProps extends Omit<ButtonProps, 'children' | 'onClick'> {
  readonly label: string;
  /** The sheet's title, if it is not the button's label. */
  readonly title?: string;
  readonly children: (close: () => void) => ReactNode;
}

export function SheetButton({ label, title = label, children, ...button }: SheetButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button}>
        {label}
      </Button>
      {open && (
        <Sheet title={title} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}

export interface ConfirmButtonProps extends Omit<SheetButtonProps, 'children'> {
  /** What will happen, and what cannot be taken back. */
  readonly question: string;
  readonly onConfirm: () => unknown;
}

export type ConfirmSheetProps = Pick<ConfirmButtonProps, 'label' | 'title' | 'variant' | 'question' | 'onConfirm'> &
  Pick<SheetProps, 'onClose'>;

export function ConfirmSheet({
  label,
  title = label,
  variant,
  question,
  onConfirm,
  onClose,
}: ConfirmSheetProps): ReactNode {
  const words = useWords(kitWords);
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{question}</p>
      <Button
        wide
        variant={variant === 'danger' ? 'danger' : 'primary'}
        onClick={() => Promise.resolve(onConfirm()).then(onClose)}
      >
        {label}
      </Button>
      <Button variant="quiet" onClick={onClose}>
        {words.cancel}
      </Button>
    </Sheet>
  );
}

export function ConfirmButton({ label, title, question, onConfirm, ...button }: ConfirmButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button}>
        {label}
      </Button>
      {open && (
        <ConfirmSheet
          {...{ label, title, question, onConfirm }}
          variant={button.variant}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export interface ExplainProps {
  readonly title: string;
  /** The number, as it stands on the screen. */
  readonly value: ReactNode;
  /** What a screen reader says, when `value` is more than text. */
  readonly label?: string;
  /** The rolls and rules that made it. */
  readonly children: ReactNode;
}

export function Explain({ title, value, label, children }: ExplainProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="explain"
        aria-haspopup="dialog"
        aria-label={label}
        title={title}
        onClick={() => setOpen(true)}
      >
        {value}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}
