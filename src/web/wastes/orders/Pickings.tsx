import type { ReactNode } from 'react';
import { pickingsFor } from '../../../wastes/analysis/forecast/finds.ts';
import type { Settler } from '../../../wastes/model/campaign.ts';
import type { OrderSheet, Slot } from '../../../wastes/model/orders.ts';
import { isSearch } from '../../../wastes/rules/work/work.ts';
import type { ActionId } from '../../../wastes/ruleset/index.ts';
import { useWords } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';
import { ordersWords } from './orders.words.ts';

export interface PickingsProps extends Mine {
  readonly action: ActionId;
  readonly sheet: OrderSheet;
  /** The wanderer's own slot, or the settler who would search. */
  readonly by: Slot | Settler | undefined;
}

/** What a search can bring now, and how worn its Place is. */
export function Pickings({ me, action, sheet, by }: PickingsProps): ReactNode {
  const words = useWords(ordersWords);
  const { view, pack, names } = useWastes();
  const searches = by && isSearch(action) && names.ruleset.actions.get(action)?.builtIn;
  const pickings = searches && pickingsFor(view, me, pack, action, sheet, by);
  if (!pickings) return null;
  const { found, beyond, wear } = pickings;
  const listed = (items: readonly string[]): string => names.list(items.map((item) => names.item(item, 'acc')));
  const limits = [wear > 0 && words.worn(wear), beyond.length > 0 && words.beyond(listed(beyond))].filter(Boolean);
  return (
    <span className="pickings muted small">
      {found.length > 0 ? words.mayFind(listed(found)) : words.findsNothing}{' '}
      {limits.length > 0 && <span className="toned tone-warn">{limits.join(' ')}</span>}
    </span>
  );
}
