import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { formatPool } from '../../../feast/pool.ts';
import { LIBRARY_REFUSALS } from '../../../formats/library/library.words.ts';
import { MAX_IMPORT_BYTES } from '../../../formats/table/table.ts';
import { wordRefusal } from '../../../text/refusal.ts';
import {
  Badge,
  Button,
  Card,
  FileButton,
  Heading,
  Notice,
  RuleLink,
  TextArea,
  TextField,
  toast,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { useBook, useFeast } from '../use-feast.ts';
import { importWords } from './import.words.ts';
import { entryKey, type ImportKind, type Planner, planImport } from './import-plan.ts';
import { PagedList } from './SearchedList.tsx';

interface ImportProps {
  readonly kind: ImportKind;
  readonly onSaved: () => void;
}

function useSavedKeys(): ReadonlySet<string> {
  const { view } = useFeast();
  return new Set([
    ...view.characters.map(({ name }) => entryKey('characters', name)),
    ...(useBook('pantry').data ?? []).map(({ name }) => entryKey('pantry', name)),
    ...(useBook('bestiary').data ?? []).map(({ name }) => entryKey('bestiary', name)),
    ...(useBook('cookbook').data ?? []).map(({ profile }) => entryKey('cookbook', formatPool(profile))),
  ]);
}

function Preview({ planner, onSaved }: { readonly planner: Planner; readonly onSaved: () => void }): ReactNode {
  const words = useWords(importWords);
  const { send } = useFeast();
  const saved = useSavedKeys();
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const plan = planner((id) => (/^-?\d+$/.test(typed.get(id)?.trim() ?? '') ? Number(typed.get(id)) : undefined));
  const rows = [...new Map(plan.rows.map((row) => [row.key, row])).values()];
  const replaced = rows.filter(({ key }) => saved.has(key)).length;
  const save = async (): Promise<void> => {
    if (!plan.command || !(await send(plan.command))) return;
    onSaved();
    toast(words.saved(rows.length), { tone: 'good' });
  };
  if (rows.length === 0) return <Notice tone="warn">{words.noEntries}</Notice>;
  return (
    <>
      <Heading>{words.found(rows.length)}</Heading>
      {replaced > 0 && <Notice tone="warn">{words.replacing(replaced)}</Notice>}
      {plan.questions.length > 0 && (
        <Card tone="warn" title={words.questions}>
          <p>{words.questionsHint}</p>
          {plan.questions.map(({ id, label, range: [min, max] }) => (
            <TextField
              key={id}
              type="number"
              {...{ label, min, max }}
              hint={words.range(min, max)}
              value={typed.get(id) ?? ''}
              onChange={(text) => setTyped(new Map(typed).set(id, text))}
            />
          ))}
        </Card>
      )}
      <PagedList entries={rows} className="list">
        {({ key, name, detail }) => (
          <li key={key} className="library-text">
            <strong>{name}</strong> {saved.has(key) && <Badge tone="warn">{words.replaces}</Badge>}
            <p className="muted small">{detail}</p>
          </li>
        )}
      </PagedList>
      {plan.unread.length > 0 && <p className="muted small library-text">{words.unread(plan.unread.join(', '))}</p>}
      <div className="library-submit">
        <Button wide variant="primary" disabled={!plan.command} onClick={save}>
          {words.saveAll}
        </Button>
      </div>
    </>
  );
}

/** Reads a file or pasted rows in the browser, and saves nothing until the whole of it has been seen. */
export function ImportForm({ kind, onSaved }: ImportProps): ReactNode {
  const words = useWords(importWords);
  const language = useLanguage();
  const [pasted, setPasted] = useState('');
  const [file, setFile] = useState<{ readonly name: string; readonly bytes: Uint8Array }>();
  const source = useDeferredValue(file?.bytes ?? pasted);
  const planner = useMemo(
    () => (source === '' ? undefined : planImport(kind, source, language)),
    [kind, source, language],
  );
  const choose = async (chosen: File): Promise<void> => {
    // One byte past the limit is enough to refuse a file of any size.
    setFile({ name: chosen.name, bytes: new Uint8Array(await chosen.slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer()) });
    setPasted('');
  };
  const paste = (text: string): void => {
    setFile(undefined);
    setPasted(text);
  };
  return (
    <>
      <p className="muted">{words.hints[kind]}</p>
      <div className="row">
        <FileButton onFile={choose}>{words.chooseFile}</FileButton>
        <span className="small library-text">{file?.name}</span>
      </div>
      {kind !== 'characters' && (
        <TextArea
          label={words.paste}
          rows={3}
          wrap="off"
          placeholder={words.examples[kind]}
          value={pasted}
          onChange={paste}
        />
      )}
      {planner?.ok && <Preview planner={planner.value} onSaved={onSaved} />}
      {planner?.ok === false && (
        <Notice tone="bad">
          <p role="alert" className="library-text">
            {wordRefusal(LIBRARY_REFUSALS, planner.refusal, language).message} <RuleLink rule={planner.refusal.rule} />{' '}
            {words.nothingSaved}
          </p>
        </Notice>
      )}
    </>
  );
}
