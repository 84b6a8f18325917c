import type { ReactNode } from 'react';
import type { FirePhase } from '../../../wastes/model/campaign.ts';
import type { Slot } from '../../../wastes/model/orders.ts';
import { Campfire, useWords } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';

export interface FireStripProps {
  readonly slots: readonly Slot[];
  /** One for each slot; past its end the fire is out. */
  readonly phases: readonly FirePhase[];
  readonly under?: (slot: Slot) => ReactNode;
}

/** A fire burning down, slot by slot. */
export function FireStrip({ slots, phases, under }: FireStripProps): ReactNode {
  const words = useWords(wastesWords);
  const { terms } = useWastes().names;
  return (
    <ol className="plain fire-strip">
      {slots.map((slot, index) => {
        const phase = phases[index] ?? 'out';
        return (
          <li key={slot}>
            <span className="eyebrow">{terms.hours[slot]}</span>
            <Campfire phase={phase} size={60} />
            <span className="small">{phase === 'out' ? words.noFire : terms.phases[phase]}</span>
            {under?.(slot)}
          </li>
        );
      })}
    </ol>
  );
}
