import { phrases } from '../../text/phrases.ts';
import { formatPoint, type Names } from '../../text/wastes/names.ts';
import type { Stock } from '../../wastes/model/campaign.ts';
import { type Point, samePoint } from '../../wastes/model/grid.ts';
import { countsOf } from '../../wastes/model/inventory.ts';
import { rulesetOf } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import type { WandererView, WastesView } from '../../wastes/view/types.ts';
import { writeDelimited } from '../table/delimited.ts';
import { writeThing } from './things.ts';

const words = phrases({
  en: {
    title: (day: number): string => `The Wastes, day ${day}`,
    name: 'Name',
    others: ['Fate', 'Place', 'Things', 'Home', 'Status', 'Gender', 'About'],
    store: 'Store',
    dead: 'dead',
    genders: { masculine: 'he', feminine: 'she', neuter: 'it', plural: 'they' },
    delimiter: ',',
  },
  ru: {
    title: (day) => `Пустоши, день ${day}`,
    name: 'Имя',
    others: ['Жребий', 'Место', 'Вещи', 'Дом', 'Статус', 'Пол', 'О себе'],
    store: 'Склад',
    dead: 'погиб',
    genders: { masculine: 'он', feminine: 'она', neuter: 'оно', plural: 'они' },
    delimiter: ';',
  },
});

function thingsCell(stock: Stock, names: Names): string {
  return Object.entries(countsOf(stock))
    .map(([item, count]) => writeThing(names.item(item), count))
    .join(', ');
}

/** The party as the Guide sees it, as a table that `readParty` reads back: a row for each wanderer and each Shelter's store. */
export function writeParty(view: WastesView, names: Names): string {
  const say = words[names.language];
  const states = rulesetOf(names.pack).states.all;
  const placeCell = (at: Point): string => {
    const here = view.places.find((place) => samePoint(place.at, at));
    const name = here?.site.shelter?.name ?? names.text(here?.place.name ?? '');
    return `${name.slice(0, LIMITS.name)} ${formatPoint(at)}`.trim();
  };
  const rowOf = ({ person, body }: WandererView): string[] => [
    person.name,
    ...states.map(({ id }) => String(body.states[id] ?? 0)),
    String(body.fate),
    placeCell(body.at),
    thingsCell(body.items, names),
    body.home ? formatPoint(body.home) : '',
    body.death ? say.dead : '',
    say.genders[person.gender],
    person.about,
  ];
  const stores = view.places
    .filter(({ site }) => site.shelter)
    .map(({ at, site }) => [say.store, ...states.map(() => ''), '', placeCell(at), thingsCell(site.store, names)]);
  const header = [say.name, ...states.map(({ name }) => names.text(name)), ...say.others];
  const rows = [[say.title(view.day)], header, ...view.wanderers.map(rowOf), ...stores];
  return writeDelimited(
    rows.map((cells) => header.map((_, index) => cells[index] ?? '')),
    say.delimiter,
  );
}
