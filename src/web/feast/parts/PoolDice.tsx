import type { ReactNode } from 'react';
import { countOf, DIE_SIZES, type Pool } from '../../../feast/model/pool.ts';
import { Die } from '../../kit/index.ts';
import { toneOfDie } from './flavor-looks.ts';
import './flavors.css';

/** A profile: each size of die once, with its count. */
export function PoolDice({ pool, size = 36 }: { readonly pool: Pool; readonly size?: number }): ReactNode {
  return (
    <span className="pool-dice">
      {DIE_SIZES.filter((sides) => countOf(pool, sides) > 0).map((sides) => (
        <span key={sides} className="number">
          {countOf(pool, sides)}×<Die sides={sides} tone={toneOfDie(sides)} size={size} />
        </span>
      ))}
    </span>
  );
}
