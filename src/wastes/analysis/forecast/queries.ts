import { z } from 'zod';
import type { Query } from '../../../game/game.ts';
import type { Viewer } from '../../../game/people.ts';
import { ok, type Result, refuse } from '../../../result/result.ts';
import type { WastesState } from '../../model/campaign.ts';
import { pointSchema } from '../../model/grid.ts';
import { orderSheetSchema } from '../../model/orders.ts';
import type { Pack } from '../../ruleset/index.ts';
import { count, id } from '../../ruleset/schema/limits.ts';
import { mapFor, packFor } from '../../view/queries.ts';
import { eyesOf } from '../../view/seeing.ts';
import type { WastesView } from '../../view/types.ts';
import { view } from '../../view/view.ts';
import { exchangeOdds, forecastDay, planRoute } from './index.ts';

/** A query about one of the viewer's wanderers, answered from what the browser would have: the view and the pack. */
function fromView<Input extends { readonly wanderer: string }>(
  input: z.ZodType<Input>,
  answer: (view: WastesView, pack: Pack, input: Input, state: WastesState, viewer: Viewer) => Result<unknown>,
): Query<WastesState> {
  const query: Query<WastesState, Input> = {
    access: 'player',
    isCostly: () => true,
    input,
    answer: (state, asked, viewer) =>
      eyesOf(state, viewer).includes(asked.wanderer)
        ? answer(view(state, viewer), packFor(state, viewer), asked, state, viewer)
        : refuse('not-your-wanderer'),
  };
  return query;
}

export const FORECAST_QUERIES: Readonly<Record<string, Query<WastesState>>> = {
  forecast: fromView(z.strictObject({ wanderer: id, sheet: orderSheetSchema }), (view, pack, { wanderer, sheet }) =>
    forecastDay(view, pack, wanderer, sheet),
  ),
  route: fromView(
    z.strictObject({ wanderer: id, to: pointSchema, double: z.boolean().optional(), fire: count.optional() }),
    (view, pack, { wanderer, to, double, fire }, state, viewer) => {
      const map = mapFor(state, { wanderer }, viewer);
      return map.ok ? planRoute(view, pack, wanderer, map.value.places, to, double, fire) : map;
    },
  ),
  'battle-odds': fromView(z.strictObject({ wanderer: id, battle: id }), (view, pack, { wanderer, battle }) =>
    ok(exchangeOdds(view, pack, wanderer, battle)),
  ),
};
