import type { ReactNode } from 'react';
import { EFFORTS, LEGS, type StageEffect, type StateId } from '../../../../../wastes/ruleset/index.ts';
import { Chips, MultiChips, Stepper, Switch, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { labelled } from '../../fields/options.ts';
import { fieldWords } from './fields.words.ts';
import { ruleOptions, stageOptions } from './rule-options.ts';

export interface EffectFieldsProps {
  readonly state: StateId;
  readonly value: StageEffect;
  readonly change: (part: Partial<StageEffect>) => void;
}

export function EffectFields({ state, value, change }: EffectFieldsProps): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const { bars = [], except = [], only = [], penalty = 0 } = value;
  // Sleep cannot be barred: it is what a barred Action becomes (W3.7).
  const actions = ruleOptions('actions', names).filter((action) => action.value !== 'sleep');
  const spared = actions.filter(
    ({ value: id }) => except.includes(id) || bars.includes(names.ruleset.actions.get(id)?.effort ?? ''),
  );
  return (
    <>
      <Chips
        label={words.fromStage}
        options={stageOptions(state, names).slice(1)}
        value={value.from}
        onChange={(from) => change({ from })}
      />
      <MultiChips<string>
        label={words.bars}
        options={[...labelled([...EFFORTS, ...LEGS], words.kinds), ...actions]}
        value={bars}
        onChange={(barred) => change({ bars: barred })}
      />
      {bars.length > 0 && spared.length > 0 && (
        <MultiChips
          label={words.except}
          options={spared}
          value={except}
          onChange={(open) => change({ except: open })}
        />
      )}
      <Stepper
        label={words.penalty}
        hint={words.penaltyHint(names.pack.rules.maxPenalty)}
        min={-6}
        max={6}
        value={penalty}
        onChange={(by) => change({ penalty: by })}
      />
      {penalty !== 0 && (
        <MultiChips
          label={words.only}
          hint={words.onlyHint}
          options={actions}
          value={only}
          onChange={(ids) => change({ only: ids })}
        />
      )}
      <Switch label={words.deathDie} value={!!value.deathDie} onChange={(deathDie) => change({ deathDie })} />
      <Switch label={words.tellGuide} value={!!value.tellGuide} onChange={(tellGuide) => change({ tellGuide })} />
    </>
  );
}
