import type { ReactNode } from 'react';
import type { GaugeProps } from '../../kit/Gauge.tsx';
import { Gauge, IconButton, SIGNS } from '../../kit/index.ts';

export interface CounterProps extends GaugeProps {
  /** Whose it is, for the buttons' names. */
  readonly owner?: string;
  /** Without it the counter is only shown. */
  readonly onStep?: (by: 1 | -1) => unknown;
}

export function Counter({ owner, onStep, ...gauge }: CounterProps): ReactNode {
  const name = owner ? `${owner}, ${gauge.label}` : gauge.label;
  return (
    <div className="feast-counter">
      <Gauge {...gauge} />
      {onStep && (
        <>
          <IconButton icon={SIGNS.minus} label={`${name} −1`} disabled={gauge.value <= 0} onClick={() => onStep(-1)} />
          <IconButton
            icon={SIGNS.plus}
            label={`${name} +1`}
            disabled={gauge.value >= gauge.max}
            onClick={() => onStep(1)}
          />
        </>
      )}
    </div>
  );
}
