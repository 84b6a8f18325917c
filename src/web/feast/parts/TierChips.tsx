import type { ReactNode } from 'react';
import { MAX_TIER } from '../../../feast/model/numbers.ts';
import { Chips, useWords } from '../../kit/index.ts';
import { feastWords } from '../feast.words.ts';
import { useFeast } from '../use-feast.ts';

const BY_LEVEL = 0;
const TIERS = Array.from({ length: MAX_TIER }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));

/** F1.2. A table with its own sheets has no levels here to go by. */
export function TierChips(): ReactNode {
  const words = useWords(feastWords);
  const { view, send } = useFeast();
  const { ownSheets, tier, tierIsSet } = view;
  return (
    <Chips
      label={words.tier}
      hint={!ownSheets && words.tierIs(tier, tierIsSet)}
      value={tierIsSet || ownSheets ? tier : BY_LEVEL}
      options={ownSheets ? TIERS : [{ value: BY_LEVEL, label: words.byLevel }, ...TIERS]}
      onChange={(picked) => send({ type: 'correct-table', tier: picked === BY_LEVEL ? null : picked })}
    />
  );
}
