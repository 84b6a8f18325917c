import type { ReactNode } from 'react';
import { classes, type Tone } from './classes.ts';
import { Icon } from './Icon.tsx';
import { kitWords } from './kit.words.ts';
import { useWords } from './language.ts';

const MOST_CELLS = 12;

export interface GaugeProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** Where the value is heading: the cells between the two are hatched. */
  readonly next?: number;
  /** Shown and read out in place of the number. */
  readonly text?: string;
  readonly icon?: string;
  readonly tone?: Tone;
}

export function Gauge({ label, value, max, next = value, text, icon, tone = 'ember' }: GaugeProps): ReactNode {
  const words = useWords(kitWords);
  const heading = next === value ? '' : ` → ${next}`;
  const cells =
    max <= MOST_CELLS && [value, max].every(Number.isInteger)
      ? Array.from({ length: max }, (_, index) => index + 1)
      : [];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot be drawn as cells
    <span
      className={`gauge tone-${tone}`}
      role="meter"
      aria-label={label}
      aria-valuenow={Math.min(value, max)}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuetext={text ?? words.outOf(value, max) + heading}
    >
      <span className="gauge-head">
        {icon && <Icon of={icon} />}
        <span className="grow">{label}</span>
        <span className="number">{text ?? (heading ? value + heading : `${value}/${max}`)}</span>
      </span>
      <span className="gauge-track">
        {cells.map((cell) => (
          <span
            key={cell}
            className={classes(
              'gauge-cell',
              cell <= Math.min(value, next) ? 'gauge-full' : cell <= Math.max(value, next) && 'gauge-changing',
            )}
          />
        ))}
        {cells.length === 0 && (
          <span className="gauge-cell">
            <span className="gauge-fill" style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 0}%` }} />
          </span>
        )}
      </span>
    </span>
  );
}
