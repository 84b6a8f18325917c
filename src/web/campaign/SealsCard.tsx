import waxSeal from 'virtual:icon/wax-seal';
import type { ReactNode } from 'react';
import { AUDIENCE_KINDS, kindOfAudience } from '../../dice/dice.ts';
import { Card, useWords } from '../kit/index.ts';
import { campaignWords } from './campaign.words.ts';
import { useCampaign } from './context.ts';

/** The hashes of this day's or rest's secrets, folded away until someone wants to note them. */
export function SealsCard(): ReactNode {
  const words = useWords(campaignWords);
  const { seals } = useCampaign().dice;
  return (
    <Card title={words.seals} icon={waxSeal}>
      <p className="muted small">{words.sealsHint}</p>
      {AUDIENCE_KINDS.map((kind) => {
        const hashes = seals.filter(({ audience }) => kindOfAudience(audience) === kind);
        if (hashes.length === 0) return null;
        return (
          <details key={kind}>
            <summary>{words.sealOf[kind]}</summary>
            <div className="stack-tight small muted">
              {hashes.map(({ commitment }) => (
                <code key={commitment}>{commitment}</code>
              ))}
            </div>
          </details>
        );
      })}
    </Card>
  );
}
