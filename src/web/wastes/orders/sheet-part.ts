import type { OrderSheet } from '../../../wastes/model/orders.ts';
import type { Mine } from '../use-wastes.ts';

/** The props of each part of the order sheet. */
export interface SheetPart extends Mine {
  readonly sheet: OrderSheet;
  readonly onChange: (sheet: OrderSheet) => void;
}
