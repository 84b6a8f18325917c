import type { OrderSheet } from '../../model/orders.ts';
import { sameMoves } from '../../model/sheet-edits.ts';
import type { Revision } from '../../rules/actions/proposal.ts';
import type { WandererView, WastesView } from '../../view/types.ts';
import type { Forecast, Warning } from './types.ts';

/** The most days that one "carry on" plays. */
export const MOST_CARRIED_DAYS = 7;

/** W9.5: the forecast warns of a hardship only on its day, when it is too late to prepare. */
const DAYS_TO_PREPARE = 2;

/** Why the same orders are not handed in again unasked. */
export type Halt = 'event' | 'danger' | 'warning' | 'revised' | 'hardship' | 'long';

/** A proposal's other revisions only trim a meal. */
const NEW_PLAN: readonly Revision[] = ['moved', 'work', 'settlers'];

/** Only one who holds up nobody, and leaves nobody behind, may run through days. A journey has its own way to go on. */
export function mayCarryOn(view: WastesView, { person, body, travelling }: WandererView, sheet: OrderSheet): boolean {
  const { settings, phase, prompts, roster } = view;
  const alone = roster.every(({ id, alive }) => id === person.id || !alive);
  const unhindered = settings.resolveWhenReady && settings.publish === 'auto' && phase === 'orders';
  return alone && unhindered && prompts.length === 0 && !body.death && !travelling && sameMoves(sheet, {});
}

/** What speaks against playing the day that `forecast` tells of. A mild warning that the player has `seen` does not. */
export function dangerIn(me: WandererView, { warnings }: Forecast, seen: readonly Warning[]): Halt | null {
  if (me.danger.length > 0) return 'danger';
  return warnings.some(({ kind, grave }) => grave || !seen.some((known) => known.kind === kind)) ? 'warning' : null;
}

/** Why the sheet proposed for `day` waits for the player, when nothing has happened since the day `began`. */
export function haltOf(
  me: WandererView,
  forecast: Forecast,
  seen: readonly Warning[],
  began: number,
  day: number,
): Halt | null {
  if (me.proposal.revisions.some((revision) => NEW_PLAN.includes(revision))) return 'revised';
  if (me.hardships.some(({ from }) => from - day === DAYS_TO_PREPARE)) return 'hardship';
  return dangerIn(me, forecast, seen) ?? (day - began >= MOST_CARRIED_DAYS ? 'long' : null);
}
