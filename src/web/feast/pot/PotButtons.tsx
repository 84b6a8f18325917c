import toque from 'virtual:icon/chef-toque';
import dice from 'virtual:icon/rolling-dices';
import type { ReactNode } from 'react';
import { type Pool, poolSize } from '../../../feast/model/pool.ts';
import type { Property } from '../../../feast/model/property.ts';
import type { ButtonProps } from '../../kit/Button.tsx';
import { Button, useWords } from '../../kit/index.ts';
import { useFeast } from '../use-feast.ts';
import { potWords } from './pot.words.ts';
import { TypedRating } from './TypedRating.tsx';
import { TypedRoll } from './TypedRoll.tsx';
import type { PotSteps } from './use-pot-steps.ts';

interface RollProps {
  readonly steps: PotSteps;
  readonly pool: Pool;
  readonly properties: readonly Property[];
  /** It has not been rolled yet. */
  readonly first?: boolean;
  readonly disabled?: boolean;
}

export function RollThePot({ steps, pool, properties, first, disabled }: RollProps): ReactNode {
  const words = useWords(potWords);
  const { ownDice } = useFeast().view;
  if (ownDice)
    return (
      <>
        {first && <TypedRating properties={properties} steps={steps} />}
        <TypedRoll pool={pool} step={steps.step} onRoll={steps.roll} />
      </>
    );
  return (
    <div className="feast-pair">
      <Button data-next variant="primary" icon={dice} disabled={disabled} onClick={() => steps.roll()}>
        {first ? words.roll : poolSize(pool) > 1 ? words.rollAgain : words.rollLast}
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
