import { type ReactNode, useDeferredValue, useMemo, useReducer, useState } from 'react';
import { formatPool } from '../../../feast/model/pool.ts';
import { BOOK_REFUSALS } from '../../../formats/books/books.words.ts';
import type { Choices } from '../../../formats/table/layout.ts';
import { fittingSheets, MAX_IMPORT_BYTES, sheetsOf, type TableSource } from '../../../formats/table/table.ts';
import type { Sheet } from '../../../formats/table/workbook.ts';
import type { Refusal, Result } from '../../../result/result.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import {
  Badge,
  Button,
  Card,
  DiscardButton,
  DraftNotices,
  FileButton,
  type FormDraft,
  Heading,
  Notice,
  RuleLink,
  Select,
  TextArea,
  TextField,
  toast,
  useFormDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { useBook, useFeast } from '../use-feast.ts';
import { type ColumnQuestion, ColumnQuestions } from './ColumnQuestions.tsx';
import { importWords } from './import.words.ts';
import { entryKey, type ImportKind, type Planner, planImport, TABLES } from './import-plan.ts';
import { PagedList } from './SearchedList.tsx';

interface ImportProps {
  readonly kind: ImportKind;
  readonly onSaved: () => void;
}

interface ChosenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly sheets: Result<readonly Sheet[] | undefined>;
  readonly sheet: Sheet | undefined;
}

/** What is typed outlives a reload. A file is chosen again. */
interface Typed {
  readonly pasted: string;
  readonly answers: Readonly<Record<string, string>>;
}

interface PreviewProps {
  readonly planner: Planner;
  readonly draft: FormDraft<Typed>;
  readonly onSaved: () => void;
}

const NOTHING_TYPED: Typed = { pasted: '', answers: {} };
const NAMES_SHOWN = 20;

function useSavedKeys(): ReadonlySet<string> {
  const { view } = useFeast();
  return new Set([
    ...view.characters.map(({ name }) => entryKey('characters', name)),
    ...(useBook('pantry').data ?? []).map(({ name }) => entryKey('pantry', name)),
    ...(useBook('bestiary').data ?? []).map(({ name }) => entryKey('bestiary', name)),
    ...(useBook('cookbook').data ?? []).map(({ profile }) => entryKey('cookbook', formatPool(profile))),
  ]);
}

function Preview({ planner, draft, onSaved }: PreviewProps): ReactNode {
  const words = useWords(importWords);
  const { send } = useFeast();
  const saved = useSavedKeys();
  const { answers } = draft.value;
  const { unread, doubts, leftOut } = planner.omissions;
  const plan = planner.plan((id) => (/^-?\d+$/.test(answers[id]?.trim() ?? '') ? Number(answers[id]) : undefined));
  const rows = [...new Map(plan.rows.map((row) => [row.key, row])).values()];
  const replaced = rows.filter(({ key }) => saved.has(key)).length;
  const save = async (): Promise<void> => {
    if (!plan.command || !(await send(plan.command))) return;
    draft.discard();
    onSaved();
    toast(words.saved(rows.length), { tone: 'good' });
  };
  if (rows.length === 0) return <Notice tone="warn">{words.noEntries}</Notice>;
  return (
    <>
      <Heading>{words.found(rows.length)}</Heading>
      {replaced > 0 && <Notice tone="warn">{words.replacing(replaced)}</Notice>}
      {leftOut.length > 0 && (
        <Notice tone="warn">
          <p className="book-text">
            {words.leftOut(leftOut.slice(0, NAMES_SHOWN).join('; '), leftOut.length - NAMES_SHOWN)}
          </p>
        </Notice>
      )}
      {plan.questions.length > 0 && (
        <Card tone="warn" title={words.questions}>
          <p>{words.questionsHint}</p>
          {plan.questions.map(({ id, label, range: [min, max] }) => (
            <TextField
              key={id}
              type="number"
              {...{ label, min, max }}
              hint={words.range(min, max)}
              value={answers[id] ?? ''}
              onChange={(text) => draft.change({ answers: { ...answers, [id]: text } })}
            />
          ))}
        </Card>
      )}
      <PagedList entries={rows} className="list">
        {({ key, name, detail }) => (
          <li key={key} className="book-text">
            <strong>{name}</strong> {saved.has(key) && <Badge tone="warn">{words.replaces}</Badge>}
            <p className="muted small">{detail}</p>
          </li>
        )}
      </PagedList>
      {unread.length > 0 && <p className="muted small book-text">{words.unread(unread.join(', '))}</p>}
      <div className="form-foot">
        <Button wide variant="primary" disabled={!plan.command || doubts.length > 0} onClick={save}>
          {words.saveAll}
        </Button>
        <DiscardButton draft={draft} />
      </div>
    </>
  );
}

