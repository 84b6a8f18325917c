import type { WandererId, WastesState } from '../../model/campaign.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import { type Action, type OrderSheet, OWN, readAction, SLOTS } from '../../model/orders.ts';
import type { Bar } from '../../model/refusals.ts';
import { bar } from '../../model/refusals.ts';
import { findPerson } from '../../model/roster.ts';
import { entryOf } from '../../ruleset/index.ts';
import { DAILY_LIMIT, dishesOf } from '../meals.ts';
import { attackBar } from './bars.ts';
import { slotsOfOpportunities } from './opportunities.ts';

function firstBar<Entry>(entries: readonly Entry[] | undefined, check: (entry: Entry) => Bar): Bar {
  return entries?.map(check).find(Boolean) ?? null;
}

function unknownIn(entries: Readonly<Record<string, unknown>>, id: string, what: string, rule: string): Bar {
  return entryOf(entries, id) ? null : bar('unknown', rule, { what, id });
}

function actionBar(state: WastesState, wanderer: WandererId, { id, direction, target, own, fate }: Action): Bar {
  const { items, recipes, structures } = packOf(state);
  const rule = rulesetIn(state).actions.get(id);
  if (id === OWN && !own) return bar('needs-words', 'W3.10');
  if (!rule && !own) return bar('unknown', 'W3.2', { what: 'action', id });
  if ((own || rule?.ruling) && !state.guided) return bar('no-guide', 'W3.10');
  if (fate === '') return bar('fate-needs-words', 'W10.2');
  if ((id === 'travel' || id === 'sortie') && !direction) return bar('needs-direction', 'W7.1', { action: id });
  if (target === undefined) return null;
  if (id === 'craft') return unknownIn(recipes, target, 'recipe', 'W6.2');
  if (id === 'build') return unknownIn(structures, target, 'structure', 'W6.2');
  if (id === 'gather' || id === 'extract') return unknownIn(items, target, 'item', 'W6.1');
  if (findPerson(state, target)?.status !== 'admitted')
    return bar('unknown-wanderer', id === 'treat' ? 'W6.3' : 'W8.1');
  if (id === 'fight' && target === wanderer) return bar('bad-target', 'W8.1');
  return id === 'fight' ? attackBar(state) : null;
}

function shapeBar(state: WastesState, sheet: OrderSheet): Bar {
  const { actions = [], leg, double, fire, fate } = sheet;
  if (actions.length > SLOTS.length) return bar('too-many-actions', 'W3.1');
  if (slotsOfOpportunities(rulesetIn(state), sheet).length > 1) return bar('one-opportunity', 'W9.8');
  if (leg && actions.length > 0) return bar('leg-and-actions', 'W7.2');
  if (double && !leg) return bar('double-without-leg', 'W7.4');
  if (leg && (fire?.morning || fire?.day)) return bar('camp-fire-at-night', 'W7.2');
  if (fate === '') return bar('fate-needs-words', 'W10.2');
  const night = actions[SLOTS.indexOf('night')];
  // Under `each-way`, a sortie at night is the way back.
  const setsOutAtNight = night && readAction(night).id === 'sortie' && state.settings.options.sortie === 'round-trip';
  return setsOutAtNight ? bar('sortie-at-night', 'W7.9') : null;
}

function mealBar(state: WastesState, sheet: OrderSheet): Bar {
  const pack = packOf(state);
  const { food = [], remedies } = dishesOf(pack, sheet);
  const units = { water: sheet.drink ?? 0, food: food.length, medicine: (sheet.medicine ?? 0) + remedies.length };
  const over = Object.entries(units).find(([, count]) => count > DAILY_LIMIT);
  if (over) return bar('over-daily-limit', 'W3.5', { what: over[0], limit: DAILY_LIMIT });
  const { items } = pack;
  return firstBar(
    food,
    (item) => unknownIn(items, item, 'item', 'W3.6') ?? (items[item]?.food ? null : bar('not-food', 'W3.6', { item })),
  );
}

/** W3.7: why a sheet could never be carried out, whatever the day brings. */
export function checkSheet(state: WastesState, wanderer: WandererId, sheet: OrderSheet): Bar {
  return (
    shapeBar(state, sheet) ??
    firstBar(sheet.actions, (written) => actionBar(state, wanderer, readAction(written))) ??
    mealBar(state, sheet) ??
    firstBar(sheet.settlers, (order) => {
      const action = readAction(order.action);
      const rule = rulesetIn(state).actions.get(action.id);
      return rule && !rule.settlers
        ? bar('settler-cannot', 'W6.5', { action: action.id })
        : actionBar(state, wanderer, action);
    })
  );
}
