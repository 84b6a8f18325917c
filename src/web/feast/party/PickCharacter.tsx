import friends from 'virtual:icon/three-friends';
import type { ReactNode } from 'react';
import type { SheetChanges } from '../../../feast/model/character.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { Button, Card, DiscardButton, Form, GenderChips, TextField, useFormDraft, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { newSheet } from './new-sheet.ts';
import { partyWords } from './party.words.ts';

/** A player's first step: take a character who is waiting, or name one. The numbers can wait. */
export function PickCharacter(): ReactNode {
  const words = useWords(partyWords);
  const { view, send } = useFeast();
  const draft = useFormDraft<SheetChanges>('own-character', {});
  const sheet = newSheet(draft.value);
  const free = view.characters.filter(({ player }) => player === null);
  const noneWaits = free.length === 0;
  return (
    <Card title={words.whoAreYou} icon={friends} tone="ember" className="feast-newcomer">
      {free.map(({ id, name }) => (
        <Button key={id} wide onClick={() => send({ type: 'claim-character', character: id })}>
          {words.claim(name)}
        </Button>
      ))}
      <Form onSubmit={async () => (await send({ type: 'add-character', sheet })) && draft.discard()}>
        <TextField
          label={noneWaits ? words.ownName : words.orOwnName}
          value={sheet.name}
          required
          autoFocus={noneWaits}
          enterKeyHint="go"
          maxLength={LIMITS.name}
          onChange={(name) => draft.change({ name })}
        />
        {(noneWaits || sheet.name) && (
          <>
            <GenderChips value={sheet.gender} onChange={(gender) => draft.change({ gender })} />
            <div className="form-foot">
              <Button type="submit" variant="primary" wide>
                {words.sitDown}
              </Button>
              <DiscardButton draft={draft} />
            </div>
            <p className="muted small">{view.ownSheets ? words.limitLater : words.numbersLater}</p>
          </>
        )}
      </Form>
    </Card>
  );
}
