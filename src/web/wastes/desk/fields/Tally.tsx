import type { ReactNode } from 'react';
import type { StateId } from '../../../../wastes/ruleset/index.ts';
import { type Option, Select, Stepper } from '../../../kit/index.ts';
import { useWastes } from '../../use-wastes.ts';
import { type Editing, optionsOf } from './options.ts';

interface Labelled {
  readonly label: string;
}

interface TallyProps<Key extends string> extends Labelled, Editing<Record<Key, number>> {
  readonly options: readonly Option<Key>[];
  readonly min?: number;
  readonly max: number;
}

/** So many each of a few things: a list to add from, and a stepper for each. One brought to 0 is left out of the value. */
function Tally<Key extends string>({ label, options, value, onChange, min = 0, max }: TallyProps<Key>): ReactNode {
  const set = (key: Key, count: number): void => {
    const { [key]: _before, ...others } = value;
    onChange((count === 0 && min === 0 ? others : { ...value, [key]: count }) as typeof value);
  };
  return (
    <div className="stack-tight">
      <Select<Key | ''>
        label={label}
        value=""
        onChange={(key) => key && set(key, 1)}
        options={options.filter((option) => value[option.value] === undefined)}
      />
      {options.map(
        ({ value: key, label: name }) =>
          value[key] !== undefined && (
            <Stepper
              key={key}
              label={name}
              min={min}
              max={max}
              value={value[key]}
              onChange={(count) => set(key, count)}
            />
          ),
      )}
    </div>
  );
}

type Counts = Record<string, number>;

export function ItemTally({
  label,
  value = {},
  onChange,
}: Labelled & { readonly value: Counts | undefined; readonly onChange: (value: Counts) => void }): ReactNode {
  return (
    <Tally
      label={label}
      options={optionsOf('items', useWastes().names)}
      max={999}
      value={value}
      onChange={(counts) => onChange(counts as Counts)}
    />
  );
}

/** Its value has one creature for each foe. */
export function FoeTally({
  label,
  value,
  onChange,
  most,
}: Labelled & Editing<string[]> & { readonly most: number }): ReactNode {
  const counts = Object.fromEntries(value.map((id) => [id, value.filter((other) => other === id).length]));
  const change = (next: Partial<Counts>): void => {
    const foes = Object.entries(next).flatMap(([id, count]) => Array<string>(count ?? 0).fill(id));
    if (foes.length <= most) onChange(foes);
  };
  return (
    <Tally
      label={label}
      options={optionsOf('creatures', useWastes().names)}
      max={most}
      value={counts}
      onChange={change}
    />
  );
}

export function StateTally({
  signed,
  ...field
}: Labelled & Editing<Record<StateId, number>> & { readonly signed?: boolean }): ReactNode {
  const { names } = useWastes();
  const states = names.ruleset.states.all;
  const top = Math.max(0, ...states.map((state) => state.top));
  const options = states.map(({ id }) => ({ value: id, label: names.state(id) }));
  return <Tally {...field} options={options} min={signed ? -top : 0} max={top} />;
}
