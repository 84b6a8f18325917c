import { memo, type ReactNode } from 'react';
import { keyOf } from '../../../wastes/model/grid.ts';
import { CELL } from './camera.ts';
import { type LandProps, titleOf } from './Land.tsx';
import { labelLines } from './label-lines.ts';

/** From the middle of a Place down to its name, and from one line to the next. */
const DROP = 13;
const LEADING = 15;
const MARGIN = 3;

export interface LabelsProps extends Pick<LandProps, 'places' | 'names'> {
  /** Otherwise the Guide’s map names only what some wanderer knows, and stays easy to read. */
  readonly all: boolean;
}

/** The Places' names, each on a slip of paper. They are drawn last, so that no border or trail crosses them. */
export const Labels = memo(function Labels({ places, names, all }: LabelsProps): ReactNode {
  return places.map((place) => {
    const title = (all || place.seenBy?.length !== 0) && titleOf(place, names);
    if (!title) return null;
    const lines = [...labelLines(title).entries()];
    const slip = lines.map(
      ([row, { width }]) =>
        `M${-width / 2 - MARGIN} ${row * LEADING}h${width + 2 * MARGIN}v${LEADING + MARGIN}h${-width - 2 * MARGIN}z`,
    );
    return (
      <g key={keyOf(place.at)} transform={`translate(${place.at[0] * CELL} ${-place.at[1] * CELL + DROP})`}>
        <path className="land-slip" d={slip.join('')} />
        <text className="land-label">
          {lines.map(([row, { text, size }]) => (
            <tspan key={row} x={0} y={(row + 1) * LEADING - 1} fontSize={size}>
              {text}{' '}
            </tspan>
          ))}
        </text>
      </g>
    );
  });
});
