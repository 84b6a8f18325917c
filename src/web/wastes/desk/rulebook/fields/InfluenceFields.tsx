import type { ReactNode } from 'react';
import { type Influence, MOST_STAGES, type StateId, SUPPLIES } from '../../../../../wastes/ruleset/index.ts';
import { Chips, MultiChips, Select, Stepper, useWords } from '../../../../kit/index.ts';
import { useWastes } from '../../../use-wastes.ts';
import { labelled } from '../../fields/options.ts';
import { TextBox } from '../../fields/TextBox.tsx';
import { ChanceField } from './ChanceField.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { fieldWords } from './fields.words.ts';
import { ruleOptions } from './rule-options.ts';

const MOMENTS = ['dusk', 'action', 'leg', ...SUPPLIES, 'recovery'] as const;

export interface InfluenceFieldsProps {
  /** The State under which it is written. */
  readonly owner: StateId;
  readonly value: Influence;
  readonly change: (part: Partial<Influence>) => void;
}

export function InfluenceFields({ owner, value, change }: InfluenceFieldsProps): ReactNode {
  const words = useWords(fieldWords);
  const { names } = useWastes();
  const [way, size] = [value.by < 0 ? -1 : 1, Math.abs(value.by)];
  // The report's stock words for a cause no longer fit once the cause is another.
  const recast = (part: Partial<Influence>): void => change({ ...part, cause: undefined });
  const setMoment = (moment: (typeof MOMENTS)[number]): void => {
    const of = SUPPLIES.find((supply) => supply === moment);
    recast({ on: of ? 'consume' : (moment as Influence['on']), of, actions: undefined });
  };
  return (
    <>
      <Select
        label={words.moment}
        options={labelled(MOMENTS, words.moments)}
        value={value.on === 'consume' ? (value.of ?? 'water') : value.on}
        onChange={setMoment}
      />
      {value.on === 'action' && (
        <MultiChips
          label={words.forActions}
          options={ruleOptions('actions', names)}
          value={value.actions ?? []}
          onChange={(actions) => recast({ actions })}
        />
      )}
      <ConditionFields
        ofTheDay={value.on !== 'leg'}
        label={words.addCondition}
        value={value.when}
        onChange={(when) => recast({ when })}
      />
      <Stepper
        label={words.by}
        min={1}
        max={MOST_STAGES - 1}
        value={size}
        onChange={(by) => change({ by: by * way })}
      />
      <Select
        label={words.whichState}
        options={ruleOptions('states', names)}
        value={value.state ?? owner}
        onChange={(state) => recast({ state: state === owner ? undefined : state })}
      />
      <TextBox
        line
        label={words.cause}
        hint={words.causeHint}
        value={value.text}
        onChange={(text) => change({ text })}
      />
      <details>
        <summary>{words.finer}</summary>
        <div className="stack">
          <Chips
            label={words.way}
            options={[
              { value: 1, label: words.rises },
              { value: -1, label: words.falls },
            ]}
            value={way}
            onChange={(to) => recast({ by: size * to })}
          />
          <ChanceField
            label={words.chance}
            none={words.always}
            value={value.chance}
            onChange={(chance) => recast({ chance })}
          />
          <Stepper
            label={words.every}
            hint={words.everyHint}
            min={1}
            max={99}
            value={value.every ?? 1}
            onChange={(every) => change({ every: every > 1 ? every : undefined })}
          />
          <Stepper
            label={words.most}
            hint={words.mostHint}
            max={MOST_STAGES}
            value={value.most ?? 0}
            onChange={(most) => change({ most: most || undefined })}
          />
        </div>
      </details>
    </>
  );
}
