import type { Decision } from '../../engine/decision.ts';
import type { Strain, WandererId } from '../../model/campaign.ts';
import type { MoveCause } from '../../model/events.ts';
import type { Direction, Point } from '../../model/grid.ts';
import type { TerrainId } from '../../ruleset/index.ts';
import { placeOf } from '../land.ts';
import { strain } from '../states.ts';
import { loadOf } from '../weight.ts';
import { followRoute } from './destination.ts';
import { lookAround } from './sight.ts';

const HARSH: readonly TerrainId[] = ['swamp', 'sands', 'slopes'];

const RULES: Readonly<Record<MoveCause, string>> = {
  leg: 'W7.2',
  road: 'W7.6',
  sortie: 'W7.9',
  return: 'W7.9',
  fled: 'W8.1',
  guide: 'W1.4',
};

/** W7.5 and W7.7: what one Leg out of `terrain` adds to the day's sums. */
export function legStrains(terrain: TerrainId, loadStage: number): Strain[] {
  const strains: Strain[] = loadStage > 0 ? [{ state: 'fatigue', by: loadStage, cause: 'load', rule: 'W7.7' }] : [];
  if (!HARSH.includes(terrain)) return strains;
  return [
    { state: 'fatigue', by: 1, cause: 'harsh-ground', rule: 'W7.5' },
    { state: 'thirst', by: 1, cause: 'harsh-ground', rule: 'W7.5' },
    ...strains,
  ];
}

/** Weight is taken on setting out. */
export function payForLeg(d: Decision, wanderer: WandererId): void {
  const body = d.body(wanderer);
  for (const { state, by, cause, rule } of legStrains(placeOf(d.state, body.at).terrain, loadOf(body, d.pack).stage)) {
    strain(d, wanderer, state, by, cause, rule);
  }
}

export function moveTo(d: Decision, wanderer: WandererId, to: Point, cause: MoveCause, direction?: Direction): void {
  const from = d.body(wanderer).at;
  // Those at either end see a step to the next Place; no one sees where the Guide's hand puts a wanderer.
  const audience = cause === 'guide' ? [wanderer] : [...new Set([...d.seenAt(from), ...d.seenAt(to)])];
  const heard = cause === 'guide' ? {} : d.heardOf(audience);
  d.emit('moved', audience, RULES[cause], { wanderer, from, to, cause, ...(direction && { direction }), ...heard });
  lookAround(d, wanderer);
  followRoute(d, wanderer);
}
