import type { Decision } from '../../engine/decision.ts';
import type { Strain, WandererId } from '../../model/campaign.ts';
import type { MoveCause } from '../../model/events.ts';
import type { Direction, Point } from '../../model/grid.ts';
import { isOn } from '../../model/settings.ts';
import type { Ruleset, TerrainId } from '../../ruleset/index.ts';
import { terrainOf } from '../../ruleset/index.ts';
import { influenced } from '../influences.ts';
import { hasSafeWater, placeOf } from '../land.ts';
import { situationOf } from '../situation.ts';
import { strain, strainOfRole, strainsOf } from '../states.ts';
import { loadOf } from '../weight.ts';
import { followRoute } from './destination.ts';
import { lookAround } from './sight.ts';

const RULES: Readonly<Record<MoveCause, string>> = {
  leg: 'W7.2',
  road: 'W7.6',
  sortie: 'W7.9',
  return: 'W7.9',
  fled: 'W8.1',
  guide: 'W1.4',
};

/** W7.5: what one Leg out of `terrain` adds to the day's sums. */
export function groundStrains(ruleset: Ruleset, terrain: TerrainId): Strain[] {
  return strainsOf(ruleset, terrainOf(ruleset, terrain).leg, { cause: 'harsh-ground', rule: 'W7.5' });
}

export function isHarsh(ruleset: Ruleset, terrain: TerrainId): boolean {
  return groundStrains(ruleset, terrain).some(({ by }) => by > 0);
}

/** W7.5, W7.7. Weight is taken on setting out. */
export function payForLeg(d: Decision, wanderer: WandererId): void {
  const { ruleset } = d;
  const body = d.body(wanderer);
  const { leg } = ruleset.influences;
  strain(
    d,
    wanderer,
    ...groundStrains(ruleset, placeOf(d.state, body.at).terrain),
    ...strainOfRole(ruleset, 'fatigue', { by: loadOf(body, d.pack).stage, cause: 'load', rule: 'W7.7' }),
    ...(leg.length > 0 ? influenced(d, wanderer, leg, situationOf(d.state, wanderer)) : []),
  );
}

export function moveTo(d: Decision, wanderer: WandererId, to: Point, cause: MoveCause, direction?: Direction): void {
  const from = d.body(wanderer).at;
  // Those at either end see a step to the next Place; no one sees where the Guide's hand puts a wanderer.
  const audience = cause === 'guide' ? [wanderer] : [...new Set([...d.seenAt(from), ...d.seenAt(to)])];
  const heard = cause === 'guide' ? {} : d.heardOf(audience);
  const watered = cause === 'road' && isOn(d.state, 'mileposts') && hasSafeWater(d.state, to);
  const facts = { wanderer, from, to, cause, ...(direction && { direction }), ...(watered && { watered }) };
  d.emit('moved', audience, RULES[cause], { ...facts, ...heard });
  lookAround(d, wanderer);
  followRoute(d, wanderer);
}
