import sack from 'virtual:icon/knapsack';
import { type ReactNode, useState } from 'react';
import { ingredientOf } from '../../../feast/model/ingredient.ts';
import { nameKey } from '../../../feast/model/party.ts';
import type { PantryEntry } from '../../../feast/model/state.ts';
import { tasteText } from '../../../text/feast/properties.ts';
import {
  Button,
  Card,
  Chips,
  Empty,
  Notice,
  Progress,
  SheetButton,
  Switch,
  toast,
  useDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { FlavorChips } from '../parts/FlavorChips.tsx';
import { IngredientDetails } from '../parts/Properties.tsx';
import { useBook, useFeast } from '../use-feast.ts';
import { bookWords } from './books.words.ts';
import { EditButton } from './EditButton.tsx';
import { PantryEntryForm } from './EntryForms.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ImportButton } from './ImportButton.tsx';
import { SearchedList } from './SearchedList.tsx';
import './books.css';

const SPOILS = '';

function HandOut({ entry, onDone }: { readonly entry: PantryEntry; readonly onDone: () => void }): ReactNode {
  const words = useWords(bookWords);
  const { view, send, characterOf } = useFeast();
  const [to, setTo] = useState(SPOILS);
  const [hidden, setHidden] = useDraft('hide-flavors', false);
  const options = [
    { value: SPOILS, label: words.spoils },
    ...view.characters.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const taker = characterOf(to);
  const fits = taker !== undefined && taker.room > 0;
  const give = async (): Promise<void> => {
    const place = fits ? { to } : { hidden };
    if (!(await send({ type: 'grant', ingredients: [ingredientOf(entry)], ...place }))) return;
    onDone();
    toast(fits ? words.handedOut(entry.name) : words.putInSpoils(entry.name), { tone: 'good' });
  };
  return (
    <>
      <FlavorChips flavors={entry.flavors} />
      <IngredientDetails of={entry} />
      <Chips label={words.toWhom} options={options} value={to} onChange={setTo} />
      {taker && !fits && <Notice tone="warn">{words.bagFull(taker.name)}</Notice>}
      {!fits && <Switch label={words.hidden} value={hidden} onChange={setHidden} />}
      <Button wide variant="primary" onClick={give}>
        {words.handOut}
      </Button>
    </>
  );
}

function StarterPackButton({ pantry }: { readonly pantry: readonly PantryEntry[] }): ReactNode {
  const words = useWords(bookWords);
  const language = useLanguage();
  const { send } = useFeast();
  const add = async (): Promise<void> => {
    const { starterEntries } = await import('./starter-pack.ts');
    // An entry that the game master has changed keeps its changes.
    const present = new Set(pantry.map(({ name }) => nameKey(name)));
    const missing = starterEntries(language).filter(({ name }) => !present.has(nameKey(name)));
    if (missing.length === 0 || (await send({ type: 'import', pantry: missing })))
      toast(words.starterAdded(missing.length), { tone: 'good' });
  };
  return (
    <Button variant={pantry.length === 0 ? 'primary' : 'quiet'} onClick={add}>
      {words.starterPack}
    </Button>
  );
}

export function PantryPage(): ReactNode {
  const words = useWords(bookWords);
  const language = useLanguage();
  const { data: pantry, error } = useBook('pantry');
  if (!pantry) return error ? <Notice tone="bad">{error.message}</Notice> : <Progress />;
  return (
    <Card
      title={words.pantry}
      icon={sack}
      aside={pantry.length > 0 && <span className="muted small">{words.ingredients(pantry.length)}</span>}
    >
      <div className="row no-print">
        <SheetButton small label={words.add} title={words.newIngredient}>
          {(close) => <PantryEntryForm onDone={close} />}
        </SheetButton>
        <ImportButton kind="pantry" />
        {pantry.length > 0 && (
          <ExportButton
            name={words.pantry}
            write={(writers, format) => writers.writePantry(pantry, format, language)}
          />
        )}
      </div>
      {pantry.length === 0 ? (
        <Empty icon={sack} title={words.pantryEmpty} text={words.pantryEmptyText} />
      ) : (
        <SearchedList
          entries={pantry.toSorted((a, b) => a.name.localeCompare(b.name, language))}
          className="list"
          placeholder={words.pantrySearch}
          textOf={(entry) => [entry.name, tasteText(entry, language), ...(entry.tags ?? []), entry.note ?? '']}
        >
          {(entry) => (
            <li key={entry.name} className="book-text">
              <div className="book-row">
                <strong className="grow">{entry.name}</strong>
                <SheetButton
                  small
                  label={words.handOut}
                  title={entry.name}
                  aria-label={`${words.handOut}: ${entry.name}`}
                >
                  {(close) => <HandOut entry={entry} onDone={close} />}
                </SheetButton>
                <EditButton name={entry.name}>{(close) => <PantryEntryForm entry={entry} onDone={close} />}</EditButton>
              </div>
              <FlavorChips flavors={entry.flavors} />
              {entry.tags && <p className="muted small">{entry.tags.join(' · ')}</p>}
              <IngredientDetails of={entry} />
            </li>
          )}
        </SearchedList>
      )}
      <StarterPackButton pantry={pantry} />
    </Card>
  );
}
