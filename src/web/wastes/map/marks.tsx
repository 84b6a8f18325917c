import flag from 'virtual:icon/flying-flag';
import type { ReactNode } from 'react';
import type { Route } from '../../../wastes/analysis/forecast/types.ts';
import { keyOf, type Point, samePoint } from '../../../wastes/model/grid.ts';
import { classes } from '../../kit/index.ts';
import { useWastes } from '../use-wastes.ts';
import { CELL } from './camera.ts';
import { trailOf } from './ink.ts';
import { Stamp } from './Land.tsx';

const TOKEN_PIXELS = 24;
const TOKENS_IN_ROW = 3;

/** Puts a mark on a Place, in pixels, so that it keeps its size at any zoom. */
function pinned([x, y]: Point, scale: number, lift: number = 0): string {
  return `translate(${x * CELL} ${-y * CELL - lift}) scale(${CELL / scale})`;
}

/** The living wanderers whom the viewer can see; with `eyes`, only those whom that one can. */
export function Tokens({ scale, eyes }: { readonly scale: number; readonly eyes: Point | undefined }): ReactNode {
  const { view, me } = useWastes();
  const seen = view.roster.flatMap(({ id, name, alive, sight }) =>
    alive && sight && (!eyes || samePoint(eyes, sight.at)) ? [{ id, name, at: sight.at }] : [],
  );
  return seen.toReversed().map((token) => {
    const together = seen.filter(({ at }) => samePoint(at, token.at));
    const place = together.indexOf(token);
    const row = Math.floor(place / TOKENS_IN_ROW);
    const inRow = Math.min(TOKENS_IN_ROW, together.length - row * TOKENS_IN_ROW);
    // One alone stands aside, so as not to hide what is there.
    const right = together.length === 1 ? -scale * 0.3 : ((place % TOKENS_IN_ROW) - (inRow - 1) / 2) * TOKEN_PIXELS;
    const up = together.length === 1 ? 0 : scale * 0.12 + row * TOKEN_PIXELS;
    // Its point touches the Place's own name, so that its head keeps clear of the name above.
    const lift = together.length === 1 ? -12 : 10;
    const own = eyes !== undefined && token.id === me?.person.id;
    return (
      <g
        key={token.id}
        className={classes('map-token', own && 'map-token-own')}
        transform={`${pinned(token.at, scale, lift)} translate(${right} ${-up})`}
      >
        <title>{token.name}</title>
        <path d="M0 0C-5-8-13-12-13-21a13 13 0 0 1 26 0C13-12 5-8 0 0Z" />
        <text y="-17">{[...token.name].slice(0, 2).join('')}</text>
      </g>
    );
  });
}

/** The way, with the number of each day where it ends. */
export function Trail({
  from,
  route,
  scale,
}: {
  readonly from: Point;
  readonly route: Route;
  readonly scale: number;
}): ReactNode {
  return (
    <>
      <path className="land-trail" d={trailOf([from, ...route.path])} />
      {[...route.days.entries()].map(([index, { at }]) => (
        <g key={`${index}:${keyOf(at)}`} className="map-camp" transform={pinned(at, scale)}>
          <circle r="9" />
          <text y="4">{index + 1}</text>
        </g>
      ))}
    </>
  );
}

export function Flag({ at }: { readonly at: Point }): ReactNode {
  return <Stamp icon={flag} at={at} size={40} shift={[22, -28]} className="land-flag" />;
}
