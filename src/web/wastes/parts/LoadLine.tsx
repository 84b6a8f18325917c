import type { ReactNode } from 'react';
import { wordLoad } from '../../../text/wastes/load.ts';
import { RuleLink, useLanguage } from '../../kit/index.ts';
import type { Mine } from '../use-wastes.ts';

export function LoadLine({ me: { load } }: Mine): ReactNode {
  return (
    <p className={load.stage === 0 ? 'muted small' : `small toned tone-${load.stage === 1 ? 'warn' : 'bad'}`}>
      {wordLoad(load, useLanguage())} <RuleLink rule="W7.7" />
    </p>
  );
}
