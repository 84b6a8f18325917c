import hourglass from 'virtual:icon/hourglass';
import type { ReactNode } from 'react';
import { wordSheet } from '../../../text/wastes/orders.ts';
import { MOVES, type Tactics } from '../../../wastes/orders.ts';
import { Button, Card, Chips, Form, RuleLink, SheetButton, Switch, useDraft, useWords } from '../../kit/index.ts';
import { FateField } from '../orders/FateField.tsx';
import { SheetEditor } from '../orders/SheetEditor.tsx';
import { useForecast } from '../orders/use-forecast.ts';
import { MOVE_ICONS } from '../parts/icons.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { wandererWords } from './wanderer.words.ts';

type FormProps = Mine & { readonly onDone: () => void };

function StandingSheet({ me, onDone }: FormProps): ReactNode {
  const common = useWords(wastesWords);
  const { send } = useWastes();
  const wanderer = me.person.id;
  const [sheet, setSheet, clear] = useDraft(`standing:${wanderer}`, me.person.standing.sheet);
  const { forecast } = useForecast(wanderer, sheet);
  const save = async (): Promise<void> => {
    if (!(await send({ type: 'set-standing', wanderer, sheet }))) return;
    clear();
    onDone();
  };
  return (
    <>
      <SheetEditor me={me} sheet={sheet} onChange={setSheet} phases={forecast?.fire} />
      <Button variant="primary" wide onClick={save}>
        {common.save}
      </Button>
    </>
  );
}

function StandingTactics({ me, onDone }: FormProps): ReactNode {
  const words = useWords(wandererWords);
  const common = useWords(wastesWords);
  const { names, send } = useWastes();
  const { id: wanderer, standing } = me.person;
  const [{ tactics, fate }, setForm, clear] = useDraft(`tactics:${wanderer}`, {
    tactics: standing.tactics,
    fate: standing.fate,
  });
  const change = (part: Partial<Tactics>): void => setForm({ tactics: { ...tactics, ...part }, fate });
  const save = async (): Promise<void> => {
    if (!(await send({ type: 'set-standing', wanderer, tactics, fate }))) return;
    clear();
    onDone();
  };
  return (
    <Form onSubmit={save}>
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
          onChange={(text) => setForm({ tactics, fate: { ...fate, [use]: text } })}
        />
      ))}
      <Button type="submit" variant="primary" wide>
        {common.save}
      </Button>
    </Form>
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
