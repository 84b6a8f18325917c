import quill from 'virtual:icon/quill-ink';
import { type ReactNode, useState } from 'react';
import { IconButton, Sheet, useWords } from '../../kit/index.ts';
import { bookWords } from './books.words.ts';

export function EditButton({
  name,
  children,
}: {
  readonly name: string;
  readonly children: (close: () => void) => ReactNode;
}): ReactNode {
  const words = useWords(bookWords);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <span className="no-print">
      <IconButton icon={quill} label={words.edit(name)} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={name} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </span>
  );
}
