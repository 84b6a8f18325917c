import type { ReactNode } from 'react';
import type { StateId } from '../../../../../wastes/ruleset/index.ts';
import { Select, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import type { Editing } from '../../fields/options.ts';
import { fieldWords } from './fields.words.ts';
import { ruleOptions, stageOptions } from './rule-options.ts';

const ANY = -1;

/** A stage of each of a few States, picked by its name. Stage 0 is a pick like any other. */
export function StagePicks({
  label,
  value,
  onChange,
}: Editing<Record<StateId, number>> & { readonly label: string }): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const states = ruleOptions('states', names);
  const set = (state: StateId, stage: number): void => {
    const { [state]: _before, ...others } = value;
    onChange(stage === ANY ? others : { ...value, [state]: stage });
  };
  return (
    <div className="stack-tight">
      <Select
        label={label}
        value=""
        options={states.filter((state) => value[state.value] === undefined)}
        onChange={(state) => set(state, 1)}
      />
      {states.map(({ value: state, label: name }) => {
        const stage = value[state];
        const options = [...stageOptions(state, names), { value: ANY, label: words.anyStage }];
        return (
          stage !== undefined && (
            <Select key={state} label={name} value={stage} options={options} onChange={(to) => set(state, to)} />
          )
        );
      })}
    </div>
  );
}
