import type { ReactNode } from 'react';
import './flavors.css';

export interface NumberBoxProps {
  readonly label: string;
  /** As typed: digits, or nothing yet. */
  readonly value: string;
  /** Only tells when the number is complete. One that is too large is for the rules to refuse. */
  readonly max: number;
  /** Where the keyboard goes first. */
  readonly first?: boolean;
  readonly onChange: (digits: string) => void;
}

/** One of a row of small numbers that are typed in a run: when no further digit could belong, the next is wanted. */
export function NumberBox({ label, value, max, first, onChange }: NumberBoxProps): ReactNode {
  const digitsIn = (input: HTMLInputElement): string => input.value.replace(/\D/g, '').slice(0, String(max).length + 1);
  const moveOn = (input: HTMLInputElement): void => {
    const digits = digitsIn(input);
    const stops = [...(input.form?.querySelectorAll<HTMLElement>('.feast-number-box, [type=submit]') ?? [])];
    if (digits === '0' || Number(digits) * 10 > max) stops[stops.indexOf(input) + 1]?.focus();
  };
  return (
    <input
      className="feast-number-box"
      aria-label={label}
      data-next={first || undefined}
      inputMode="numeric"
      autoComplete="off"
      required
      value={value}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onChange(digitsIn(target))}
      onInput={({ currentTarget }) => moveOn(currentTarget)}
    />
  );
}
