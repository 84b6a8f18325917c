import dice from 'virtual:icon/rolling-dices';
import type { ReactNode } from 'react';
import type { Expression } from '../../../dice/expression.ts';
import { expressionText } from '../../../text/dice/rolls.ts';
import type { WastesEvent } from '../../../wastes/model/events.ts';
import { useJournal } from '../../campaign/index.ts';
import { Button, Form, SheetButton, Switch, TextField, useDraft, useFormDraft, useWords } from '../../kit/index.ts';
import { ReportLines, rowsOf } from '../report/ReportLines.tsx';
import { useWastes } from '../use-wastes.ts';
import { rollWords } from './roll.words.ts';

const USUAL: readonly Expression[] = [
  ...[2, 3, 4, 5, 6].map((least): Expression => ({ kind: 'chance', thresholds: [least] })),
  ...[1, 2].map((count): Expression => ({ kind: 'sum', terms: [{ sign: 1, count, sides: 6, text: '' }] })),
  { kind: 'battle' },
  { kind: 'death' },
];

function LatestRoll(): ReactNode {
  const words = useWords(rollWords);
  const { view, names } = useWastes();
  const { entries, seals } = useJournal<WastesEvent>({ chapter: view.desk?.draftDay ?? view.day });
  const rolled = entries.filter(({ event }) => event.type === 'rolled');
  const rows = rowsOf(rolled, names, false).slice(-1);
  return (
    <section aria-label={words.latest} aria-live="polite">
      {rows.length > 0 && <ReportLines rows={rows} seals={seals} />}
    </section>
  );
}

function RollForm(): ReactNode {
  const words = useWords(rollWords);
  const { names, send } = useWastes();
  const [secret, setSecret] = useDraft('roll:secret', false);
  const { value: form, change } = useFormDraft('roll', { label: '', dice: '' });
  const roll = async (text: string): Promise<void> => {
    const label = form.label.trim();
    if (await send({ type: 'roll', dice: label ? `${text} #${label}` : text, secret })) change({ label: '' });
  };
  return (
    <>
      <Switch label={words.secret} hint={words.secretHint} value={secret} onChange={setSecret} />
      <TextField label={words.label} maxLength={120} value={form.label} onChange={(label) => change({ label })} />
      <fieldset className="field">
        <legend className="field-label">{words.usual}</legend>
        <div className="row">
          {USUAL.map((expression) => expressionText(expression, names.language)).map((text) => (
            <Button key={text} small onClick={() => roll(text)}>
              {text}
            </Button>
          ))}
        </div>
      </fieldset>
      <LatestRoll />
      <Form onSubmit={() => roll(form.dice)}>
        <TextField
          label={words.other}
          hint={words.otherHint}
          required
          maxLength={60}
          value={form.dice}
          onChange={(typed) => change({ dice: typed })}
        />
        <Button type="submit">{words.roll}</Button>
      </Form>
    </>
  );
}

/** W1.4. The sheet stays open, since one roll often calls for another. */
export function RollButton(): ReactNode {
  const words = useWords(rollWords);
  return (
    <SheetButton icon={dice} label={words.roll} title={words.title}>
      {() => <RollForm />}
    </SheetButton>
  );
}
