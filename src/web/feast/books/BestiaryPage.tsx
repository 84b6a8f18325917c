import cleaver from 'virtual:icon/meat-cleaver';
import wolf from 'virtual:icon/wolf-head';
import { type ReactNode, useState } from 'react';
import { harvestSize } from '../../../feast/model/hunting.ts';
import type { Creature } from '../../../feast/model/state.ts';
import { ingredientName } from '../../../text/feast/terms.ts';
import { Button, Card, Empty, Notice, Progress, SheetButton, useLanguage, useWords } from '../../kit/index.ts';
import { useBook, useFeast } from '../use-feast.ts';
import { bookWords } from './books.words.ts';
import { EditButton } from './EditButton.tsx';
import { CreatureForm } from './EntryForms.tsx';
import { ExportButton } from './ExportButton.tsx';
import { HarvestDialog } from './HarvestDialog.tsx';
import { ImportButton } from './ImportButton.tsx';
import { SearchedList } from './SearchedList.tsx';
import './books.css';

export function BestiaryPage(): ReactNode {
  const words = useWords(bookWords);
  const { numbers } = useFeast().view;
  const language = useLanguage();
  const { data: bestiary, error } = useBook('bestiary');
  const [hunt, setHunt] = useState<{ readonly creature?: Creature }>();
  if (!bestiary) return error ? <Notice tone="bad">{error.message}</Notice> : <Progress />;
  const harvestOf = ({ harvest = [] }: Creature): string =>
    harvest.map((part) => ingredientName(part, language)).join(', ');
  return (
    <Card title={words.bestiary} icon={wolf}>
      <Button variant="primary" icon={cleaver} onClick={() => setHunt({})}>
        {words.gather}
      </Button>
      <div className="row no-print">
        <SheetButton small label={words.add} title={words.newCreature}>
          {(close) => <CreatureForm onDone={close} />}
        </SheetButton>
        <ImportButton kind="bestiary" />
        {bestiary.length > 0 && (
          <ExportButton
            name={words.bestiary}
            write={(writers, format) => writers.writeBestiary(bestiary, format, language)}
          />
        )}
      </div>
      {bestiary.length === 0 ? (
        <Empty icon={wolf} title={words.bestiaryEmpty} text={words.bestiaryEmptyText} />
      ) : (
        <SearchedList
          entries={bestiary.toSorted((a, b) => a.name.localeCompare(b.name, language))}
          className="list"
          textOf={(creature) => [creature.name, harvestOf(creature), creature.note ?? '']}
        >
          {(creature) => (
            <li key={creature.name} className="book-text">
              <div className="book-row">
                <strong className="grow">{creature.name}</strong>
                <Button small aria-label={`${words.harvest}: ${creature.name}`} onClick={() => setHunt({ creature })}>
                  {words.harvest}
                </Button>
                <EditButton name={creature.name}>
                  {(close) => <CreatureForm entry={creature} onDone={close} />}
                </EditButton>
              </div>
              <p className="muted small">
                {words.hp(creature.hp)} · {words.ingredients(harvestSize(creature.hp, numbers))}
              </p>
              {creature.harvest && <p className="small">{harvestOf(creature)}</p>}
              {creature.note && <p className="small story">{creature.note}</p>}
            </li>
          )}
        </SearchedList>
      )}
      {hunt && <HarvestDialog creature={hunt.creature} onClose={() => setHunt(undefined)} />}
    </Card>
  );
}