function Refused({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const words = useWords(importWords);
  return (
    <Notice tone="bad">
      <p role="alert" className="book-text">
        {wordRefusal(BOOK_REFUSALS, refusal, useLanguage()).message} <RuleLink rule={refusal.rule} />{' '}
        {words.nothingSaved}
      </p>
    </Notice>
  );
}

interface ReadingProps extends ImportProps {
  readonly source: TableSource;
  readonly fileName: string | undefined;
  readonly draft: FormDraft<Typed>;
}

/** One source, with the questions about its columns. An answered question stays, so that the answer can be changed. */
function Reading({ kind, source, fileName, draft, onSaved }: ReadingProps): ReactNode {
  const language = useLanguage();
  const { numbers } = useFeast().view;
  const [choices, setChoices] = useState<Choices>(new Map());
  const [asked, setAsked] = useState<readonly ColumnQuestion[]>([]);
  const planner = useMemo(
    () => planImport(kind, source, { fileName, choices }, language, numbers),
    [kind, source, fileName, choices, language, numbers],
  );
  const misspelt = !planner.ok && planner.refusal.code === 'unknown-flavor-column' && planner.refusal.params?.name;
  const open = [
    ...(planner.ok ? planner.value.omissions.doubts : []),
    ...(misspelt ? [{ header: String(misspelt) }] : []),
  ];
  const isOpen = ({ header }: ColumnQuestion): boolean => open.some((question) => question.header === header);
  const kept = asked.filter((question) => choices.has(question.header) || isOpen(question));
  const questions = [...new Map([...kept, ...open].map((question) => [question.header, question])).values()];
  const choose = ({ header }: ColumnQuestion, column: string | null): void => {
    setAsked(questions);
    setChoices(new Map(choices).set(header, column));
  };
  return (
    <>
      <ColumnQuestions {...{ questions, choices }} columns={TABLES[kind].columns} onChoose={choose} />
      {planner.ok ? <Preview planner={planner.value} {...{ draft, onSaved }} /> : <Refused refusal={planner.refusal} />}
    </>
  );
}

/** Reads a file or pasted rows in the browser, and saves nothing until the whole of it has been seen. */
export function ImportForm({ kind, onSaved }: ImportProps): ReactNode {
  const words = useWords(importWords);
  const draft = useFormDraft(`import-${kind}`, NOTHING_TYPED);
  const { pasted } = draft.value;
  const [file, setFile] = useState<ChosenFile>();
  const typed = useDeferredValue(pasted);
  const source = file ? (file.sheet ?? file.bytes) : typed;
  const sheets = (file?.sheets.ok && file.sheets.value) || [];
  // Answers belong to one file and one sheet.
  const [readings, countReading] = useReducer((count: number) => count + 1, 0);
  const show = (shown: ChosenFile | undefined): void => {
    setFile(shown);
    countReading();
  };
  const choose = async (chosen: File): Promise<void> => {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = new Uint8Array(await chosen.slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer());
    const read = await sheetsOf(bytes);
    const all = (read.ok && read.value) || [];
    show({ name: chosen.name, bytes, sheets: read, sheet: fittingSheets(all, TABLES[kind].layout)[0] ?? all[0] });
    draft.change({ pasted: '' });
  };
  return (
    <>
      <DraftNotices draft={draft} />
      <p className="muted">{words.hints[kind]}</p>
      <div className="row">
        <FileButton onFile={choose}>{words.chooseFile}</FileButton>
        <span className="small book-text">{file?.name}</span>
        {file && kind !== 'characters' && (
          <Button small variant="quiet" onClick={() => show(undefined)}>
            {words.pasteInstead}
          </Button>
        )}
      </div>
      {file?.sheet && sheets.length > 1 && (
        <Select
          label={words.sheet}
          options={sheets.map(({ number, name }) => ({ value: number, label: name }))}
          value={file.sheet.number}
          onChange={(number) => show({ ...file, sheet: sheets.find((sheet) => sheet.number === number) })}
        />
      )}
      {!file && kind !== 'characters' && (
        <TextArea
          label={words.paste}
          rows={3}
          wrap="off"
          placeholder={words.examples[kind]}
          value={pasted}
          onChange={(text) => draft.change({ pasted: text })}
        />
      )}
      {file?.sheets.ok === false ? (
        <Refused refusal={file.sheets.refusal} />
      ) : (
        source !== '' && <Reading key={readings} {...{ kind, source, draft, onSaved }} fileName={file?.name} />
      )}
    </>
  );
}
