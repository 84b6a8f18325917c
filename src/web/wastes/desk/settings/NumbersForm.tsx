import type { ReactNode } from 'react';
import type { House } from '../../../../wastes/model/campaign.ts';
import { RULE_OF_NUMBER, type RuleNumbers, rulesSchema } from '../../../../wastes/ruleset/index.ts';
import { useGameQuery } from '../../../campaign/index.ts';
import { ConfirmButton, Progress, RuleLink, Stepper, useFormDraft, useWords } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { wastesWords } from '../../wastes.words.ts';
import { type Closing, Sending } from '../fields/Sending.tsx';
import { numberWords } from './numbers.words.ts';

const NUMBERS = Object.keys(RULE_OF_NUMBER) as (keyof RuleNumbers)[];

/** The numbers of the rules that fill the original's lost chapters, by chapter. */
export function NumbersForm({ onDone }: Closing): ReactNode {
  const words = useWords(numberWords);
  const { save } = useWords(wastesWords);
  const { pack, send } = useWastes();
  const earlier = useGameQuery<House>('house').data?.rules;
  const draft = useFormDraft<RuleNumbers>('numbers', pack.rules);
  if (!earlier) return <Progress />;
  const rules = { ...earlier, ...draft.changes };
  return (
    <>
      <Sending
        command={Object.keys(draft.changes).length > 0 ? { type: 'set-numbers', rules } : null}
        submit={save}
        draft={draft}
        onDone={onDone}
      >
        <p className="muted small">{words.about}</p>
        {Object.entries(words.chapters).map(([chapter, title]) => (
          <details key={chapter}>
            <summary>{title}</summary>
            <div className="stack">
              {NUMBERS.filter((name) => RULE_OF_NUMBER[name].startsWith(`${chapter}.`)).map((name) => (
                <Stepper
                  key={name}
                  label={words.labels[name]}
                  hint={
                    <>
                      <RuleLink rule={RULE_OF_NUMBER[name]} /> {name in rules && words.changed}
                    </>
                  }
                  min={rulesSchema.shape[name].minValue ?? undefined}
                  max={rulesSchema.shape[name].maxValue ?? undefined}
                  value={draft.value[name]}
                  onChange={(value) => draft.change({ [name]: value })}
                />
              ))}
            </div>
          </details>
        ))}
      </Sending>
      {Object.keys(earlier).length > 0 && (
        <ConfirmButton
          label={words.reset}
          question={words.resetAsk}
          onConfirm={async () => (await send({ type: 'set-numbers', rules: {} })) && onDone()}
        />
      )}
    </>
  );
}
