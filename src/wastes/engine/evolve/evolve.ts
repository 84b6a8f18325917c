import type { Roll } from '../../../dice/dice.ts';
import type { WastesState, World } from '../../model/campaign.ts';
import type { WastesEvent } from '../../model/events.ts';
import { recordWith, stateWith, worldWith } from './copies.ts';
import { circlesAfter } from './dice-audiences.ts';
import { blankState, markDayStart, TABLE_FOLDS } from './table.ts';
import { WORLD_FOLDS } from './world.ts';

type WorldFold = (world: World, event: WastesEvent) => World;
type TableFold = (state: WastesState, event: WastesEvent, seq: number) => Partial<WastesState>;

const worldFolds = new Map(Object.entries(WORLD_FOLDS)) as Map<string, WorldFold>;
const tableFolds = new Map(Object.entries(TABLE_FOLDS)) as Map<string, TableFold>;

/** A draft hides it, and a take-back undoes it. */
export function isWorldEvent({ type }: Pick<WastesEvent, 'type'>): boolean {
  return worldFolds.has(type);
}

export function counterName(actor: string, purpose: string, inPrivate = false): string {
  return inPrivate ? `${actor} ${purpose} in private` : `${actor} ${purpose}`;
}

function counted(world: World, rolls: readonly Roll[], inPrivate: boolean | undefined): World {
  let { counters } = world;
  for (const { actor, purpose, counter } of rolls)
    counters = recordWith(counters, counterName(actor, purpose, inPrivate), counter + 1);
  return worldWith(world, { counters });
}

/** W1.5: the chronicle keeps a private milestone for its wanderer alone. */
function keptPrivate(before: World, after: World): World {
  if (after.milestones === before.milestones) return after;
  const added = after.milestones.slice(before.milestones.length).map((past) => ({ ...past, private: true as const }));
  return worldWith(after, { milestones: [...before.milestones, ...added] });
}

/** Applies what an event records. It reads no rule and no pack, so neither can change an old campaign. */
export function evolve(state: WastesState | undefined, event: WastesEvent, seq: number): WastesState {
  if (event.type === 'founded') return blankState(event);
  if (!state) throw new Error(`A campaign cannot begin with the event "${event.type}".`);
  const serial = event.serial ?? state.serial;
  const fold = worldFolds.get(event.type);
  if (!fold)
    return Object.assign(stateWith(state, state.world, serial), tableFolds.get(event.type)?.(state, event, seq));

  const folded = event.private ? keptPrivate(state.world, fold(state.world, event)) : fold(state.world, event);
  const world = event.rolls ? counted(folded, event.rolls, event.private) : folded;
  if (event.unveiled && state.draft) {
    const draft = { ...state.draft, world: fold(state.draft.world, event) };
    return Object.assign(stateWith(state, world, serial), { draft });
  }
  if (event.type === 'day-began') return Object.assign(stateWith(state, world, serial), markDayStart(state, seq));
  const circles = circlesAfter(state, event.audience, event.rolls?.[0]);
  if (circles !== state.circles) return Object.assign(stateWith(state, world, serial), { circles });
  return world === state.world && serial === state.serial ? state : stateWith(state, world, serial);
}
