import type { Remains, WandererId, World } from '../model/campaign.ts';
import { type Point, samePoint } from '../model/grid.ts';
import { unitsOf } from '../model/inventory.ts';
import { siteOf } from './land.ts';

/** W10.4: where a wanderer's things lie, as far as they know. Only by standing there do they learn that all is gone. */
export function remainsOf(world: World, wanderer: WandererId): readonly Remains[] {
  const body = world.wanderers[wanderer];
  const standsAt = (at: Point): boolean => body?.death === null && samePoint(body.at, at);
  return (world.annals[wanderer]?.remains ?? []).filter(
    ({ at, lots }) => !standsAt(at) || lots.some(({ item }) => unitsOf(siteOf(world, at).ground, item) > 0),
  );
}
