import { memo } from '../../game/memo.ts';
import { STANDARD_ACTIONS, STANDARD_LEGS, standardStates } from './format-1.ts';
import { type ActionDef, isBuiltIn } from './schema/action.ts';
import { entryOf, type Shifts, STANDARD_TERRAINS } from './schema/ids.ts';
import type { Terrain } from './schema/land.ts';
import type { Opportunity } from './schema/opportunity.ts';
import type { Pack } from './schema/pack.ts';
import {
  type Influence,
  type InfluenceCause,
  OCCASIONS,
  type Occasion,
  ROLES,
  type Role,
  type StageEffect,
  type StateDef,
} from './schema/state.ts';
import type { Text } from './schema/wording.ts';

export interface StateRule extends Pick<StateDef, 'name' | 'text'> {
  readonly id: string;
  /** The last stage. */
  readonly top: number;
  /** Empty when the stages have only numbers. */
  readonly stages: readonly Text[];
  readonly shown: NonNullable<StateDef['shown']>;
  readonly effects: readonly StageEffect[];
  /** The least stage that calls for the Death Die; null when none does. */
  readonly deadlyFrom: number | null;
}

export interface InfluenceRule extends Influence {
  readonly state: string;
  readonly cause: InfluenceCause;
  /** The State under which it is written. */
  readonly owner: string;
}

export interface ActionRule extends ActionDef {
  readonly id: string;
  /** The rules' own code does its work. */
  readonly builtIn: boolean;
}

export type OpportunityRule = ActionRule & Opportunity;

export interface TerrainRule extends Terrain {
  readonly id: string;
  readonly leg: Shifts;
}

/** The entries of one kind. One that was left out keeps its name, since the journal still speaks of it. */
export interface Catalogue<Entry> {
  /** Those in play, in the order in which they are listed everywhere. */
  readonly all: readonly Entry[];
  /** One that is in play. */
  get(id: string): Entry | undefined;
  /** One that is in play or was left out. */
  known(id: string): Entry | undefined;
}

/** The rules that a pack comes to. Rules, views, screens, chats and typed orders all read this, and list nothing themselves. */
export interface Ruleset {
  readonly pack: Pack;
  readonly states: Catalogue<StateRule>;
  /** An opportunity is found here by its id, as the Action that it is, but is not among `all`. */
  readonly actions: Catalogue<ActionRule>;
  readonly opportunities: Catalogue<OpportunityRule>;
  readonly terrains: Catalogue<TerrainRule>;
  /** Which State the original's rules mean by each name; null when none is in play. */
  readonly roles: Readonly<Record<Role, string | null>>;
  /** The last stage of each State in play. */
  readonly tops: Readonly<Record<string, number>>;
  readonly influences: Readonly<Record<Occasion, readonly InfluenceRule[]>>;
}

function catalogue<Def, Entry extends { readonly id: string }>(
  defs: Readonly<Record<string, Def>>,
  leftOut: readonly string[] | undefined,
  rule: (id: string, def: Def) => Entry,
): Catalogue<Entry> {
  const known = new Map(Object.entries(defs).map(([id, def]) => [id, rule(id, def)]));
  const inPlay = new Map([...known].filter(([id]) => !leftOut?.includes(id)));
  return { all: [...inPlay.values()], get: (id) => inPlay.get(id), known: (id) => known.get(id) };
}

function stateRule(id: string, { name, text, stages, shown = 'number', effects = [] }: StateDef): StateRule {
  const names = typeof stages === 'number' ? [] : stages;
  const top = (typeof stages === 'number' ? stages : stages.length) - 1;
  const deadly = effects.filter(({ deathDie }) => deathDie).map(({ from }) => from);
  return { id, name, text, top, stages: names, shown, effects, deadlyFrom: deadly.length ? Math.min(...deadly) : null };
}

function causeOf({ on, of, when, chance, cause, text }: Influence): InfluenceCause {
  if (text) return 'house';
  if (cause) return cause;
  if (on === 'recovery') return 'recovery';
  return of ?? (on === 'dusk' && !when && !chance ? 'daily' : 'house');
}

/** The States as they are written: the standard ones, under the pack's own. */
export function stateDefsOf(pack: Pack): Readonly<Record<string, StateDef>> {
  return { ...standardStates(pack.rules), ...pack.states };
}

export function actionDefsOf(pack: Pack): Readonly<Record<string, ActionDef>> {
  return { ...STANDARD_ACTIONS, ...pack.actions };
}

/** The world is drawn from the terrains in this order, so the order in a pack's file must not matter to the original's five. */
function terrainDefsOf({ terrains }: Pack): Readonly<Record<string, Terrain>> {
  const standard = STANDARD_TERRAINS.flatMap((id) => (terrains[id] ? [[id, terrains[id]]] : []));
  return { ...Object.fromEntries(standard), ...terrains };
}

function compile(pack: Pack): Ruleset {
  const defs = stateDefsOf(pack);
  const states = catalogue(defs, pack.without?.states, stateRule);
  const influences = states.all
    .flatMap(({ id: owner }) =>
      (defs[owner]?.influences ?? []).map(
        (influence): InfluenceRule => ({
          ...influence,
          state: influence.state ?? owner,
          cause: causeOf(influence),
          owner,
        }),
      ),
    )
    .filter(({ state }) => states.get(state));
  const holderOf = (role: Role): string | null =>
    (states.all.find(({ id }) => defs[id]?.role === role) ?? (defs[role]?.role ? undefined : states.get(role)))?.id ??
    null;
  const actions = catalogue(actionDefsOf(pack), pack.without?.actions, (id, def) => ({
    ...def,
    id,
    builtIn: isBuiltIn(id) && !def.roll && !def.outcome && !def.ruling,
  }));
  // A Guide who names an Action cannot know the id of every opportunity, so theirs takes its place.
  const opportunities = catalogue(pack.opportunities ?? {}, Object.keys(actionDefsOf(pack)), (id, def) => ({
    ...def,
    id,
    builtIn: false,
  }));
  return {
    pack,
    states,
    actions: {
      all: actions.all,
      get: (id) => actions.get(id) ?? opportunities.get(id),
      known: (id) => actions.known(id) ?? opportunities.get(id),
    },
    opportunities,
    terrains: catalogue(terrainDefsOf(pack), pack.without?.terrains, (id, def) => ({
      ...def,
      id,
      leg: def.leg ?? entryOf(STANDARD_LEGS, id) ?? {},
    })),
    roles: Object.fromEntries(ROLES.map((role) => [role, holderOf(role)])) as Ruleset['roles'],
    tops: Object.fromEntries(states.all.map(({ id, top }) => [id, top])),
    influences: Object.fromEntries(
      OCCASIONS.map((occasion) => [occasion, influences.filter(({ on }) => on === occasion)]),
    ) as Record<Occasion, InfluenceRule[]>,
  };
}

/** Compiles a pack, once. A campaign's is its pack under its house changes: see `packOf`. */
export const rulesetOf: (pack: Pack) => Ruleset = memo(compile);

/** What a Place is when its own terrain has been left out. */
export const PLAIN = 'plain';

export function terrainOf({ terrains }: Ruleset, id: string): TerrainRule {
  const terrain = terrains.get(id) ?? terrains.get(PLAIN);
  if (!terrain) throw new Error('A pack with no plain is refused before it is played.');
  return terrain;
}
