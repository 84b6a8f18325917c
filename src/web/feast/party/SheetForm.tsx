import type { ReactNode } from 'react';
import {
  carryLimit,
  hopeLimit,
  MAX_HOPE,
  MAX_LEVEL,
  MAX_MOVES,
  MAX_TRACK,
  MAX_TRAIT,
  type Sheet,
  type SheetChanges,
  TRACKS,
  TRAITS,
  type Track,
  type TrackId,
} from '../../../feast/model/character.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { MAX_CARRY } from '../../../feast/model/numbers.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import {
  Button,
  DraftForm,
  type FormDraft,
  GenderChips,
  Heading,
  RuleLink,
  Stepper,
  Switch,
  TextField,
  useFormDraft,
  useWords,
} from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { partyWords } from './party.words.ts';

export interface SheetFormProps {
  readonly draftKey: string;
  /** The sheet as it stands now; nothing, for a new character. */
  readonly live?: SheetChanges;
  readonly sheetWith: (changes: SheetChanges) => Sheet;
  /** Gets only what was changed here, so that wounds marked elsewhere meanwhile are not written over. */
  readonly onSave: (changes: SheetChanges) => Promise<boolean>;
  readonly onDone: () => void;
}

export function SheetForm({ draftKey, live = {}, sheetWith, onSave, onDone }: SheetFormProps): ReactNode {
  const words = useWords(partyWords);
  const { ownSheets, numbers } = useFeast().view;
  const draft = useFormDraft(draftKey, live);
  const { changes, change } = draft;
  const sheet = sheetWith(changes);
  return (
    <DraftForm draft={draft} submit={words.save} onSave={() => onSave(changes)} onDone={onDone}>
      <TextField
        label={words.name}
        value={sheet.name}
        required
        maxLength={LIMITS.name}
        onChange={(name) => change({ name })}
      />
      <GenderChips value={sheet.gender} onChange={(gender) => change({ gender })} />
      {ownSheets ? (
        <>
          <Stepper
            label={words.carry}
            max={MAX_CARRY}
            value={carryLimit(sheet, numbers)}
            onChange={(carry) => change({ carry })}
          />
          <AwaySwitch sheet={sheet} draft={draft} />
        </>
      ) : (
        <WholeSheet sheet={sheet} draft={draft} />
      )}
    </DraftForm>
  );
}

interface PartProps {
  readonly sheet: Sheet;
  readonly draft: FormDraft<SheetChanges>;
}

function AwaySwitch({ sheet, draft }: PartProps): ReactNode {
  const words = useWords(partyWords);
  return (
    <Switch
      label={words.awayField}
      hint={words.awayHint}
      value={sheet.away}
      onChange={(away) => draft.change({ away })}
    />
  );
}

function WholeSheet({ sheet, draft }: PartProps): ReactNode {
  const words = useWords(partyWords);
  const terms = useWords(feastTerms);
  const { numbers } = useFeast().view;
  const { change } = draft;
  const changeTrack = (track: TrackId, part: Partial<Track>): void =>
    change({ [track]: { ...draft.value[track], ...part } });
  return (
    <>
      <Stepper
        label={words.levelField}
        value={sheet.level}
        min={1}
        max={MAX_LEVEL}
        onChange={(level) => change({ level })}
      />
      <Heading>{words.traits}</Heading>
      {TRAITS.map((trait) => (
        <Stepper
          key={trait}
          label={terms.traits[trait]}
          value={sheet.traits[trait]}
          min={-MAX_TRAIT}
          max={MAX_TRAIT}
          onChange={(value) => change({ traits: { ...draft.value.traits, [trait]: value } })}
        />
      ))}
      <p className="muted small">
        {words.carries(carryLimit(sheet, numbers))} <RuleLink rule={sheet.carry === null ? 'F3.2' : 'F9.2'} />
      </p>
      {sheet.carry !== null && (
        <Button small onClick={() => change({ carry: null })}>
          {words.carryByRule}
        </Button>
      )}
      <Heading>{words.maximums}</Heading>
      {TRACKS.map((track) => (
        <Stepper
          key={track}
          label={terms.tracks[track]}
          value={sheet[track].max}
          max={MAX_TRACK}
          onChange={(max) => changeTrack(track, { max })}
        />
      ))}
      <Stepper
        label={words.maxHope}
        hint={words.beforeScars}
        value={sheet.maxHope}
        max={MAX_HOPE}
        onChange={(maxHope) => change({ maxHope })}
      />
      <details open={draft.resumed}>
        <summary>{words.more}</summary>
        <div className="stack">
          {TRACKS.map((track) => (
            <Stepper
              key={track}
              label={words.marked(terms.tracks[track])}
              value={sheet[track].marked}
              max={sheet[track].max}
              onChange={(marked) => changeTrack(track, { marked })}
            />
          ))}
          <Stepper
            label={terms.tracks.hope}
            value={sheet.hope}
            max={hopeLimit(sheet)}
            onChange={(hope) => change({ hope })}
          />
          <Stepper label={words.scars} value={sheet.scars} max={MAX_HOPE} onChange={(scars) => change({ scars })} />
          <Stepper
            label={words.moves}
            value={sheet.moves}
            min={1}
            max={MAX_MOVES}
            onChange={(moves) => change({ moves })}
          />
          <Stepper
            label={words.longMoves}
            value={sheet.longMoves}
            max={MAX_MOVES}
            onChange={(longMoves) => change({ longMoves })}
          />
          <AwaySwitch sheet={sheet} draft={draft} />
        </div>
      </details>
    </>
  );
}
