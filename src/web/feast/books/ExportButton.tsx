import type { ReactNode } from 'react';
import type * as Writers from '../../../formats/books/export.ts';
import { Button, downloadFile, SheetButton, useWords } from '../../kit/index.ts';
import { bookWords } from './books.words.ts';

type ExportFormat = Writers.ExportFormat;

const MEDIA_TYPES: Readonly<Record<ExportFormat, string>> = {
  csv: 'text/csv',
  json: 'application/json',
  md: 'text/markdown',
};

interface ExportProps {
  /** The file's name, without its extension. */
  readonly name: string;
  readonly write: (writers: typeof Writers, format: ExportFormat) => string;
}

export function ExportButton({ name, write }: ExportProps): ReactNode {
  const words = useWords(bookWords);
  const save = async (format: ExportFormat): Promise<void> => {
    // The CSV library is large, and is fetched only by those who export.
    const writers = await import('../../../formats/books/export.ts');
    downloadFile(`${name}.${format}`, write(writers, format), `${MEDIA_TYPES[format]};charset=utf-8`);
  };
  return (
    <SheetButton small label={words.export}>
      {() => (
        <>
          <p className="muted">{words.exportHint}</p>
          {(Object.keys(MEDIA_TYPES) as ExportFormat[]).map((format) => (
            <Button key={format} wide onClick={() => save(format)}>
              {words.formats[format]}
            </Button>
          ))}
        </>
      )}
    </SheetButton>
  );
}
