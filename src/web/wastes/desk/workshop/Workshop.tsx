import anvil from 'virtual:icon/anvil';
import book from 'virtual:icon/open-book';
import { type ReactNode, useState } from 'react';
import { HOUSE_PARTS, type House } from '../../../../wastes/model/campaign.ts';
import type { Making } from '../../../../wastes/model/commands.ts';
import { useGameQuery } from '../../../campaign/index.ts';
import { Card, ConfirmButton, Select, Sheet, useWords } from '../../../kit/index.ts';
import { Choice } from '../../parts/Choice.tsx';
import { creatureIcon, itemIcon, structureIcon } from '../../parts/thing-icons.ts';
import { useWastes } from '../../use-wastes.ts';
import { NewcomerButton } from '../../wanderer/Newcomer.tsx';
import { entryName, optionsOf } from '../fields/options.ts';
import { MarkRenamer } from '../marks/MarkFields.tsx';
import { MakeButton, MakingForm } from './MakeButton.tsx';
import { KINDS, makingOf } from './makings.ts';
import { SettlerButton } from './SettlerButton.tsx';
import { workshopWords } from './workshop.words.ts';

const ICONS: Readonly<Record<Making['part'], (id: string) => string>> = {
  items: itemIcon,
  creatures: creatureIcon,
  structures: structureIcon,
  recipes: () => anvil,
  stories: () => book,
};

/** What the Guide makes lies over the pack, in this campaign alone. */
export function Workshop(): ReactNode {
  const words = useWords(workshopWords);
  const { pack, names, send } = useWastes();
  const house = useGameQuery<House>('house').data;
  const [open, setOpen] = useState<Making>();
  const close = (): void => setOpen(undefined);
  const own = HOUSE_PARTS.flatMap((part) =>
    Object.keys(house?.[part] ?? {}).flatMap((id) => makingOf(part, id, pack) ?? []),
  );
  return (
    <div className="desk-columns">
      <div className="stack">
        <div className="desk-tools">
          {KINDS.map((kind) => (
            <MakeButton key={kind} kind={kind} />
          ))}
          <SettlerButton />
          <NewcomerButton />
        </div>
        <Card title={words.own} icon={anvil}>
          {own.length === 0 && <p className="story muted">{words.nothingYet}</p>}
          {own.map((making) => (
            <Choice
              key={`${making.part}:${making.id}`}
              title={entryName(making.part, making.id, names)}
              icon={ICONS[making.part](making.id)}
              onChoose={() => setOpen(making)}
            />
          ))}
        </Card>
      </div>
      <Card title={words.alter} icon={book}>
        {HOUSE_PARTS.map((part) => (
          <Select
            key={part}
            label={words.parts[part]}
            options={optionsOf(part, names)}
            value=""
            onChange={(id) => setOpen(makingOf(part, id, pack))}
          />
        ))}
        <MarkRenamer />
      </Card>
      {open && (
        <Sheet title={entryName(open.part, open.id, names)} onClose={close}>
          <MakingForm first={open} draftKey={`${open.part}:${open.id}`} onDone={close} />
          {house?.[open.part][open.id] && (
            <ConfirmButton
              variant="danger"
              label={words.remove}
              question={words.removeAsk}
              onConfirm={async () => (await send({ type: 'unmake', part: open.part, id: open.id })) && close()}
            />
          )}
        </Sheet>
      )}
    </div>
  );
}
