import type { Recall } from '../../game/recall.ts';
import { aimProgress, prowlerOdds, raidOdds } from '../day/guide/index.ts';
import { recall as guideMemory } from '../day/recall.ts';
import type { Person, SeenPlace, Settler, Wanderer, WastesState } from '../model/campaign.ts';
import { keyOf, squareAround } from '../model/grid.ts';
import { packOf, rulesetIn } from '../model/house.ts';
import type { OrderSheet } from '../model/orders.ts';
import { handlingOf } from '../model/roster.ts';
import { proposeSheet, withoutFates } from '../rules/actions/proposal.ts';
import { escapeBar } from '../rules/battle/leaving.ts';
import { attainmentOf, situationOf } from '../rules/situation.ts';
import { isDeadly, penaltyOf, stageOf } from '../rules/states.ts';
import { readinessFor } from '../rules/stories/hardships.ts';
import { hardshipsAhead, rumouredPlaces } from '../rules/stories/tidings.ts';
import { fallbackSheet, isInterrupted, wayAhead } from '../rules/travel/destination.ts';
import { milepostsOf } from '../rules/travel/mileposts.ts';
import { stepHere } from '../rules/travel/road.ts';
import { loadOf } from '../rules/weight.ts';
import { inventable } from '../rules/work/inventions.ts';
import { isObedient, settlerActionsOf, settlersOf } from '../rules/work/settlers.ts';
import { characterOf } from '../rules/work/skills.ts';
import type { Ruleset } from '../ruleset/index.ts';
import { rulesetOf, type StateId, type TerrainId } from '../ruleset/index.ts';
import { opportunitiesOf } from './opportunities.ts';
import { optionsOf } from './options.ts';
import type { FateOffers, SettlerView, WandererView } from './types.ts';

const NEARBY = 4;

export function settlerView(state: WastesState, settler: Settler): SettlerView {
  const character = characterOf(state, settler);
  return { ...settler, obedient: isObedient(state, settler), ...(character && { character }) };
}

function dangersOf({ states, death }: Wanderer, ruleset: Ruleset): StateId[] {
  return death
    ? []
    : ruleset.states.all
        .filter((state) => state.shown !== 'hidden' && isDeadly(state, stageOf(states, state.id) + 1))
        .map(({ id }) => id);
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

function nearbyOf(state: WastesState, { id, at }: Wanderer, recall: Recall): WandererView['nearby'] {
  const map = state.world.maps[id];
  return recall.of('nearby', id, [map, ...at], () => {
    const nearby: Record<string, SeenPlace> = {};
    for (const key of squareAround(at, NEARBY).map(keyOf)) if (map?.[key]) nearby[key] = map[key];
    return nearby;
  });
}

/** By the pack's own creatures, since those of the Guide's making are a secret. */
function attacksOn(state: WastesState, id: string, recall: Recall): Pick<WandererView, 'raids' | 'prowlers'> {
  if (state.land === 'blank' || !state.world.annals[id]) return { raids: null };
  if (handlingOf(state, 'creatures') !== 'auto') return { raids: 'guide' };
  const [now, memory] = [situationOf(state, id), guideMemory(state, id)];
  const odds = rulesetIn(state).terrains.all.map((land) => [land.id, raidOdds(now, land.id, memory, state.pack)]);
  return {
    raids: recall.steady('raids', id, Object.fromEntries(odds) as Record<TerrainId, number>),
    prowlers: prowlerOdds(now, memory, state.pack),
  };
}

type Outlook = Omit<WandererView, 'person' | 'sheet' | 'fallback' | 'proposal' | 'travelling' | 'interrupted' | 'fate'>;

/** The costly part. Most commands leave the world alone, and most days leave the long lists of options alone. */
function outlookOf(state: WastesState, body: Wanderer, recall: Recall): Outlook {
  const pack = packOf(state);
  const { id } = body;
  const options = optionsOf(state, id);
  const attained = attainmentOf(state, id);
  const heard = state.world.annals[id]?.lastRumour;
  const heading = stepHere(state, body)?.direction;
  const mileposts = milepostsOf(state, body);
  return {
    body,
    load: loadOf(body, pack),
    penalty: penaltyOf(rulesetOf(pack), body.states),
    danger: dangersOf(body, rulesetOf(pack)),
    options: Object.assign(options, {
      actions: recall.steady('actions', id, options.actions),
      recipes: recall.steady('recipes', id, options.recipes),
      structures: recall.steady('structures', id, options.structures),
    }),
    settlers: settlersOf(state, id).map((settler) => settlerView(state, settler)),
    aims:
      state.land === 'blank'
        ? []
        : aimProgress(attained, pack).map(({ aim, steps }) => ({
            id: aim,
            steps,
            reached: state.world.milestones.some((past) => past.kind === 'aim' && past.aim === aim),
            ...(body.flags[pack.aims[aim]?.flag ?? ''] !== undefined && { chosen: true as const }),
          })),
    hardships: hardshipsAhead(state, id).map((looming) => {
      const { hardship, from, to, at } = looming;
      return { hardship, from, to, at, answers: readinessFor(state, id, looming) };
    }),
    opportunities: opportunitiesOf(state, id),
    rumours: rumouredPlaces(state, id),
    ...(heard !== undefined && { rumourAge: state.world.day - heard }),
    farthest: attained.distance,
    ...(heading && { heading }),
    ...(mileposts && { mileposts }),
    ...attacksOn(state, id, recall),
    nearby: nearbyOf(state, body, recall),
  };
}

/** The dead see nothing of what goes on where they fell. */
function unseeing(state: WastesState, body: Wanderer): WastesState {
  return { ...state, world: { ...state.world, wanderers: { [body.id]: body }, sites: {} } };
}

export function wandererView(
  state: WastesState,
  person: Person,
  body: Wanderer,
  [sheet = null, yesterday]: readonly [sheet?: OrderSheet | null, yesterday?: OrderSheet],
  recall: Recall,
): WandererView {
  const { world, pack, house, painted, roster, settings, guided, draft, inventions } = state;
  const inputs = [world, pack, house, painted, roster, settings, guided];
  return recall.of('wanderer', body.id, [...inputs, draft, inventions, sheet, yesterday], () => ({
    person,
    sheet,
    ...(yesterday && { yesterday: withoutFates(yesterday) }),
    fallback: fallbackSheet(state, person, body),
    proposal: proposeSheet(body.death ? unseeing(state, body) : state, person, body, yesterday),
    travelling: wayAhead(person, body).length > 0,
    interrupted: isInterrupted(person, body),
    fate: fateOffers(state, body),
    ...recall.of('outlook', body.id, inputs, () => outlookOf(body.death ? unseeing(state, body) : state, body, recall)),
  }));
}
