import berries from 'virtual:icon/berries-bowl';
import pencil from 'virtual:icon/pencil';
import { type ReactNode, useState } from 'react';
import { FLAVORS, type Flavor } from '../../../feast/model/flavors.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { HOPE_DIE } from '../../../feast/model/numbers.ts';
import type { CharacterView } from '../../../feast/view-types.ts';
import { feastSentence } from '../../../text/feast/events.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import {
  Chips,
  DraftForm,
  IconButton,
  RuleLink,
  Sheet,
  TextField,
  useFormDraft,
  useLanguage,
  useWords,
} from '../../kit/index.ts';
import { standingEvents, useChapter } from '../journal/chapter.ts';
import { FLAVOR_LOOKS } from '../parts/flavor-looks.ts';
import { RollButton } from '../parts/RollButton.tsx';
import { useFeast } from '../use-feast.ts';
import { forageWords } from './forage.words.ts';

export function Forage({ forager: { id: character, forage } }: { readonly forager: CharacterView }): ReactNode {
  const words = useWords(forageWords);
  const language = useLanguage();
  const { view, send } = useFeast();
  const [naming, setNaming] = useState(false);
  const find = standingEvents(useChapter()).findLast((event) => event.type === 'foraged' && event.who.id === character);
  if (forage !== 'allowed') {
    const done = find ? feastSentence(find, language) : words.foraged;
    return (
      <p className={find && forage === 'done' ? 'story' : 'muted small'}>
        {forage === 'done' ? done : words.noHope} <RuleLink rule="F5.1" />
      </p>
    );
  }
  return (
    <div className="row">
      <RollButton
        small
        icon={berries}
        label={words.forage}
        sides={HOPE_DIE}
        onRoll={(face) => send({ type: 'forage', character, face })}
      />
      {view.gm && (
        <IconButton icon={pencil} label={words.nameFlavor} aria-haspopup="dialog" onClick={() => setNaming(true)} />
      )}
      {naming && (
        <Sheet title={words.nameFlavor} onClose={() => setNaming(false)}>
          <NamedFind character={character} />
        </Sheet>
      )}
    </div>
  );
}

function NamedFind({ character }: { readonly character: string }): ReactNode {
  const words = useWords(forageWords);
  const { flavors } = useWords(feastTerms);
  const { send } = useFeast();
  const draft = useFormDraft<{ name: string; flavor: Flavor }>('named-find', {
    name: '',
    flavor: 'sweet',
  });
  const find = draft.value;
  return (
    <DraftForm draft={draft} submit={words.forage} onSave={() => send({ type: 'forage', character, ...find })}>
      <Chips
        label={words.findFlavor}
        value={find.flavor}
        options={FLAVORS.map((flavor) => ({ value: flavor, label: flavors[flavor], icon: FLAVOR_LOOKS[flavor].icon }))}
        onChange={(flavor) => draft.change({ flavor })}
      />
      <TextField
        label={words.findName}
        value={find.name}
        maxLength={LIMITS.name}
        onChange={(name) => draft.change({ name })}
      />
    </DraftForm>
  );
}
