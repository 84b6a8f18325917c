import friends from 'virtual:icon/three-friends';
import type { ReactNode } from 'react';
import type { CharacterView } from '../../../feast/view-types.ts';
import { Card, Empty, useWords } from '../../kit/index.ts';
import { InviteButton } from '../../people/InviteButton.tsx';
import { ImportButton } from '../books/index.ts';
import { useFeast } from '../use-feast.ts';
import { AddCharacter } from './AddCharacter.tsx';
import { CharacterCard } from './CharacterCard.tsx';
import { NameTheParty } from './NameTheParty.tsx';
import { partyWords } from './party.words.ts';

export function CharacterCards({ characters }: { readonly characters: readonly CharacterView[] }): ReactNode {
  return (
    <div className="feast-cards">
      {characters.map((character) => (
        <CharacterCard key={character.id} character={character} />
      ))}
    </div>
  );
}

export function EmptyParty(): ReactNode {
  const words = useWords(partyWords);
  const { view } = useFeast();
  if (view.gm && view.ownSheets)
    return (
      <Card title={words.emptyTitle} icon={friends} tone="ember" className="feast-newcomer">
        <NameTheParty />
        <p className="muted small">{words.orInvite}</p>
        <InviteButton />
      </Card>
    );
  return (
    <Empty icon={friends} title={words.emptyTitle} text={view.gm ? words.emptyForGm : words.emptyForOthers}>
      <div className="row feast-centered">
        <InviteButton variant="primary" />
        {view.plays && <AddCharacter />}
        {view.gm && <ImportButton kind="characters" />}
      </div>
    </Empty>
  );
}

export function GrowParty(): ReactNode {
  const { view } = useFeast();
  return (
    <div className="row">
      {view.plays && <AddCharacter />}
      <InviteButton />
      {view.gm && <ImportButton kind="characters" />}
    </div>
  );
}

export function Party(): ReactNode {
  const { view } = useFeast();
  if (view.characters.length === 0) return <EmptyParty />;
  return (
    <>
      <CharacterCards characters={view.characters.toSorted((a, b) => Number(b.mine) - Number(a.mine))} />
      <GrowParty />
    </>
  );
}
