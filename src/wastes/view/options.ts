import type { WandererId, WastesState } from '../model/campaign.ts';
import { DIRECTIONS } from '../model/grid.ts';
import { kindsOf, packOf, rulesetIn } from '../model/house.ts';
import { countsOf, unitsIn } from '../model/inventory.ts';
import { SLOTS, type Slot } from '../model/orders.ts';
import type { Bar } from '../model/refusals.ts';
import { bar } from '../model/refusals.ts';
import { bodyOf, witnessesAt } from '../model/roster.ts';
import { siteOf } from '../model/sites.ts';
import { attackBar, lightFor, meansBar, needsLight } from '../rules/actions/bars.ts';
import { openOpportunities } from '../rules/actions/opportunities.ts';
import { burnsScraps, kindleChance } from '../rules/fire.ts';
import { placeOf } from '../rules/land.ts';
import { stateBar } from '../rules/states.ts';
import { seesRoadAhead } from '../rules/travel/mileposts.ts';
import { roadsFrom } from '../rules/travel/road.ts';
import { loadBar } from '../rules/weight.ts';
import { findsIn } from '../rules/work/finding.ts';
import { buildBar, craftBar, knowsRecipe } from '../rules/work/making.ts';
import { settlerActionsOf } from '../rules/work/settlers.ts';
import { settleBar } from '../rules/work/shelter.ts';
import { woundedAt } from '../rules/work/treating.ts';
import { situationAtWork, type Worker, wandererAtWork } from '../rules/work/worker.ts';
import type { ActionRule, Work } from '../ruleset/index.ts';
import { EFFORTS, isRemedy, rulesetOf } from '../ruleset/index.ts';
import type { ActionOption, OrderOptions } from './types.ts';

/** Whom an Action may name here, or which way it may go. */
function aimsOf(state: WastesState, { wanderer, at }: Worker, rule: ActionRule): Partial<ActionOption> {
  if (!rule.builtIn) return {};
  if (rule.id === 'sortie') return { directions: DIRECTIONS };
  if (rule.id === 'travel') return { directions: roadsFrom(state, at) };
  if (rule.id === 'treat') {
    const targets = woundedAt(state, at);
    return targets.some((id) => id !== wanderer) ? { targets } : {};
  }
  if (rule.id !== 'fight') return {};
  const closed = attackBar(state);
  const targets = closed ? [] : witnessesAt(state.world, at).filter((id) => id !== wanderer);
  return targets.length > 0 ? { targets } : { targets, closed: closed ?? bar('no-foe', 'W8.1') };
}

function actionOption(state: WastesState, worker: Worker, rule: ActionRule, dark: boolean): ActionOption {
  const { id: action, effort, settlers = false } = rule;
  const ruleset = rulesetIn(state);
  const barred = stateBar(ruleset, worker.states, action);
  // `fight` with no one named is standing ready, which nothing but a State bars.
  const means = (slot: Slot): Bar => (action === 'fight' ? null : meansBar(state, worker, { id: action }, slot));
  const byDay = barred ?? means('day');
  const night = barred ?? (dark && needsLight(ruleset, action, 'night') ? bar('no-light', 'W3.4') : means('night'));
  return {
    action,
    effort,
    bars: { morning: byDay, day: byDay, night },
    fate: barred !== null && bodyOf(state, worker.wanderer).fate > 0,
    settlers,
    ...aimsOf(state, worker, rule),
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
  const ruleset = rulesetOf(pack);
  const overloaded = loadBar(body, pack);
  const weary = stateBar(ruleset, body.states, 'double-leg');
  const scraps = burnsScraps(state, stock);
  return {
    actions: [...(state.world.today ? [] : openOpportunities(state, id)), ...ruleset.actions.all]
      .filter(({ ruling }) => state.guided || !ruling)
      .map((rule) => actionOption(state, worker, rule, dark)),
    own: state.guided
      ? { fate: body.fate > 0 && EFFORTS.some((effort) => stateBar(ruleset, body.states, `own-${effort}`)) }
      : null,
    recipes: Object.keys(pack.recipes)
      .filter((recipe) => knowsRecipe(state, body, recipe))
      .map((recipe) => ({ id: recipe, bar: craftBar(state, worker, recipe, now) })),
    structures: Object.keys(pack.structures).map((structure) => ({
      id: structure,
      bar: buildBar(state, worker, structure, now),
    })),
    roads: roadsFrom(state, at),
    ...(seesRoadAhead(state, body) && { roadSeen: true as const }),
    patients: woundedAt(state, at),
    finds: { gather: finds('gather'), hunt: finds('hunt'), extract: finds('extract') },
    leg: overloaded ?? stateBar(ruleset, body.states, 'leg'),
    double: overloaded ?? weary ?? (body.out ? bar('out-cold', 'W2.5') : null),
    doubleFate: overloaded === null && weary !== null && body.fate > 0,
    fire: {
      fuel: unitsIn(stock, kinds.dryFirst),
      chance: siteOf(state.world, at).fire && !scraps ? null : kindleChance(stock, pack),
      ...(scraps && { scraps }),
    },
    water: unitsIn(stock, kinds.water),
    medicine: unitsIn(stock, kinds.medicine),
    food: countsOf(stock.filter(({ item }) => pack.items[item]?.food)),
    remedies: countsOf(stock.filter(({ item }) => isRemedy(pack.items[item]))),
    settlerActions: settlerActionsOf(state, id),
    settle: settleBar(state, id),
  };
}
