import papers from 'virtual:icon/papers';
import type { ReactNode } from 'react';
import type { Block } from '../../text/markup/blocks.ts';
import { render } from '../../text/markup/render.ts';
import { Button, Chips, copyText, SheetButton, TextArea, useDraft, useWords } from '../kit/index.ts';
import { chatWords } from './chat.words.ts';

const FORMATS = ['bbcode', 'markdown', 'plain'] as const;

/** The text is shown too, so that it can be checked first, or copied by hand where a browser forbids it. */
export function Copier({ blocks }: { readonly blocks: readonly Block[] }): ReactNode {
  const words = useWords(chatWords);
  const [format, setFormat] = useDraft<(typeof FORMATS)[number]>('copy-format', 'bbcode');
  const text = render(blocks, format);
  if (!text) return <p className="muted">{words.nothing}</p>;
  return (
    <>
      <Chips
        label={words.format}
        hint={words.formatHints[format]}
        value={format}
        onChange={setFormat}
        options={FORMATS.map((value) => ({ value, label: words.formats[value] }))}
      />
      <Button variant="primary" wide icon={papers} onClick={() => copyText(text)}>
        {words.copy}
      </Button>
      <TextArea label={words.preview} value={text} onChange={() => {}} readOnly rows={8} />
    </>
  );
}

/** A button whose sheet holds a `Copier`. */
export function CopyAs({ children }: { readonly children: ReactNode }): ReactNode {
  const words = useWords(chatWords);
  return (
    <SheetButton label={words.copyAs} icon={papers} variant="quiet" small className="no-print">
      {() => children}
    </SheetButton>
  );
}
