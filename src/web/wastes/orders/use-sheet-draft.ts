import { type Point, samePoint } from '../../../wastes/grid.ts';
import type { OrderSheet } from '../../../wastes/orders.ts';
import { useDraft } from '../../kit/index.ts';
import { type Mine, useWastes } from '../use-wastes.ts';

/** A sheet that is being written, and the circumstances that it was written for. */
interface SheetDraft {
  readonly sheet: OrderSheet;
  readonly day: number;
  readonly at: Point;
  readonly journey: string | null;
}

/**
 * The sheet in the editor: the player's own draft, or else what is handed in or proposed. A draft lapses once they
 * choose another destination, on any device, or a later day finds them in another Place.
 */
export function useSheetDraft({
  person,
  body,
  sheet,
  proposal,
}: Mine['me']): readonly [sheet: OrderSheet, set: (sheet: OrderSheet) => void, clear: () => void] {
  const now = { day: useWastes().view.orderDay, at: body.at, journey: person.destination?.id ?? null };
  const [draft, setDraft, clear] = useDraft<SheetDraft | null>(`sheet:${person.id}`, null);
  const holds = draft?.journey === now.journey && (draft.day === now.day || samePoint(draft.at, now.at));
  return [holds ? draft.sheet : (sheet ?? proposal.sheet), (next) => setDraft({ ...now, sheet: next }), clear];
}
