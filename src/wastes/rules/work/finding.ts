import { memo } from '../../../game/memo.ts';
import type { Decision } from '../../engine/decision.ts';
import type { Place, WastesState } from '../../model/campaign.ts';
import type { Point } from '../../model/grid.ts';
import { packOf, rulesetIn } from '../../model/house.ts';
import { siteOf } from '../../model/sites.ts';
import {
  type Counts,
  findsOf,
  type Pack,
  rulesetOf,
  terrainOf,
  type Work,
  type WorkTable,
} from '../../ruleset/index.ts';
import { tryChance } from '../chance.ts';
import { placeOf } from '../land.ts';
import { penaltyOf } from '../states.ts';
import { skillAt } from './skills.ts';
import { signed, type Worker } from './worker.ts';

type Ground = Pick<Place, 'terrain' | 'landmark' | 'barren'>;

export function workTableOf(pack: Pack, { terrain, landmark, barren }: Ground, work: Work): WorkTable | undefined {
  if (barren) return undefined;
  return (
    (landmark === undefined ? undefined : pack.landmarks[landmark]?.work?.[work]) ??
    terrainOf(rulesetOf(pack), terrain).work[work]
  );
}

const itemsOf = memo(({ finds }: WorkTable) => [...new Set(finds.flatMap(({ items }) => Object.keys(items)))]);

/** The items that a kind of work can find in a Place. */
export function findsIn(pack: Pack, place: Ground, work: Work): readonly string[] {
  const table = workTableOf(pack, place, work);
  return table ? itemsOf(table) : [];
}

/** W6.1: the uses that a Place still remembers, and the day from which it is forgetting the next one. */
function usesOf(state: WastesState, at: Point, work: Work): { uses: number; since: number } {
  const { day } = state.world;
  const { uses, since } = siteOf(state.world, at).wear[work] ?? { uses: 0, since: day };
  const { recoveryDays } = terrainOf(rulesetIn(state), placeOf(state, at).terrain);
  const forgotten = Math.floor((day - since) / recoveryDays);
  return forgotten >= uses
    ? { uses: 0, since: day }
    : { uses: uses - forgotten, since: since + forgotten * recoveryDays };
}

/** What wear takes off a roll here. */
export function wearOf(state: WastesState, at: Point, work: Work): number {
  const { maxWear, usesPerWear } = packOf(state).rules;
  return Math.min(maxWear, Math.floor(usesOf(state, at, work).uses / usesPerWear));
}

/** What is added to a search's die, and what comes off it. */
function termsOf(
  state: WastesState,
  worker: Worker,
  work: Work,
): Record<'tool' | 'skill' | 'penalty' | 'wear' | 'bonus', number> {
  const { items } = packOf(state);
  const tool = Math.max(0, ...worker.stock.map(({ item }) => items[item]?.tool?.[work] ?? 0));
  const skill = skillAt(state, worker, work);
  const penalty = penaltyOf(rulesetIn(state), worker.states, work);
  const wear = wearOf(state, worker.at, work);
  return { tool, skill, penalty, wear, bonus: skill + tool - penalty - wear };
}

const BEST_FACE = 6;

/** W6.1: the items that the best roll would find, as the worker and the Place now are. */
export function findsInReach(state: WastesState, worker: Worker, work: Work): readonly string[] {
  const table = workTableOf(packOf(state), placeOf(state, worker.at), work);
  return Object.keys(findsOf(table, BEST_FACE + termsOf(state, worker, work).bonus));
}

export interface Search {
  readonly finds: Counts;
  /** The work has stirred something up. */
  readonly stirred: boolean;
}

/** W6.1: rolls for `gather`, `hunt` or `extract`. One who seeks a certain item leaves the rest. */
export function search(d: Decision, worker: Worker, work: Work, sought: string | undefined): Search {
  const { wanderer, actor, at } = worker;
  const table = workTableOf(d.pack, placeOf(d.state, at), work);
  const audience = worker.settler ? d.seenAt(at) : d.toldOf(wanderer);
  if (!table) {
    d.emit('worked', audience, 'W6.1', {
      work,
      tool: 0,
      penalty: 0,
      wear: 0,
      total: 0,
      found: false,
      ...signed(worker),
    });
    return { finds: {}, stirred: false };
  }
  const { tool, skill, penalty, wear, bonus } = termsOf(d.state, worker, work);
  const rowsReached = (face: number): number => table.finds.filter(({ from }) => face + bonus >= from).length;
  const total = d.d6(audience, actor, work, rowsReached) + bonus;
  const all = Object.entries(findsOf(table, total));
  const finds = Object.fromEntries(all.filter(([item]) => sought === undefined || item === sought));
  const stirred =
    !worker.settler && table.battle !== undefined && tryChance(d, audience, wanderer, 'encounter', [table.battle]);
  const found = Object.keys(finds).length > 0;
  d.emit('worked', audience, 'W6.1', {
    work,
    tool,
    penalty,
    wear,
    total,
    found,
    ...(skill > 0 && { skill }),
    ...signed(worker),
  });

  // Uses past the worst wear are not kept, so that a Place recovers in a bounded time.
  const { uses, since } = usesOf(d.state, at, work);
  const most = (d.rules.maxWear + 1) * d.rules.usesPerWear;
  d.emit('worn', d.seenAt(at), 'W6.1', { at, work, uses: Math.min(most, uses + 1), since });
  return { finds, stirred };
}
