import { useEffect, useMemo } from 'react';
import { keyOf } from '../../../wastes/model/grid.ts';
import type { MapView, WandererView } from '../../../wastes/view/types.ts';
import { useCampaign, useGameQuery } from '../../campaign/index.ts';
import { savedCopy } from '../../kit/saved.ts';
import type { Bounds } from './camera.ts';
import type { MapPlace } from './Land.tsx';

/** All that `eyes` has seen, which is kept for when there is no connection. With no eyes, the true land in `bounds`. */
export function useLand(eyes: WandererView | undefined, bounds: Bounds): readonly MapPlace[] {
  const { campaign, you, seenAs } = useCampaign();
  const wanderer = eyes?.person.id;
  const input = wanderer ? { wanderer } : you.role === 'gm' ? bounds : {};
  const { data, loading } = useGameQuery<MapView>('map', input);
  const kept = useMemo(
    () => (wanderer && !seenAs ? savedCopy<MapView>(campaign.id, `map:${wanderer}`) : undefined),
    [campaign.id, wanderer, seenAs],
  );
  useEffect(() => {
    if (data && !loading) kept?.set(data);
  }, [kept, data, loading]);
  const nearby = eyes?.nearby;
  return useMemo(() => {
    const { places: known = [], remains = [] } = data ?? kept?.get() ?? {};
    const places: Record<string, MapPlace> = {
      ...Object.fromEntries(known.map((place) => [keyOf(place.at), place])),
      ...nearby,
    };
    for (const key of remains.map(keyOf)) if (places[key]) places[key] = { ...places[key], remains: true };
    return Object.values(places);
  }, [data, kept, nearby]);
}
