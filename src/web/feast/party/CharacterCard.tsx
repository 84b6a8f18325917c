import pencil from 'virtual:icon/pencil';
import { type ReactNode, useState } from 'react';
import { TRACKS, withChanges } from '../../../feast/model/character.ts';
import type { CharacterView } from '../../../feast/view-types.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { useCampaign, useMemberName } from '../../campaign/index.ts';
import { Badge, Card, ConfirmButton, IconButton, RuleLink, Select, Sheet, useWords } from '../../kit/index.ts';
import { Counter } from '../parts/Counter.tsx';
import { TRACK_LOOKS } from '../parts/icons.ts';
import { PortionList } from '../spoils/PortionList.tsx';
import { useFeast } from '../use-feast.ts';
import { Forage } from './Forage.tsx';
import { LastingTexts } from './LastingTexts.tsx';
import { partyWords } from './party.words.ts';
import { SheetForm } from './SheetForm.tsx';

interface Props {
  readonly character: CharacterView;
}

export function CharacterCard({ character }: Props): ReactNode {
  const words = useWords(partyWords);
  const { view, send } = useFeast();
  const player = useMemberName()(character.player);
  const [editing, setEditing] = useState(false);
  const { id, name, mine } = character;
  const bag = view.portions.filter(({ holder }) => holder === id);
  return (
    <Card
      title={name}
      aside={
        mine && (
          <IconButton icon={pencil} variant="quiet" label={words.sheetOf(name)} onClick={() => setEditing(true)} />
        )
      }
    >
      <p className="muted small feast-subtitle">
        {[!view.ownSheets && words.level(character.level), player].filter(Boolean).join(' · ')}{' '}
        {character.away && <Badge tone="warn">{words.away}</Badge>}
      </p>
      {!view.ownSheets && <Tracks character={character} />}
      <LastingTexts character={id} />
      <p className="spread">
        <span className="eyebrow">{words.bag(bag.length, character.carryLimit)}</span> <RuleLink rule="F3.2" />
      </p>
      {bag.length > 0 ? (
        <PortionList portions={bag} />
      ) : (
        <p className="muted small">{character.carryLimit > 0 ? words.emptyBag : words.noBag}</p>
      )}
      {mine && view.cooking && !character.away && <Forage forager={character} />}
      {editing && (
        <Sheet title={words.sheetOf(name)} onClose={() => setEditing(false)}>
          {view.gm && <PlayerSelect character={character} />}
          <SheetForm
            draftKey={`character:${id}`}
            live={character}
            sheetWith={(changes) => withChanges(character, changes)}
            onSave={(changes) => send({ type: 'correct-character', character: id, changes })}
            onDone={() => setEditing(false)}
          />
          {view.gm && (
            <ConfirmButton
              variant="danger"
              label={words.remove}
              question={words.removeQuestion(name)}
              onConfirm={() => send({ type: 'remove-character', character: id })}
            />
          )}
        </Sheet>
      )}
    </Card>
  );
}

function Tracks({ character }: Props): ReactNode {
  const words = useWords(partyWords);
  const { tracks } = useWords(feastTerms);
  const { send } = useFeast();
  const { id, name, mine } = character;
  const marker = (track: keyof typeof tracks): ((by: number) => unknown) | undefined =>
    mine ? (by) => send({ type: 'mark', character: id, track, by }) : undefined;
  return (
    <>
      <fieldset className="stack-tight feast-group feast-marked">
        <legend className="eyebrow">{words.markedNow}</legend>
        {TRACKS.filter((track) => character[track].max > 0).map((track) => (
          <Counter
            key={track}
            {...TRACK_LOOKS[track]}
            label={tracks[track]}
            owner={name}
            value={character[track].marked}
            max={character[track].max}
            onStep={marker(track)}
          />
        ))}
      </fieldset>
      <Counter
        {...TRACK_LOOKS.hope}
        label={tracks.hope}
        owner={name}
        value={character.hope}
        max={character.hopeLimit}
        onStep={marker('hope')}
      />
    </>
  );
}

function PlayerSelect({ character }: Props): ReactNode {
  const words = useWords(partyWords);
  const { send } = useFeast();
  const players = useCampaign().campaign.members.filter(({ role }) => role !== 'spectator');
  return (
    <Select
      label={words.player}
      value={character.player ?? ''}
      options={[{ value: '', label: words.nobody }, ...players.map(({ id, name }) => ({ value: id, label: name }))]}
      onChange={(member) => send({ type: 'assign-character', character: character.id, member: member || null })}
    />
  );
}
