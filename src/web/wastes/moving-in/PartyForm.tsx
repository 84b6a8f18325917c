import './moving-in.css';
import sunrise from 'virtual:icon/sunrise';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { type Answers, hasShelter, movingInOf, verdictOn } from '../../../formats/party/moving-in.ts';
import { readParty } from '../../../formats/party/read.ts';
import type { Party } from '../../../formats/party/types.ts';
import { formatPoint, Names } from '../../../text/wastes/names.ts';
import { keyOf, type Point } from '../../../wastes/model/grid.ts';
import type { MovingIn } from '../../../wastes/model/setup.ts';
import type { Pack } from '../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { Card, DraftForm, newId, Stepper, Switch, useFormDraft, useLanguage, useWords } from '../../kit/index.ts';
import { type ColumnAnswers, ColumnQuestions, openColumns } from './ColumnQuestions.tsx';
import { movingInWords } from './moving-in.words.ts';
import { PartyPreview } from './PartyPreview.tsx';
import { TableSource } from './TableSource.tsx';
import { ThingQuestions } from './ThingQuestions.tsx';

interface Typed extends Answers {
  readonly text: string;
  readonly columns: ColumnAnswers;
  readonly located: Readonly<Record<string, Point>>;
}

const NOTHING_TYPED: Typed = { text: '', things: {}, shelters: {}, columns: {}, located: {} };
const FARTHEST = 999;

interface WhenAndWhereProps {
  readonly party: Party;
  readonly typed: Typed;
  readonly change: (part: Partial<Typed>) => void;
}

function WhenAndWhere({ party, typed, change }: WhenAndWhereProps): ReactNode {
  const words = useWords(movingInWords);
  const locate = (name: string, at: Point): void => change({ located: { ...typed.located, [name]: at } });
  const range = { min: -FARTHEST, max: FARTHEST };
  return (
    <Card title={words.where} icon={sunrise}>
      <Stepper
        label={words.day}
        min={1}
        max={LIMITS.firstDay}
        value={typed.day ?? party.day ?? 1}
        onChange={(day) => change({ day })}
      />
      {party.unlocated.map(({ name, at: [x, y] }) => (
        <div key={name} className="stack-tight">
          <p className="small">{words.unlocated(name)}</p>
          <Stepper label={words.east(name)} {...range} value={x} onChange={(east) => locate(name, [east, y])} />
          <Stepper label={words.north(name)} {...range} value={y} onChange={(north) => locate(name, [x, north])} />
        </div>
      ))}
      {party.places.map((place) => (
        <Switch
          key={keyOf(place.at)}
          label={words.shelterAt(`${place.name ?? ''} ${formatPoint(place.at)}`.trim())}
          value={hasShelter(place, typed)}
          onChange={(on) => change({ shelters: { ...typed.shelters, [keyOf(place.at)]: on } })}
        />
      ))}
    </Card>
  );
}

export interface PartyFormProps {
  readonly pack: Pack;
  /** Resolves to whether the party has moved in. */
  readonly onSubmit: (party: MovingIn) => Promise<boolean>;
  /** Shown while there is no party to preview. */
  readonly hint?: ReactNode;
  /** More fields, shown once there is one. */
  readonly children?: ReactNode;
}

/** Reads a Guide's table in the browser, asks about what is doubtful, and sends nothing until all of it has been seen. */
export function PartyForm({ pack, onSubmit, hint, children }: PartyFormProps): ReactNode {
  const words = useWords(movingInWords);
  const language = useLanguage();
  const names = useMemo(() => new Names(language, pack), [language, pack]);
  const draft = useFormDraft('moving-in', NOTHING_TYPED);
  const { value: typed, change } = draft;
  const { text, columns, located } = useDeferredValue(typed);
  const read = useMemo(() => {
    const chosen = Object.entries(columns).filter(([, kind]) => kind !== 'note');
    const choices = new Map(chosen.map(([header, kind]) => [header, kind === 'skip' ? null : kind]));
    // A row typed by hand may stop short without being a file that was cut off.
    return text.trim() === '' ? undefined : readParty(`${text}\n`, pack, { choices, located });
  }, [text, columns, located, pack]);
  const party = read?.ok ? read.value : undefined;
  const open = party
    ? party.strangeThings.filter((thing) => !verdictOn(thing, typed)).length + openColumns(party, typed.columns).length
    : 0;
  const save = async (): Promise<boolean> => {
    const movingIn = party && movingInOf(party, typed, () => `own-${newId()}`);
    return movingIn !== undefined && onSubmit(movingIn);
  };
  return (
    <div className="moving-in">
      <DraftForm
        draft={draft}
        submit={open > 0 ? words.unanswered(open) : party ? words.moveIn(typed.day ?? party.day ?? 1) : words.bring}
        disabled={!party || open > 0}
        onSave={save}
      >
        <TableSource
          pack={pack}
          text={typed.text}
          refusal={read?.ok === false ? read.refusal : undefined}
          onType={(edited) => (edited === '' ? draft.discard() : change({ text: edited }))}
          onOpen={(opened, day) => draft.set({ ...NOTHING_TYPED, text: opened, day })}
        />
        {!party && hint}
        {party && (
          <ThingQuestions
            things={party.strangeThings}
            answers={typed}
            names={names}
            onAnswer={(verdicts) => change({ things: { ...typed.things, ...verdicts } })}
          />
        )}
        <ColumnQuestions
          {...{ party, names }}
          answers={typed.columns}
          onAnswer={(answers) => change({ columns: { ...typed.columns, ...answers } })}
        />
        {party && (
          <>
            <PartyPreview {...{ party, names }} answers={typed} />
            <WhenAndWhere {...{ party, typed, change }} />
            {children}
          </>
        )}
      </DraftForm>
    </div>
  );
}
