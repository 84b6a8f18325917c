import scroll from 'virtual:icon/tied-scroll';
import { type ReactNode, useState } from 'react';
import { decodeText } from '../../../formats/decode.ts';
import { partyLayoutOf } from '../../../formats/party/layout.ts';
import { PARTY_REFUSALS } from '../../../formats/party/party.words.ts';
import { readParty } from '../../../formats/party/read.ts';
import { plainText } from '../../../formats/plain-text.ts';
import { fittingSheets, MAX_IMPORT_BYTES, sheetsOf } from '../../../formats/table/table.ts';
import type { Sheet } from '../../../formats/table/workbook.ts';
import type { Refusal, Result } from '../../../result/result.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import type { Pack } from '../../../wastes/ruleset/index.ts';
import { Card, FileButton, Select, TextArea, useLanguage, useWords } from '../../kit/index.ts';
import { movingInWords } from './moving-in.words.ts';

interface TableSourceProps {
  readonly pack: Pack;
  readonly text: string;
  /** Why the text cannot be read. */
  readonly refusal: Refusal | undefined;
  readonly onType: (text: string) => void;
  /** Another table altogether, with the day that its sheet is named for. */
  readonly onOpen: (text: string, day?: number) => void;
}

/** A sheet as it would be pasted. */
function textOf({ lines }: Sheet): string {
  const quoted = (cell: string): string => (/[\t\n"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows: string[] = [];
  for (const { line, cells } of lines) rows[line - 1] = cells.map(quoted).join('\t');
  return rows.join('\n');
}

/** A file goes into the box too, where a cell that is refused can be mended, and where it outlives a reload. */
export function TableSource({ pack, text, refusal, onType, onOpen }: TableSourceProps): ReactNode {
  const words = useWords(movingInWords);
  const language = useLanguage();
  const [book, setBook] = useState<{ readonly sheets: readonly Sheet[]; readonly open: Sheet }>();
  const [unopened, setUnopened] = useState<Refusal>();
  const show = (read: Result<string>, day?: number): void => {
    setUnopened(read.ok ? undefined : read.refusal);
    if (read.ok) onOpen(read.value, day);
  };
  const openSheet = (sheets: readonly Sheet[], open: Sheet | undefined): void => {
    if (!open) return;
    const party = readParty(open, pack);
    setBook({ sheets, open });
    show(plainText(textOf(open)), party.ok ? party.value.day : undefined);
  };
  const choose = async (file: File): Promise<void> => {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = new Uint8Array(await file.slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer());
    const sheets = await sheetsOf(bytes);
    setBook(undefined);
    if (!sheets.ok) show(sheets);
    else if (!sheets.value) show(decodeText(bytes));
    else openSheet(sheets.value, fittingSheets(sheets.value, partyLayoutOf(pack))[0] ?? sheets.value[0]);
  };
  const trouble = unopened ?? refusal;
  return (
    <Card title={words.table} icon={scroll}>
      <TextArea
        label={words.paste}
        hint={text === '' && words.pasteHint}
        error={trouble && wordRefusal(PARTY_REFUSALS, trouble, language).message}
        rows={3}
        wrap="off"
        spellCheck={false}
        placeholder={words.example}
        value={text}
        onChange={(typed) => {
          setUnopened(undefined);
          onType(typed);
        }}
      />
      <div className="row">
        <FileButton onFile={choose}>{words.chooseFile}</FileButton>
        <span className="muted small">{words.formats}</span>
      </div>
      {book && book.sheets.length > 1 && (
        <Select
          label={words.sheet}
          options={book.sheets.map(({ number, name }) => ({ value: number, label: name }))}
          value={book.open.number}
          onChange={(chosen) =>
            openSheet(
              book.sheets,
              book.sheets.find(({ number }) => number === chosen),
            )
          }
        />
      )}
    </Card>
  );
}
