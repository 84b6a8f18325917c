import type { ReactNode } from 'react';
import { wordActionRule } from '../../../../../text/wastes/rules/action-text.ts';
import { type ActionDef, type ActionResult, EFFORTS } from '../../../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../../../wastes/ruleset/schema/limits.ts';
import { Chips, Switch, TextField, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { type Editing, labelled } from '../../fields/options.ts';
import { ItemTally } from '../../fields/Tally.tsx';
import { TextBox } from '../../fields/TextBox.tsx';
import { OutcomeFields } from '../../stories/OutcomeFields.tsx';
import { MakeButton } from '../../workshop/MakeButton.tsx';
import { ChanceField } from './ChanceField.tsx';
import { Clauses } from './Clauses.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { tidyResult } from './entries.ts';
import { fieldWords } from './fields.words.ts';

type Row = NonNullable<ActionDef['roll']>[number];

/** For a new row: an even Chance first, then the best face, then whichever is left. */
const FACES = [4, 6, 5, 3, 2, 1];

/** What an Action of the Guide's own needs, costs and brings. */
function WorkFields({ value, onChange }: Editing<ActionDef>): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const change = (part: Partial<ActionDef>): void => onChange({ ...value, ...part });
  const { name, effort, roll = [], outcome } = value;
  const worded = (part: Partial<ActionDef>): string => wordActionRule({ name, effort, ...part }, names).at(-1) ?? '';
  const from = FACES.find((face) => roll.every((row) => row.from !== face)) ?? 1;
  const rolled = roll.length > 0;
  return (
    <>
      <ConditionFields label={words.addCondition} value={value.needs} onChange={(needs) => change({ needs })} />
      <ItemTally label={words.spend} value={value.spend} onChange={(spend) => change({ spend })} />
      <div className="row">
        <MakeButton kind="item" />
      </div>
      {(value.ruling || !(rolled || outcome)) && (
        <Switch
          label={words.ruling}
          hint={words.rulingHint}
          value={!!value.ruling}
          onChange={(on) => change({ ruling: on || undefined })}
        />
      )}
      {!value.ruling && (
        <>
          <Clauses<Row>
            label={words.roll}
            hint={words.rollHint}
            value={roll}
            onChange={(rows) => change({ roll: rows })}
            sentence={(row) => worded({ roll: [{ ...row, outcome: tidyResult(row.outcome) }] })}
            blanks={{ [words.addRow]: { from, outcome: { gain: {} } } }}
            most={FACES.length}
          >
            {(row, set) => (
              <>
                <ChanceField label={words.chance} value={row.from} onChange={(face = 1) => set({ from: face })} />
                <OutcomeFields bare label={words.result} value={row.outcome} onChange={(to) => set({ outcome: to })} />
              </>
            )}
          </Clauses>
          <Clauses<ActionResult>
            label={rolled ? words.otherwise : words.noRoll}
            value={outcome && [outcome]}
            onChange={([only]) => change({ outcome: only })}
            sentence={(result) => worded({ roll, outcome: tidyResult(result) })}
            blanks={{ [words.addOutcome]: {} }}
            most={1}
          >
            {(result, set) => <OutcomeFields bare label={words.result} value={result} onChange={set} />}
          </Clauses>
        </>
      )}
      <Switch label={words.settlers} value={!!value.settlers} onChange={(settlers) => change({ settlers })} />
    </>
  );
}

export function ActionFields({ id, value, onChange }: Editing<ActionDef> & { readonly id: string }): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const change = (part: Partial<ActionDef>): void => onChange({ ...value, ...part });
  return (
    <>
      <TextBox line required label={words.name} value={value.name} onChange={(name) => change({ name })} />
      <Chips
        label={words.effort}
        options={labelled(EFFORTS, names.terms.efforts)}
        value={value.effort}
        onChange={(effort) => change({ effort })}
      />
      <TextField
        label={words.otherWords}
        hint={words.otherWordsHint}
        maxLength={LIMITS.prose}
        value={value.words?.join(', ') ?? ''}
        onChange={(text) => change({ words: [text] })}
      />
      {names.ruleset.actions.known(id)?.builtIn ? (
        <p className="muted small">{words.builtIn}</p>
      ) : (
        <WorkFields value={value} onChange={onChange} />
      )}
      <TextBox label={words.description} value={value.text} onChange={(text) => change({ text })} />
    </>
  );
}
