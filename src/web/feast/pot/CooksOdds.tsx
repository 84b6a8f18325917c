import type { ReactNode } from 'react';
import type { SeasonedPot } from '../../../feast/advice/outlook.ts';
import type { CookView } from '../../../feast/view-types.ts';
import { Chips, useWords } from '../../kit/index.ts';
import { PotOdds } from '../advice/PotOdds.tsx';
import { useFeast } from '../use-feast.ts';
import { useCooks, useGivenNeed } from './cooks.ts';
import { potWords } from './pot.words.ts';

const NEEDS = [0, 4, 8, 12, 16];

/** F9.2: one tap stands in for the sheets that Prival does not see. */
export function GivenNeed(): ReactNode {
  const words = useWords(potWords);
  const [need, setNeed] = useGivenNeed();
  const options = NEEDS.map((value) => ({ value, label: value > 0 ? String(value) : words.byRating }));
  return useFeast().view.ownSheets && <Chips label={words.need} options={options} value={need} onChange={setNeed} />;
}

export function CooksOdds({
  pot,
  cooks,
}: {
  readonly pot: SeasonedPot;
  readonly cooks: readonly CookView[];
}): ReactNode {
  const { ownSheets } = useFeast().view;
  const known = useCooks(cooks).filter(({ need }) => need > 0 || !ownSheets);
  return (
    <>
      <PotOdds pot={pot} cooks={known} />
      <GivenNeed />
    </>
  );
}
