import { type ReactNode, useState } from 'react';
import { Button, TextField, useSearch, useWords } from '../../kit/index.ts';
import { bookWords } from './books.words.ts';
import { usePrinting } from './use-printing.ts';

const PAGE = 40;

interface PagedProps<Entry> {
  readonly entries: readonly Entry[];
  readonly className: string;
  /** Gives a keyed `<li>`. */
  readonly children: (entry: Entry) => ReactNode;
}

/** A long list a page at a time, and whole on paper. */
export function PagedList<Entry>({ entries, className, children }: PagedProps<Entry>): ReactNode {
  const words = useWords(bookWords);
  const [shown, setShown] = useState(PAGE);
  const visible = usePrinting() ? entries : entries.slice(0, shown);
  const left = entries.length - visible.length;
  return (
    <>
      <ul className={className}>{visible.map((entry) => children(entry))}</ul>
      {left > 0 && <Button onClick={() => setShown(shown + PAGE)}>{words.showMore(Math.min(PAGE, left))}</Button>}
    </>
  );
}

interface SearchedProps<Entry> extends PagedProps<Entry> {
  readonly placeholder?: string;
  /** All the text by which an entry is found. */
  readonly textOf: (entry: Entry) => readonly string[];
}

export function SearchedList<Entry>({ entries, placeholder, textOf, ...list }: SearchedProps<Entry>): ReactNode {
  const words = useWords(bookWords);
  const [query, setQuery] = useState('');
  const matches = useSearch(query);
  const found = query === '' ? entries : entries.filter((entry) => matches(textOf(entry)));
  return (
    <>
      <div className="no-print">
        <TextField
          type="search"
          label={words.search}
          hideLabel
          placeholder={placeholder ?? words.search}
          value={query}
          onChange={setQuery}
        />
      </div>
      {found.length === 0 ? (
        <p role="status" className="muted">
          {words.nothingFound}
        </p>
      ) : (
        <PagedList entries={found} {...list} />
      )}
    </>
  );
}
