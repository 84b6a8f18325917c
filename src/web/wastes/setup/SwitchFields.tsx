import type { ReactNode } from 'react';
import { type Options, SWITCHES } from '../../../wastes/model/settings.ts';
import { Chips, useWords } from '../../kit/index.ts';
import { setupWords } from './setup.words.ts';

export interface SwitchFieldsProps {
  readonly value: Partial<Options>;
  /** Gets only the switch that changed. */
  readonly onChange: (options: Partial<Options>) => void;
}

/** The switches of the rules, each at its first value until it is set. */
export function SwitchFields({ value, onChange }: SwitchFieldsProps): ReactNode {
  const { options } = useWords(setupWords);
  return (Object.keys(SWITCHES) as (keyof Options)[]).map((name) => {
    const labels: Readonly<Record<string, string>> = options[name];
    return (
      <Chips
        key={name}
        cards
        label={options[name].label}
        value={value[name] ?? SWITCHES[name][0]}
        onChange={(chosen) => onChange({ [name]: chosen })}
        options={SWITCHES[name].map((each) => ({ value: each, label: labels[each] ?? each }))}
      />
    );
  });
}
