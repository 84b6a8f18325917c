import { Fragment, type ReactNode } from 'react';
import type { StakeLine } from '../../../text/wastes/stakes.ts';
import { classes } from '../../kit/index.ts';

/** What may come of a choice, with gains and losses in their colours. */
export function StakeLines({ lines }: { readonly lines: readonly StakeLine[] }): ReactNode {
  return [...lines.entries()].map(([place, { label, parts }]) => (
    <span key={place} className="stake">
      {label && `${label}: `}
      {parts.map(({ text, tone }, index) => (
        <Fragment key={text}>
          {index > 0 && ', '}
          <span className={classes(tone !== 'plain' && `toned tone-${tone}`)}>{text}</span>
        </Fragment>
      ))}
    </span>
  ));
}
