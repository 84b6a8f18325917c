import download from 'virtual:icon/cloud-download';
import type { ReactNode } from 'react';
import { EXPORT_FORMATS, type ExportFormat } from '../../../formats/library/export.ts';
import { Button, downloadFile, SheetButton, useWords } from '../../kit/index.ts';
import { libraryWords } from './library.words.ts';

const MEDIA_TYPES: Readonly<Record<ExportFormat, string>> = {
  csv: 'text/csv',
  json: 'application/json',
  md: 'text/markdown',
};

interface ExportProps {
  /** The file's name, without its extension. */
  readonly name: string;
  readonly write: (format: ExportFormat) => string;
}

export function ExportButton({ name, write }: ExportProps): ReactNode {
  const words = useWords(libraryWords);
  const save = (format: ExportFormat): void =>
    downloadFile(`${name}.${format}`, write(format), `${MEDIA_TYPES[format]};charset=utf-8`);
  return (
    <SheetButton small icon={download} label={words.export}>
      {() => (
        <>
          <p className="muted">{words.exportHint}</p>
          {EXPORT_FORMATS.map((format) => (
            <Button key={format} wide onClick={() => save(format)}>
              {words.formats[format]}
            </Button>
          ))}
        </>
      )}
    </SheetButton>
  );
}
