import { aside, line, present, title } from '../../text/markup/blocks.ts';
import { wordRoute, wordSettingOut } from '../../text/wastes/forecast.ts';
import { formatPoint, type Names } from '../../text/wastes/names.ts';
import { planRoute } from '../../wastes/analysis/forecast/index.ts';
import type { SeenPlace } from '../../wastes/model/campaign.ts';
import type { WastesCommand } from '../../wastes/model/commands.ts';
import { distanceBetween, keyOf, type Point, samePoint } from '../../wastes/model/grid.ts';
import type { Destination } from '../../wastes/model/orders.ts';
import type { TerrainId } from '../../wastes/ruleset/index.ts';
import { belongingsWords } from './belongings.words.ts';
import { type Button, type Card, inRows, opens, type ScreenOf, sends, TODAY, ticked } from './card.ts';
import type { Player } from './seat.ts';
import { todayWords } from './today.words.ts';

/** Nine Places of three characters each fit across a phone. */
const RADIUS = 4;
const CELL = 3;
const NOTABLE_SHOWN = 8;

/** Only ASCII keeps its width in every phone's fixed font. */
const MARKS: Readonly<Record<TerrainId, string>> = { plain: '.', road: '=', swamp: '%', sands: ':', slopes: '^' };

/** For a pack's own terrains, in their order. */
const SPARE_MARKS = '#&+ox';

function terrainMark({ ruleset }: Names, id: TerrainId): string {
  const own = ruleset.terrains.all.filter((terrain) => !MARKS[terrain.id]).findIndex((terrain) => terrain.id === id);
  return MARKS[id] ?? SPARE_MARKS[own % SPARE_MARKS.length] ?? '.';
}

const PANS = { '←': [-1, 0], '↑': [0, 1], '↓': [0, -1], '→': [1, 0] } as const;

function markOf(place: SeenPlace | undefined, names: Names): string {
  if (!place) return '?';
  return place.shelter ? 'H' : place.landmark ? '*' : terrainMark(names, place.terrain);
}

function gridOf(known: readonly SeenPlace[], centre: Point, own: Point, names: Names): string {
  const places = new Map(known.map((place) => [keyOf(place.at), place]));
  const offsets = Array.from({ length: 2 * RADIUS + 1 }, (_, step) => step - RADIUS);
  const [xs, ys] = [offsets.map((by) => centre[0] + by), offsets.map((by) => centre[1] - by)];
  const margin = Math.max(...ys.map((y) => `${y}`.length));
  const cell = (at: Point): string => {
    const place = places.get(keyOf(at));
    return `${place?.water ? '~' : ''}${samePoint(at, own) ? '@' : markOf(place, names)}`.padStart(CELL);
  };
  const rows = ys.map((y) => `${y}`.padStart(margin) + xs.map((x) => cell([x, y])).join(''));
  return [...rows, ' '.repeat(margin) + xs.map((x) => `${x}`.slice(-CELL).padStart(CELL)).join('')].join('\n');
}

function nameOf(place: SeenPlace, names: Names): string {
  const shelter = place.shelter && (place.shelter.name ?? belongingsWords[names.language].shelter);
  return `${shelter || names.place(place)} ${formatPoint(place.at)}`;
}

export function mapCard({ me, view, names, known }: Player, screen: ScreenOf<'map'>): Card {
  const say = belongingsWords[names.language];
  const wanderer = me.person.id;
  const { at } = me.body;
  const centre = screen.centre ?? at;
  const places = known(wanderer);
  const legend = [
    `@ ${say.you}`,
    `H ${say.shelter}`,
    `* ${say.landmark}`,
    `~ ${names.item('water')}`,
    ...names.ruleset.terrains.all.map(({ id }) => `${terrainMark(names, id)} ${names.terrain(id)}`),
    `? ${say.unseen}`,
  ];
  const notable = places
    .filter((place) => (place.shelter || place.landmark || place.water) && !samePoint(place.at, at))
    .toSorted(
      (one, other) =>
        Number(!one.shelter) - Number(!other.shelter) ||
        distanceBetween(centre, one.at) - distanceBetween(centre, other.at),
    )
    .slice(0, NOTABLE_SHOWN);
  return {
    blocks: present(
      title(`${say.map} · ${formatPoint(centre)}`),
      { kind: 'grid', text: gridOf(places, centre, at, names) },
      line(legend.join('  ·  ')),
      aside(present(say.north, view.road && say.road(names.terms.directions[view.road]), say.goHint).join(' ')),
    ),
    rows: [
      Object.entries(PANS).map(([arrow, [east, north]]) =>
        opens(arrow, { name: 'map', centre: [centre[0] + east * RADIUS, centre[1] + north * RADIUS] }),
      ),
      ...inRows(1, [
        ...notable.map((place) => opens(`🥾 ${nameOf(place, names)}`, { name: 'route', to: place.at })),
        (me.travelling || me.interrupted) && sends(say.halt, { type: 'set-destination', wanderer, destination: null }),
        opens(todayWords[names.language].back, TODAY),
      ]),
    ],
  };
}

function setOut({ me, names }: Player, destination: Destination): Button {
  const say = belongingsWords[names.language];
  const wanderer = me.person.id;
  // A sheet that is already in would be followed in place of the destination.
  const commands = present<WastesCommand>(me.sheet && { type: 'withdraw', wanderer }, {
    type: 'set-destination',
    wanderer,
    destination,
  });
  return { label: me.sheet ? say.setOutInstead : say.setOut, intent: { kind: 'send', commands, next: TODAY } };
}

export function routeCard(player: Player, { to, double = false, fire = 1 }: ScreenOf<'route'>): Card {
  const { me, view, names, known, refusal } = player;
  const say = belongingsWords[names.language];
  const wanderer = me.person.id;
  const places = known(wanderer);
  const end = places.find((place) => samePoint(place.at, to));
  const route = planRoute(view, names.pack, wanderer, places, to, double, fire);
  const told = route.ok
    ? [...wordRoute(route.value, names), wordSettingOut(route.value, view.orderDay, names.language)]
    : [`🚫 ${refusal(route.refusal)}`];
  return {
    blocks: [title(say.route(end ? nameOf(end, names) : formatPoint(to))), ...told.map((text) => line(text))],
    rows: inRows(1, [
      route.ok && setOut(player, route.value.destination),
      route.ok && opens(ticked(say.campfire, fire > 0), { name: 'route', to, double, fire: fire > 0 ? 0 : 1 }),
      route.ok && opens(ticked(say.double, double), { name: 'route', to, double: !double, fire }),
      opens(todayWords[names.language].back, { name: 'map' }),
    ]),
  };
}
