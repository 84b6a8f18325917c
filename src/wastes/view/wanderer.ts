import { escapeBar } from '../battle/leaving.ts';
import { packOf } from '../content.ts';
import { keyOf, squareAround } from '../grid.ts';
import { aimProgress } from '../guide/index.ts';
import { inventable } from '../inventions.ts';
import { latest } from '../memo.ts';
import type { OrderSheet } from '../orders.ts';
import { type RuleNumbers, STATES, type StateName } from '../pack/index.ts';
import { situationOf } from '../situation.ts';
import type { Person, SeenPlace, Settler, Wanderer, WastesState } from '../state.ts';
import { penaltyOf } from '../states.ts';
import { fallbackSheet, wayAhead } from '../travel/destination.ts';
import { loadOf } from '../weight.ts';
import { isObedient, settlerActionsOf, settlersOf } from '../work/settlers.ts';
import { optionsOf } from './options.ts';
import type { FateOffers, SettlerView, WandererView } from './types.ts';

const NEARBY = 4;

export function settlerView(state: WastesState, settler: Settler): SettlerView {
  return { ...settler, obedient: isObedient(state, settler) };
}

function dangersOf({ states, death }: Wanderer, rules: RuleNumbers): StateName[] {
  return death ? [] : STATES.filter((state) => states[state] >= rules.deathStage - 1);
}

function fateOffers(state: WastesState, { id, fate, death }: Wanderer): FateOffers {
  const able = fate > 0 && !state.world.ending && !state.draft;
  const living = able && !death;
  const recipes = inventable(state, id);
  const inventing =
    living && (state.guided || recipes.length > 0) && !state.inventions.some(({ wanderer }) => wanderer === id);
  return {
    settlers: living && settlerActionsOf(state, id) > 0,
    escape: living && !escapeBar(state.world, id),
    rebirth: able && death?.returnsOn === null,
    invent: inventing ? { free: state.guided, recipes } : null,
  };
}

const lastNearby = latest<WandererView['nearby']>();

function nearbyOf(state: WastesState, { id, at }: Wanderer): WandererView['nearby'] {
  const map = state.world.maps[id] ?? {};
  return lastNearby(map, at, () => {
    const nearby: Record<string, SeenPlace> = {};
    for (const key of squareAround(at, NEARBY).map(keyOf)) if (map[key]) nearby[key] = map[key];
    return nearby;
  });
}

type Outlook = Omit<WandererView, 'person' | 'sheet' | 'fallback' | 'travelling' | 'fate'>;

const lastOutlook = latest<Outlook>();

/** The costly part. Most commands leave the world alone, and every viewer of one wanderer shares it. */
function outlookOf(state: WastesState, body: Wanderer): Outlook {
  const pack = packOf(state);
  const { day, hour, wanderers, sites, maps, settlers, milestones } = state.world;
  const parts = [day, hour, wanderers, sites, maps, settlers, milestones, pack, state.painted, state.roster];
  return lastOutlook(body, parts, () => ({
    body,
    load: loadOf(body, pack),
    penalty: penaltyOf(body.states, pack.rules),
    danger: dangersOf(body, pack.rules),
    options: optionsOf(state, body.id),
    settlers: settlersOf(state, body.id).map((settler) => settlerView(state, settler)),
    aims:
      state.land === 'blank'
        ? []
        : aimProgress(situationOf(state, body.id), pack).map(({ aim, steps }) => ({
            id: aim,
            steps,
            reached: state.world.milestones.some((past) => past.kind === 'aim' && past.aim === aim),
          })),
    nearby: nearbyOf(state, body),
  }));
}

/** The dead see nothing of what goes on where they fell. */
function unseeing(state: WastesState, body: Wanderer): WastesState {
  return { ...state, world: { ...state.world, wanderers: { [body.id]: body }, sites: {} } };
}

export function wandererView(
  state: WastesState,
  person: Person,
  body: Wanderer,
  sheet: OrderSheet | null,
): WandererView {
  return {
    person,
    sheet,
    fallback: fallbackSheet(state, person, body),
    travelling: wayAhead(person, body).length > 0,
    fate: fateOffers(state, body),
    ...outlookOf(body.death ? unseeing(state, body) : state, body),
  };
}
