import type { Result } from '../../../result/result.ts';
import { keyOf } from '../../model/grid.ts';
import { actionIn, type OrderSheet, SLOTS } from '../../model/orders.ts';
import { sameMoves } from '../../model/sheet-edits.ts';
import type { Revision } from '../../rules/actions/proposal.ts';
import type { WandererView, WastesView } from '../../view/types.ts';
import type { Forecast, Warning } from './types.ts';

/** The most days that one "carry on" plays. */
export const MOST_CARRIED_DAYS = 7;

/** W9.5: the forecast warns of a hardship only on its day, when it is too late to prepare. */
const DAYS_TO_PREPARE = 2;

/** Why the same orders are not handed in again unasked. */
export type Halt = 'event' | 'danger' | 'warning' | 'revised' | 'landmark' | 'hardship' | 'long' | 'unforeseen';

/** The days that one "carry on" has handed in so far. */
export interface Run {
  /** The first day, and the last. */
  readonly from: number;
  readonly day: number;
  /** The kinds of warning that the player saw, and went on. */
  readonly seen: readonly Warning['kind'][];
}

/** A proposal's other revisions only trim a meal, or follow the road. */
const NEW_PLAN: readonly Revision[] = [
  'moved',
  'unmoved',
  'fork',
  'dead-end',
  'off-road',
  'opportunity',
  'made',
  'hopeless',
  'work',
  'settlers',
];

/** Only one who holds up nobody, and leaves nobody behind, may run through days, in one Place or by road. A journey has its own way to go on. */
function mayCarryOn(view: WastesView, { person, body, travelling }: WandererView, sheet: OrderSheet): boolean {
  const { settings, phase, prompts, roster } = view;
  const alone = roster.every(({ id, alive }) => id === person.id || !alive);
  const unhindered = settings.resolveWhenReady && settings.publish === 'auto' && phase === 'orders';
  return alone && unhindered && prompts.length === 0 && !body.death && !travelling && !sheet.leg;
}

/** What speaks against playing the day that `forecast` tells of. A mild warning that the player has `seen` does not. */
function dangerIn(me: WandererView, { warnings }: Forecast, seen: Run['seen']): Halt | null {
  if (me.danger.length > 0) return 'danger';
  return warnings.some(({ kind, grave }) => grave || !seen.includes(kind)) ? 'warning' : null;
}

/** The run that handing in `sheet` would begin, for a player who has read its `forecast`. Null where none is offered. */
export function runFrom(view: WastesView, me: WandererView, sheet: OrderSheet, forecast: Forecast): Run | null {
  const seen = forecast.warnings.map(({ kind }) => kind);
  const once = SLOTS.some((slot) => me.opportunities.some(({ id }) => id === actionIn(sheet, slot).id));
  const offered =
    me.proposal.from === 'yesterday' && !once && mayCarryOn(view, me, sheet) && !dangerIn(me, forecast, seen);
  return offered ? { from: view.orderDay, day: view.orderDay, seen } : null;
}

/**
 * Why the run ends after its last day, which was `eventful` or not. With null, the proposed sheet is to be handed in.
 * A forecast is costly, so `foresee` is asked last, and works it out wherever the caller can afford to.
 */
export async function haltOf(
  run: Run,
  view: WastesView,
  me: WandererView,
  eventful: boolean,
  foresee: (sheet: OrderSheet) => Promise<Result<Forecast>>,
): Promise<Halt | null> {
  const { sheet, revisions } = me.proposal;
  if (eventful || view.day !== run.day + 1 || !mayCarryOn(view, me, sheet)) return 'event';
  if (revisions.some((revision) => NEW_PLAN.includes(revision))) return 'revised';
  if (!sameMoves(sheet, {}) && me.nearby[keyOf(me.body.at)]?.landmark) return 'landmark';
  if (me.hardships.some(({ from }) => from - view.day === DAYS_TO_PREPARE)) return 'hardship';
  const forecast = await foresee(sheet).catch(() => undefined);
  if (!forecast?.ok) return 'unforeseen';
  return dangerIn(me, forecast.value, run.seen) ?? (view.day - run.from >= MOST_CARRIED_DAYS ? 'long' : null);
}
