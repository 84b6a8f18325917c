import type { ReactNode } from 'react';
import { formatPoint } from '../../../text/wastes/names.ts';
import { type Point, samePoint } from '../../../wastes/model/grid.ts';
import { isHarsh } from '../../../wastes/rules/travel/moving.ts';
import { entryOf, terrainOf } from '../../../wastes/ruleset/index.ts';
import { Badge, Card, Heading, useWords } from '../../kit/index.ts';
import { STATE_ICONS } from '../parts/icons.ts';
import { useWastes } from '../use-wastes.ts';
import { wastesWords } from '../wastes.words.ts';
import { type MapPlace, REMAINS_ICON, SHELTER_ICON, titleOf } from './Land.tsx';
import { mapWords } from './map.words.ts';

function Facts({ place }: { readonly place: MapPlace }): ReactNode {
  const words = useWords(mapWords);
  const common = useWords(wastesWords);
  const { names } = useWastes();
  const terrain = terrainOf(names.ruleset, place.terrain);
  return (
    <p className="row day-facts">
      {titleOf(place, names) && <Badge>{names.text(terrain.name)}</Badge>}
      {place.shelter && (
        <Badge tone="ember" icon={SHELTER_ICON}>
          {common.shelter}
        </Badge>
      )}
      {place.remains && (
        <Badge tone="plum" icon={REMAINS_ICON}>
          {common.remains}
        </Badge>
      )}
      {place.water && (
        <Badge tone="cool" icon={STATE_ICONS.thirst}>
          {common.safeWater}
        </Badge>
      )}
      {place.food && (
        <Badge tone="good" icon={STATE_ICONS.hunger}>
          {common.safeFood}
        </Badge>
      )}
      {(place.cold || terrain.cold) && (
        <Badge tone="cool" icon={STATE_ICONS.cold}>
          {words.cold}
        </Badge>
      )}
      {isHarsh(names.ruleset, place.terrain) && <Badge tone="warn">{names.terms.causes['harsh-ground']}</Badge>}
      {place.barren && <Badge>{words.barren}</Badge>}
    </p>
  );
}

export interface PlaceCardProps {
  readonly at: Point;
  /** None while it is in the fog. */
  readonly place: MapPlace | undefined;
  readonly children: ReactNode;
}

/** What is known of the Place under the cursor. Screen readers hear it as the cursor moves. */
export function PlaceCard({ at, place, children }: PlaceCardProps): ReactNode {
  const words = useWords(mapWords);
  const { view, pack, names } = useWastes();
  const here = view.roster.filter(({ alive, sight }) => alive && sight && samePoint(sight.at, at));
  const lore =
    place && (entryOf(pack.landmarks, place.landmark ?? '')?.text ?? terrainOf(names.ruleset, place.terrain).text);
  return (
    <Card>
      <div className="stack-tight" role="status">
        <div className="spread">
          <Heading className="card-title">
            {place ? (titleOf(place, names) ?? names.place(place)) : words.unknown}
          </Heading>
          <span className="muted small number">{formatPoint(at)}</span>
        </div>
        {place && <Facts place={place} />}
        {here.length > 0 && <p className="small">{words.here(names.list(here.map(({ name }) => name)))}</p>}
        {place?.seenBy && (
          <p className="muted small">
            {place.seenBy.length > 0 ? words.seenBy(names.group(place.seenBy).name) : words.unseen}
          </p>
        )}
      </div>
      {children}
      {lore && <p className="story muted">{names.text(lore)}</p>}
    </Card>
  );
}
