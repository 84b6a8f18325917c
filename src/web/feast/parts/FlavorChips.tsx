import hiddenIcon from 'virtual:icon/sight-disabled';
import type { ReactNode } from 'react';
import { type Flavors, flavorsIn, SIDES_OF_FLAVOR } from '../../../feast/model/flavors.ts';
import { formatDie } from '../../../feast/model/pool.ts';
import { feastTerms } from '../../../text/feast/terms.ts';
import { Icon, useLanguage, useWords } from '../../kit/index.ts';
import { FLAVOR_LOOKS } from './flavor-looks.ts';
import './flavors.css';

/** Each flavor with its icon and its dice. `short` leaves its name to screen readers, for tight places. */
export function FlavorChips({ flavors, short }: { readonly flavors: Flavors; readonly short?: boolean }): ReactNode {
  const terms = useWords(feastTerms);
  const language = useLanguage();
  const present = flavorsIn(flavors);
  return (
    <span className="flavors">
      {present.map((flavor) => (
        <span key={flavor} className={`flavor tone-${FLAVOR_LOOKS[flavor].tone}`} title={terms.flavors[flavor]}>
          <Icon of={FLAVOR_LOOKS[flavor].icon} />
          <span className={short ? 'visually-hidden' : undefined}>{terms.flavors[flavor]} </span>
          <b>{`${flavors[flavor]}${formatDie(SIDES_OF_FLAVOR[flavor], language)}`}</b>
        </span>
      ))}
      {present.length === 0 && (
        <span className="flavor tone-plain">
          <Icon of={hiddenIcon} />
          {terms.unknownFlavors}
        </span>
      )}
    </span>
  );
}
