import { type ReactNode, useId } from 'react';
import { classes } from './classes.ts';
import type { FieldProps, Option } from './fields.tsx';
import { Icon } from './Icon.tsx';

interface GroupProps<Value extends string | number>
  extends Pick<FieldProps<Value>, 'label' | 'hideLabel' | 'hint' | 'disabled'> {
  readonly options: readonly Option<Value>[];
  /** Large tiles, with room for each option's hint. */
  readonly cards?: boolean;
}

interface Picking<Value> {
  readonly type: 'radio' | 'checkbox';
  readonly picked: readonly (Value | undefined)[];
  readonly onPick: (value: Value) => void;
}

function ChipGroup<Value extends string | number>({
  label,
  hideLabel,
  hint,
  disabled,
  options,
  cards,
  type,
  picked,
  onPick,
}: GroupProps<Value> & Picking<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field" disabled={disabled}>
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      <div className={classes('chips', cards && 'chips-cards')}>
        {options.map((option) => (
          <label key={option.value} className="chip">
            {option.icon && <Icon of={option.icon} />}
            <span>
              {option.label}
              {option.hint && <span className="field-hint">{option.hint}</span>}
            </span>
            <input
              type={type}
              name={name}
              checked={picked.includes(option.value)}
              disabled={option.disabled}
              onChange={() => onPick(option.value)}
            />
          </label>
        ))}
      </div>
      {hint && <p className="field-hint">{hint}</p>}
    </fieldset>
  );
}

/** One of a few. */
export function Chips<Value extends string | number>({
  value,
  onChange,
  ...group
}: GroupProps<Value> & { readonly value: Value | undefined; readonly onChange: (value: Value) => void }): ReactNode {
  return <ChipGroup {...group} type="radio" picked={[value]} onPick={onChange} />;
}

/** Any of a few. */
export function MultiChips<Value extends string | number>({
  value,
  onChange,
  ...group
}: GroupProps<Value> & { readonly value: readonly Value[]; readonly onChange: (value: Value[]) => void }): ReactNode {
  const toggle = (one: Value): void =>
    onChange(value.includes(one) ? value.filter((each) => each !== one) : [...value, one]);
  return <ChipGroup {...group} type="checkbox" picked={value} onPick={toggle} />;
}
