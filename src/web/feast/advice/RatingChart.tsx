import { type CSSProperties, type ReactNode, useState } from 'react';
import type { Outlook } from '../../../feast/advice/outlook.ts';
import { chanceOfAtLeast, quantile } from '../../../feast/odds/distribution.ts';
import { classes, useWords } from '../../kit/index.ts';
import { adviceWords } from './advice.words.ts';
import { chanceText } from './chance-text.ts';

/** The chart leaves out this much of each tail. */
const TAIL = 0.002;

const MOST_TICKS = 9;

export interface RatingChartProps {
  readonly outlook: Outlook;
  /** The rating from which bars are lit, until the reader slides it elsewhere. */
  readonly target: number;
}

/** A bar for each rating. The whole chart is a slider, so a finger or the arrow keys can ask about any of them. */
export function RatingChart({ outlook: { distribution, mean, exact }, target }: RatingChartProps): ReactNode {
  const words = useWords(adviceWords);
  const [slid, setSlid] = useState<number>();
  const low = quantile(distribution, TAIL);
  const high = Math.max(low + 1, quantile(distribution, 1 - TAIL));
  const ratings = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const asked = slid === undefined ? target : Math.min(high, Math.max(low, slid));
  const tick = [1, 2, 5, 10].find((step) => ratings.length / step <= MOST_TICKS) ?? 20;
  const tallest = Math.max(...distribution);
  const chance = chanceText(chanceOfAtLeast(distribution, asked), exact || asked === 0);
  const layout = { '--bars': ratings.length, '--mean': (mean - low + 0.5) / ratings.length } as CSSProperties;
  return (
    <figure className="rating-chart" aria-label={words.chart} style={layout}>
      <div className="rating-plot">
        {ratings.map((rating) => (
          <span key={rating} className="rating-column" aria-hidden>
            <span
              className={classes('rating-bar', rating >= asked && 'rating-bar-lit')}
              style={{ height: `${(100 * (distribution[rating] ?? 0)) / tallest}%` }}
            />
            {rating % tick === 0 && <span className="rating-tick">{rating}</span>}
          </span>
        ))}
        <span className="rating-mean" aria-hidden />
        <input
          type="range"
          aria-label={words.target}
          aria-valuetext={`${words.atLeast(asked)}: ${chance}`}
          min={low}
          max={high}
          value={asked}
          onChange={(event) => setSlid(event.target.valueAsNumber)}
        />
      </div>
      <figcaption className="spread">
        <span>{words.atLeast(asked)}</span>
        <span className="number">{chance}</span>
      </figcaption>
    </figure>
  );
}
