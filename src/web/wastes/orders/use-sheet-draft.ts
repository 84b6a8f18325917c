import { useState } from 'react';
import { type Point, samePoint } from '../../../wastes/model/grid.ts';
import type { OrderSheet } from '../../../wastes/model/orders.ts';
import { sameSheet } from '../../../wastes/model/sheet-edits.ts';
import { type DraftState, useDraft } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';

/** A sheet that is being written, and the circumstances that it was written for. */
interface Kept {
  readonly sheet: OrderSheet;
  readonly day: number;
  readonly at: Point;
  readonly journey: string | null;
}

export interface SheetDraft extends DraftState {
  readonly sheet: OrderSheet;
  readonly set: (sheet: OrderSheet) => void;
}

/**
 * The sheet in the editor: the player's own draft, or else what is handed in or proposed. Its parts depend on each
 * other, so it is kept whole and not field by field. It lapses once they choose another destination, on any device, or a
 * later day finds them in another Place.
 */
export function useSheetDraft({ person, body, sheet: handed, proposal }: Mine['me']): SheetDraft {
  const now = { day: useWastes().view.orderDay, at: body.at, journey: person.destination?.id ?? null };
  const [kept, keep, discard] = useDraft<Kept | null>(`sheet:${person.id}`, null);
  const holds = kept?.journey === now.journey && (kept.day === now.day || samePoint(kept.at, now.at));
  const live = handed ?? proposal.sheet;
  const sheet = holds ? kept.sheet : live;
  const held = !sameSheet(sheet, live);
  const [resumed, setResumed] = useState(held);
  if (resumed && !held) setResumed(false);
  const set = (next: OrderSheet): void => keep({ ...now, sheet: next });
  return { sheet, set, held, resumed, discard, setAside: undefined, overtaken: undefined };
}
