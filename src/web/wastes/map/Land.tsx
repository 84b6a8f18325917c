import { inkOf } from './ink.ts';
import './land.css';
import berries from 'virtual:icon/berries-bowl';
import tent from 'virtual:icon/camping-tent';
import knapsack from 'virtual:icon/knapsack';
import { memo, type ReactNode, useId } from 'react';
import type { Names } from '../../../text/wastes/names.ts';
import { keyOf, type Point } from '../../../wastes/model/grid.ts';
import type { MapView } from '../../../wastes/view/types.ts';
import { STATE_ICONS } from '../parts/icons.ts';
import { CELL } from './camera.ts';
import { bordersOf, footpathsOf, outlineOf, roadOf, signsOf } from './ink.ts';
import { landmarkIcon } from './landmark-icons.ts';

export type MapPlace = MapView['places'][number] & { readonly remains?: true };

export const REMAINS_ICON: string = knapsack;

export const SHELTER_ICON: string = tent;

const ICON_GRID = 512;

export interface StampProps {
  readonly icon: string;
  readonly at: Point;
  readonly size: number;
  readonly shift?: readonly [right: number, down: number];
  readonly className?: string;
}

export function Stamp({ icon, at: [x, y], size, shift: [right, down] = [0, 0], className }: StampProps): ReactNode {
  const corner = [x * CELL + right - size / 2, -y * CELL + down - size / 2];
  return (
    <path
      className={`land-stamp ${className ?? ''}`}
      d={icon}
      transform={`translate(${corner}) scale(${size / ICON_GRID})`}
    />
  );
}

/** A Place's own name; none for open ground. */
export function titleOf(place: MapPlace, names: Names): string | undefined {
  return place.shelter?.name ?? (place.name || place.landmark ? names.place(place) : undefined);
}

function Features({ place }: { readonly place: MapPlace }): ReactNode {
  const { at, landmark, shelter, water, food, remains } = place;
  return (
    <>
      {landmark && (
        <Stamp icon={landmarkIcon(landmark)} at={at} size={shelter ? 30 : 48} shift={shelter ? [-30, -10] : [0, -14]} />
      )}
      {shelter && <Stamp icon={tent} at={at} size={52} shift={[landmark ? 8 : 0, -12]} className="land-shelter" />}
      {water && <Stamp icon={STATE_ICONS.thirst} at={at} size={20} shift={[36, 0]} className="land-water" />}
      {food && <Stamp icon={berries} at={at} size={20} shift={[36, -22]} className="land-food" />}
      {remains && <Stamp icon={knapsack} at={at} size={38} shift={[14, 20]} className="land-remains" />}
    </>
  );
}

export interface LandProps {
  readonly places: readonly MapPlace[];
  readonly names: Names;
  /** Joins the neighbouring Places where someone has stood. */
  readonly trodden?: boolean;
}

/** The Places, drawn as a few long paths, so that thousands of them pan smoothly. */
export const Land = memo(function Land({ places, names, trodden }: LandProps): ReactNode {
  const hatch = useId();
  const terrains = new Map(places.map(({ at, terrain }) => [keyOf(at), terrain]));
  const drawn = (draw: (place: MapPlace) => string | false): string =>
    places.map((place) => draw(place) || '').join('');
  const roads = drawn(({ at, terrain }) => terrain === 'road' && roadOf(at, terrains));
  const shore = drawn(({ at }) => bordersOf(at, (beyond) => !terrains.has(keyOf(beyond))));
  const marked = places.filter(
    ({ landmark, shelter, water, food, name, remains }) => landmark || shelter || water || food || name || remains,
  );
  return (
    <g>
      <pattern id={hatch} width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect className="land-veil" width="14" height="14" />
        <path className="land-hatch" d="M7 0v14" />
      </pattern>
      <path className="land-mist" d={shore} />
      {[...new Set(places.map(({ terrain }) => terrain))].map((kind) => (
        <g key={kind} className={`land-${inkOf(kind, names.ruleset)}`}>
          <path className="land-wash" d={drawn(({ at, terrain }) => terrain === kind && outlineOf(at))} />
          <path
            className="land-signs"
            d={drawn((place) => place.terrain === kind && signsOf({ ...place, terrain: inkOf(kind, names.ruleset) }))}
          />
        </g>
      ))}
      <path className="land-shore" d={shore} />
      <path className="land-road-edge" d={roads} />
      <path className="land-road-bed" d={roads} />
      <path className="land-road-rut" d={roads} />
      <path fill={`url(#${hatch})`} d={drawn(({ at, seenBy }) => seenBy?.length === 0 && outlineOf(at))} />
      {trodden && <path className="land-trail" d={footpathsOf(places)} />}
      {marked.map((place) => (
        <Features key={keyOf(place.at)} place={place} />
      ))}
    </g>
  );
});

/** The rose of the winds, for a corner of the sheet. */
export function Rose({ north }: { readonly north: string }): ReactNode {
  return (
    <svg className="land-rose" viewBox="-30 -46 60 78" aria-hidden="true">
      <circle r="17" />
      <path d="M0-28 6-6 28 0 6 6 0 28-6 6-28 0-6-6Z" />
      <path className="land-rose-shade" d="M0-28 6-6 0 0ZM28 0 6 6 0 0ZM0 28-6 6 0 0ZM-28 0-6-6 0 0Z" />
      <text y="-32">{north}</text>
    </svg>
  );
}
