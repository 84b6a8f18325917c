import type { Remains, Site, WandererId, World } from './campaign.ts';
import { keyOf, type Point, samePoint } from './grid.ts';
import { unitsOf } from './inventory.ts';

/** W10.4: where a wanderer's things lie, as far as they know. Only by standing there do they learn that all is gone. */
export function remainsOf(world: World, wanderer: WandererId): readonly Remains[] {
  const body = world.wanderers[wanderer];
  const standsAt = (at: Point): boolean => body?.death === null && samePoint(body.at, at);
  return (world.annals[wanderer]?.remains ?? []).filter(
    ({ at, lots }) => !standsAt(at) || lots.some(({ item }) => unitsOf(siteOf(world, at).ground, item) > 0),
  );
}

export function siteOf(world: World, at: Point): Site {
  return (
    world.sites[keyOf(at)] ?? {
      at,
      fire: null,
      shelter: null,
      store: [],
      ground: [],
      works: {},
      structures: [],
      wear: {},
    }
  );
}
