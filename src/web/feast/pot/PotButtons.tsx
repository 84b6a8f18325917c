import toque from 'virtual:icon/chef-toque';
import dice from 'virtual:icon/rolling-dices';
import type { ReactNode } from 'react';
import type { Pool } from '../../../feast/pool.ts';
import type { ButtonProps } from '../../kit/Button.tsx';
import { Button, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { potWords } from './pot.words.ts';
import { TypedRoll } from './TypedRoll.tsx';
import type { PotSteps } from './use-pot-steps.ts';

interface RollProps {
  readonly steps: PotSteps;
  readonly pool: Pool;
  /** Nothing is on the fire yet. */
  readonly first?: boolean;
  readonly disabled?: boolean;
}

export function RollThePot({ steps, pool, first, disabled }: RollProps): ReactNode {
  const words = useWords(potWords);
  const { ownDice } = useFeast().view;
  if (ownDice) return <TypedRoll pool={pool} step={steps.step} onRoll={steps.roll} />;
  return (
    <div className="feast-pair">
      <Button data-next variant="primary" icon={dice} disabled={disabled} onClick={() => steps.roll()}>
        {first ? words.roll : words.rollAgain}
      </Button>
      <CookForUs disabled={disabled} onClick={async () => steps.setAuto(!first || (await steps.roll()))} />
    </div>
  );
}

/** Playing best is advice, so it goes when the advice does. */
export function CookForUs(button: Pick<ButtonProps, 'onClick' | 'disabled'>): ReactNode {
  const words = useWords(potWords);
  const { ownDice, advice } = useFeast().view;
  if (!advice || ownDice) return null;
  return (
    <Button icon={toque} {...button}>
      {words.auto}
    </Button>
  );
}
