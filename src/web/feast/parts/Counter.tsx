import type { ReactNode } from 'react';
import type { GaugeProps } from '../../kit/Gauge.tsx';
import { Gauge, IconButton, SIGNS, useTaps } from '../../kit/index.ts';

export interface CounterProps extends GaugeProps {
  /** Whose it is, for the buttons' names. */
  readonly owner?: string;
  /** Without it the counter is only shown. */
  readonly onStep?: (by: number, to: number) => unknown;
}

export function Counter({ owner, onStep, ...gauge }: CounterProps): ReactNode {
  const name = owner ? `${owner}, ${gauge.label}` : gauge.label;
  const [value, moveTo] = useTaps(gauge.value, (to, by) => onStep?.(by, to));
  return (
    <div className="feast-counter">
      <Gauge {...gauge} value={value} />
      {onStep && (
        <>
          <IconButton
            icon={SIGNS.minus}
            label={`${name} −1`}
            counts
            disabled={value <= 0}
            onClick={() => moveTo(value - 1)}
          />
          <IconButton
            icon={SIGNS.plus}
            label={`${name} +1`}
            counts
            disabled={value >= gauge.max}
            onClick={() => moveTo(value + 1)}
          />
        </>
      )}
    </div>
  );
}
