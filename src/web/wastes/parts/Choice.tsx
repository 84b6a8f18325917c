import type { ReactNode } from 'react';
import { wordBar } from '../../../text/wastes/refusals.ts';
import type { Bar } from '../../../wastes/model/refusals.ts';
import { Button, classes } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';

export interface ChoiceProps {
  readonly title: string;
  readonly icon?: string;
  /** Why it cannot be done as matters stand. */
  readonly bar?: Bar;
  readonly disabled?: boolean;
  readonly current?: boolean;
  readonly onChoose: () => unknown;
  /** What it costs and risks. */
  readonly children?: ReactNode;
}

/** One of the things that a wanderer may do, as a large button. */
export function Choice({ title, icon, bar, disabled, current, onChoose, children }: ChoiceProps): ReactNode {
  const { names } = useWastes();
  return (
    <Button
      className={classes('choice', bar && 'choice-barred')}
      icon={icon}
      disabled={disabled}
      aria-current={current}
      onClick={onChoose}
    >
      <span className="choice-text">
        <span className="choice-title">{title}</span>
        {children && <span className="choice-notes">{children}</span>}
        {bar && <span className="choice-notes toned tone-warn">{wordBar(bar, names)}</span>}
      </span>
    </Button>
  );
}
