import type { ReactNode } from 'react';
import { capitalised } from '../../../game/letters.ts';
import { distanceBetween, keyOf, ORIGIN, type Point } from '../../../wastes/model/grid.ts';
import { Card, useWords } from '../../kit/index.ts';
import { Choice } from '../parts/Choice.tsx';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { Land, type MapPlace, REMAINS_ICON, SHELTER_ICON, titleOf } from './Land.tsx';
import { landmarkIcon } from './landmark-icons.ts';
import { mapWords } from './map.words.ts';

const MOST_LISTED = 40;

export interface GazetteerProps {
  readonly places: readonly MapPlace[];
  readonly from: Point;
  readonly onPick: (at: Point) => void;
}

/** The map in words: its named Places, nearest first, and what its signs mean. */
export function Gazetteer({ places, from, onPick }: GazetteerProps): ReactNode {
  const words = useWords(mapWords);
  const { view, names } = useWastes();
  const common = useWords(wastesWords);
  const named = places
    .filter((place) => place.shelter || titleOf(place, names))
    .sort((one, other) => distanceBetween(from, one.at) - distanceBetween(from, other.at))
    .slice(0, MOST_LISTED);
  return (
    <Card>
      {view.road && <p className="story muted">{words.road(names.terms.directions[view.road])}</p>}
      {places.map(
        ({ at, remains }) =>
          remains && (
            <Choice key={keyOf(at)} title={capitalised(common.remains)} icon={REMAINS_ICON} onChoose={() => onPick(at)}>
              {words.away(distanceBetween(from, at))}
            </Choice>
          ),
      )}
      {named.length > 0 && (
        <details>
          <summary>{words.named}</summary>
          <div className="stack-tight">
            {named.map((place) => (
              <Choice
                key={keyOf(place.at)}
                title={titleOf(place, names) ?? names.place(place)}
                icon={place.shelter ? SHELTER_ICON : landmarkIcon(place.landmark ?? '')}
                onChoose={() => onPick(place.at)}
              >
                {words.away(distanceBetween(from, place.at))}
              </Choice>
            ))}
          </div>
        </details>
      )}
      <details>
        <summary>{words.legend}</summary>
        <div className="stack">
          <ul className="plain grid small map-legend">
            {names.ruleset.terrains.all.map(({ id: terrain }) => (
              <li key={terrain}>
                <svg className="land land-sheet map-swatch" viewBox="-60 -60 120 120" aria-hidden="true">
                  <Land places={[{ at: ORIGIN, terrain, water: false, food: false }]} names={names} />
                </svg>
                {names.terrain(terrain)}
              </li>
            ))}
          </ul>
          <p className="muted small">{view.desk ? words.hatched : words.fog}</p>
          <p className="muted small map-keys">{words.keys}</p>
        </div>
      </details>
    </Card>
  );
}
