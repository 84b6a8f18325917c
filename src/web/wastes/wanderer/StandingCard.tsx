import hourglass from 'virtual:icon/hourglass';
import type { ReactNode } from 'react';
import { wordSheet } from '../../../text/wastes/orders.ts';
import { MOVES, type Tactics } from '../../../wastes/model/orders.ts';
import { Card, Chips, DraftForm, RuleLink, SheetButton, Switch, useFormDraft, useWords } from '../../kit/index.ts';
import { useForecast } from '../forecast/use-forecast.ts';
import { FateField } from '../orders/FateField.tsx';
import { SheetEditor } from '../orders/SheetEditor.tsx';
import { MOVE_ICONS } from '../parts/icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { wandererWords } from './wanderer.words.ts';

type FormProps = Mine & { readonly onDone: () => void };

function StandingSheet({ me, onDone }: FormProps): ReactNode {
  const common = useWords(wastesWords);
  const { send } = useWastes();
  const wanderer = me.person.id;
  const draft = useFormDraft(`standing:${wanderer}`, me.person.standing.sheet);
  const { value: sheet, set: setSheet } = draft;
  const { forecast } = useForecast(wanderer, sheet);
  return (
    <DraftForm
      draft={draft}
      submit={common.save}
      onSave={() => send({ type: 'set-standing', wanderer, sheet })}
      onDone={onDone}
    >
      <SheetEditor me={me} sheet={sheet} onChange={setSheet} phases={forecast?.fire} />
    </DraftForm>
  );
}

function StandingTactics({ me, onDone }: FormProps): ReactNode {
  const words = useWords(wandererWords);
  const common = useWords(wastesWords);
  const { view, names, send } = useWastes();
  const { id: wanderer, standing } = me.person;
  const draft = useFormDraft(`tactics:${wanderer}`, {
    tactics: standing.tactics,
    fate: standing.fate,
  });
  const { tactics, fate } = draft.value;
  const change = (part: Partial<Tactics>): void => draft.change({ tactics: { ...tactics, ...part } });
  const save = (): Promise<boolean> =>
    send({
      type: 'set-standing',
      wanderer,
      tactics: draft.changes.tactics && tactics,
      fate: draft.changes.fate && fate,
    });
  return (
    <DraftForm draft={draft} submit={common.save} onSave={save} onDone={onDone}>
      <Chips
        label={words.move}
        value={tactics.move}
        onChange={(move) => change({ move })}
        options={MOVES.map((value) => ({ value, label: names.terms.moves[value], icon: MOVE_ICONS[value] }))}
      />
      <Chips
        label={words.fleeAt}
        value={tactics.fleeAt ?? 0}
        onChange={(stage) => change({ fleeAt: stage || null })}
        options={[1, 2, 3, 4, 0].map((value) => ({ value, label: value ? `${value}` : words.never }))}
      />
      {view.settings.options.tricks === 'on' && (
        <Switch
          label={words.tricks}
          hint={words.tricksHint}
          value={!!tactics.tricks}
          onChange={(tricks) => change({ tricks })}
        />
      )}
      <Switch label={words.auto} hint={words.autoHint} value={tactics.auto} onChange={(auto) => change({ auto })} />
      <Switch label={words.join} value={tactics.join} onChange={(join) => change({ join })} />
      <Switch
        label={words.offers}
        hint={words.offersHint}
        value={tactics.offers === 'all'}
        onChange={(all) => change({ offers: all ? 'all' : 'grave' })}
      />
      <hr />
      {(['live', 'lighten', 'escape', 'rebirth'] as const).map((use) => (
        <FateField
          key={use}
          label={words.standingFate[use]}
          value={fate[use]}
          onChange={(text) => draft.change({ fate: { ...fate, [use]: text } })}
        />
      ))}
    </DraftForm>
  );
}

/** W3.8 and W8.6: what a wanderer does when their player says nothing. */
export function StandingCard({ me }: Mine): ReactNode {
  const words = useWords(wandererWords);
  const { names, send } = useWastes();
  const { id: wanderer, standing, absent } = me.person;
  return (
    <Card title={words.silent} icon={hourglass}>
      <p className="muted small">
        {words.silentHint} <RuleLink rule="W3.8" />
      </p>
      <p>{wordSheet(standing.sheet, names).join('. ')}.</p>
      <SheetButton label={words.standing}>{(close) => <StandingSheet me={me} onDone={close} />}</SheetButton>
      <SheetButton label={words.tactics}>{(close) => <StandingTactics me={me} onDone={close} />}</SheetButton>
      <Switch
        label={words.absent}
        hint={words.absentHint}
        value={absent}
        onChange={(away) => send({ type: 'set-absence', wanderer, absent: away })}
      />
    </Card>
  );
}
