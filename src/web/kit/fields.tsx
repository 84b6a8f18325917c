import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import { SIGNS } from './Icon.tsx';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';
import { useTaps } from './taps.ts';

export interface FieldProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

export interface Option<Value extends string | number> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: string;
  readonly hint?: ReactNode;
  readonly disabled?: boolean;
}

interface Wiring {
  readonly id: string;
  readonly className: string;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': boolean;
}

type Native<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'value' | 'onChange'>;
type Labelling = Pick<FieldProps<unknown>, 'label' | 'hideLabel' | 'hint' | 'error'>;

function Field({
  label,
  hideLabel,
  hint,
  error,
  control,
}: Labelling & { readonly control: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {control({
        id,
        className: 'input',
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': !!error,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'field-hint'} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  onChange,
  ...rest
}: FieldProps<string> & Native<'input'>): ReactNode {
  return (
    <Field
      {...{ label, hideLabel, hint, error }}
      control={(wiring) => (
        <input autoComplete="off" {...wiring} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    />
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  onChange,
  ...rest
}: FieldProps<string> & Native<'textarea'>): ReactNode {
  return (
    <Field
      {...{ label, hideLabel, hint, error }}
      control={(wiring) => <textarea {...wiring} {...rest} onChange={(event) => onChange(event.target.value)} />}
    />
  );
}

export function Select<Value extends string | number>({
  value,
  onChange,
  options,
  disabled,
  ...labelling
}: FieldProps<Value> & { readonly options: readonly Option<Value>[] }): ReactNode {
  const choose = (text: string): void => {
    const option = options.find((each) => String(each.value) === text);
    if (option) onChange(option.value);
  };
  return (
    <Field
      {...labelling}
      control={(wiring) => (
        <select {...wiring} value={value} disabled={disabled} onChange={(event) => choose(event.target.value)}>
          {!options.some((option) => option.value === value) && <option value={value}>—</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export interface StepperProps extends Omit<FieldProps<number>, 'error'> {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

export function Stepper({
  label,
  hideLabel,
  hint,
  value: saved,
  onChange,
  min = 0,
  max = 999,
  step = 1,
  disabled,
}: StepperProps): ReactNode {
  const words = useWords(kitWords);
  const id = useId();
  const [value, moveTo] = useTaps(saved, (to) => onChange(to));
  // Half-typed text, such as "" or "-", stays in the box without becoming the value.
  const [typed, setTyped] = useState<string>();
  const settle = (next: number): void => moveTo(Math.min(max, Math.max(min, Number(next.toFixed(4)))));
  const type = (text: string): void => {
    setTyped(text);
    if (text !== '') settle(Number.isInteger(step) ? Math.round(Number(text)) : Number(text));
  };
  return (
    <div className="field stepper-field">
      <div className={classes('grow', hideLabel && 'visually-hidden')}>
        <label htmlFor={id} className="field-label">
          {label}
        </label>
        {hint && <p className="field-hint">{hint}</p>}
      </div>
      <div className="stepper">
        <IconButton
          icon={SIGNS.minus}
          label={words.less(label)}
          counts
          tabIndex={-1}
          disabled={disabled || value <= min}
          onClick={() => settle(value - step)}
        />
        <input
          id={id}
          type="number"
          {...{ min, max, step, disabled }}
          value={typed ?? value}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={() => setTyped(undefined)}
        />
        <IconButton
          icon={SIGNS.plus}
          label={words.more(label)}
          counts
          tabIndex={-1}
          disabled={disabled || value >= max}
          onClick={() => settle(value + step)}
        />
      </div>
    </div>
  );
}

export function Switch({
  label,
  hint,
  value,
  onChange,
  disabled,
}: Omit<FieldProps<boolean>, 'error' | 'hideLabel'>): ReactNode {
  return (
    <label className="switch">
      <span className="field-label">
        {label}
        {hint && <span className="field-hint">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={value}
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="switch-track" />
    </label>
  );
}

/** A stack of fields that Enter submits, and only once while `onSubmit` is pending. */
export function Form({
  onSubmit,
  children,
}: {
  readonly onSubmit: () => unknown;
  readonly children: ReactNode;
}): ReactNode {
  const pending = useRef(false);
  const [busy, setBusy] = useState(false);
  return (
    <form
      className="stack"
      aria-busy={busy}
      onSubmit={async (event) => {
        event.preventDefault();
        // React carries events out of a sheet's portal, up to any form that opened it.
        event.stopPropagation();
        if (pending.current) return;
        pending.current = true;
        setBusy(true);
        try {
          await onSubmit();
        } finally {
          pending.current = false;
          setBusy(false);
        }
      }}
    >
      {children}
    </form>
  );
}
