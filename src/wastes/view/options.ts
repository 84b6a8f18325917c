import type { WandererId, WastesState } from '../model/campaign.ts';
import { kindsOf, packOf } from '../model/house.ts';
import { countsOf, unitsIn } from '../model/inventory.ts';
import { ACTIONS, type ActionId, EFFORTS, SLOTS, type Slot } from '../model/orders.ts';
import type { Bar } from '../model/refusals.ts';
import { bar } from '../model/refusals.ts';
import { bodyOf } from '../model/roster.ts';
import { siteOf } from '../model/sites.ts';
import { lightFor, meansBar, needsLight } from '../rules/actions/bars.ts';
import { kindleChance } from '../rules/fire.ts';
import { placeOf } from '../rules/land.ts';
import { stateBar } from '../rules/states.ts';
import { roadsFrom } from '../rules/travel/road.ts';
import { loadBar } from '../rules/weight.ts';
import { findsIn } from '../rules/work/finding.ts';
import { buildBar, craftBar, knowsRecipe } from '../rules/work/making.ts';
import { settlerActionsOf } from '../rules/work/settlers.ts';
import { settleBar } from '../rules/work/shelter.ts';
import { woundedAt } from '../rules/work/treating.ts';
import { situationAtWork, type Worker, wandererAtWork } from '../rules/work/worker.ts';
import type { Work } from '../ruleset/index.ts';
import type { ActionOption, OrderOptions } from './types.ts';

function actionOption(state: WastesState, worker: Worker, action: ActionId, dark: boolean): ActionOption {
  const body = bodyOf(state, worker.wanderer);
  const barred = stateBar(body.states, action, packOf(state).rules);
  // `fight` with no one named is standing ready, which nothing but a State bars.
  const means = (slot: Slot): Bar => (action === 'fight' ? null : meansBar(state, worker, { id: action }, slot));
  const byDay = barred ?? means('day');
  const night = barred ?? (dark && needsLight(action, 'night') ? bar('no-light', 'W3.4') : means('night'));
  return {
    action,
    effort: EFFORTS[action],
    bars: { morning: byDay, day: byDay, night },
    fate: barred !== null && body.fate > 0,
  };
}

/** What the order sheet may offer, judged by the same checks that the day itself will make. */
export function optionsOf(state: WastesState, id: WandererId): OrderOptions {
  const pack = packOf(state);
  const kinds = kindsOf(pack);
  const body = bodyOf(state, id);
  const worker = wandererAtWork(state, id);
  const { at, stock } = worker;
  const now = situationAtWork(state, worker);
  const dark = lightFor(state, worker, SLOTS.indexOf('night')) === null;
  const finds = (work: Work): readonly string[] => findsIn(pack, placeOf(state, at), work);
  const leg = loadBar(body, pack);
  const weary = stateBar(body.states, 'double-leg', pack.rules);
  return {
    actions: ACTIONS.map((action) => actionOption(state, worker, action, dark)),
    recipes: Object.keys(pack.recipes)
      .filter((recipe) => knowsRecipe(state, body, recipe))
      .map((recipe) => ({ id: recipe, bar: craftBar(state, worker, recipe, now) })),
    structures: Object.keys(pack.structures).map((structure) => ({
      id: structure,
      bar: buildBar(state, worker, structure, now),
    })),
    roads: roadsFrom(state, at),
    patients: woundedAt(state, at),
    finds: { gather: finds('gather'), hunt: finds('hunt'), extract: finds('extract') },
    leg,
    double: leg ?? weary ?? (body.out ? bar('out-cold', 'W2.5') : null),
    doubleFate: leg === null && weary !== null && body.fate > 0,
    fire: {
      fuel: unitsIn(stock, kinds.dryFirst),
      chance: siteOf(state.world, at).fire ? null : kindleChance(stock, pack),
    },
    water: unitsIn(stock, kinds.water),
    medicine: unitsIn(stock, kinds.medicine),
    food: countsOf(stock.filter(({ item }) => pack.items[item]?.food)),
    settlerActions: settlerActionsOf(state, id),
    settle: settleBar(state, id),
  };
}
