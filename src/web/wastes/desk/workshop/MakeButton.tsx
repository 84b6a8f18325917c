import anvil from 'virtual:icon/anvil';
import book from 'virtual:icon/open-book';
import paw from 'virtual:icon/paw-print';
import bag from 'virtual:icon/swap-bag';
import cabin from 'virtual:icon/wood-cabin';
import wood from 'virtual:icon/wood-pile';
import { type ReactNode, useState } from 'react';
import type { Making } from '../../../../wastes/model/commands.ts';
import { SheetButton, useFormDraft, useWords } from '../../../kit/index.ts';
import { wastesWords } from '../../wastes.words.ts';
import { type Closing, Sending } from '../fields/Sending.tsx';
import { CreatureFields, RecipeFields, StoryFields, StructureFields } from './entry-fields.tsx';
import { ItemFields } from './ItemFields.tsx';
import { blankOf, type Kind, tidyMaking } from './makings.ts';
import { workshopWords } from './workshop.words.ts';

const ICONS: Readonly<Record<Kind, string>> = {
  item: bag,
  fuel: wood,
  creature: paw,
  recipe: anvil,
  structure: cabin,
  story: book,
};

export function MakingForm({
  first,
  draftKey,
  onDone,
}: Closing & { readonly first: Making; readonly draftKey: string }): ReactNode {
  const { save } = useWords(wastesWords);
  // The id is not kept in the draft, or an old draft could overwrite what has since been made under it.
  const draft = useFormDraft<Making['entry']>(`making:${draftKey}`, first.entry);
  const { value: entry, set: onChange } = draft;
  const making = { ...first, entry } as Making;
  const tidied = tidyMaking(making);
  return (
    <Sending command={tidied && { type: 'make', making: tidied }} submit={save} draft={draft} onDone={onDone}>
      {making.part === 'items' && <ItemFields value={making.entry} onChange={onChange} />}
      {making.part === 'creatures' && <CreatureFields value={making.entry} onChange={onChange} />}
      {making.part === 'recipes' && <RecipeFields value={making.entry} onChange={onChange} />}
      {making.part === 'structures' && <StructureFields value={making.entry} onChange={onChange} />}
      {making.part === 'stories' && <StoryFields value={making.entry} onChange={onChange} />}
    </Sending>
  );
}

export function MakeButton({
  kind,
  onMade,
}: {
  readonly kind: Kind;
  readonly onMade?: (id: string) => void;
}): ReactNode {
  const words = useWords(workshopWords);
  const [blank, setBlank] = useState(() => blankOf(kind));
  return (
    <SheetButton icon={ICONS[kind]} label={words.kinds[kind]}>
      {(close) => (
        <MakingForm
          first={blank}
          draftKey={kind}
          onDone={() => {
            onMade?.(blank.id);
            setBlank(blankOf(kind));
            close();
          }}
        />
      )}
    </SheetButton>
  );
}
