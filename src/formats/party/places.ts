import { keyOf, ORIGIN, type Point, pointSchema } from '../../wastes/model/grid.ts';
import { isBlank, tidyName } from '../table/cells.ts';
import type { NamedPoint } from './types.ts';
import { keyOfName } from './wording.ts';

/** A Place as one cell gives it: by coordinates, by name, by both, or in a blank cell by neither. */
export interface Whereabouts {
  readonly at?: Point;
  readonly name?: string;
}

const NUMBER = String.raw`([-+]?\d{1,7})`;
const PAIR = new RegExp(
  String.raw`(?<![\p{L}\d.,+-])[(\[]? ?(?:[xх] ?[=:]? ?)?${NUMBER}(?: ?[,;:/|] ?| )(?:[yу] ?[=:]? ?)?${NUMBER}(?![\d.]\d)`,
  'iu',
);
const BRACKETED_PAIR = new RegExp(String.raw`\(${NUMBER}[,;] ?${NUMBER}\)$`);
const STEPS =
  /(\d{1,7}) ?(?:на |к |to the )?(север|юг|восток|запад|north|south|east|west|[сювзnsew](?!\p{L}))\p{L}*/giu;
const HEADINGS: Readonly<Record<string, Point>> = {
  с: [0, 1],
  n: [0, 1],
  ю: [0, -1],
  s: [0, -1],
  в: [1, 0],
  e: [1, 0],
  з: [-1, 0],
  w: [-1, 0],
};
const SHELTER = /(?<!\p{L})(?:пристанищ|прибежищ|убежищ|shelter)/iu;
/** It says what the Place is, and does not name it. */
const ONLY_SHELTER = /^(?:(?:в|у|at|in|the) )*(?:(?:пристанищ|прибежищ|убежищ)[еа]|shelter|дома?|home)$/iu;

export function coordinateOf(cell: string): number | undefined {
  const text = tidyName(cell).replace(/[−–—]/, '-').replace(/^'/, '');
  return /^[-+]?\d{1,6}(?:[.,]0{1,2})?$/.test(text) ? Number.parseInt(text, 10) + 0 : undefined;
}

/** «2 на север, 1 на запад» counts from where the map begins. */
function walked(text: string): Point | undefined {
  if (!/^(?:[\s,;.]|и|and)*$/i.test(text.replace(STEPS, ''))) return undefined;
  return [...text.matchAll(STEPS)].reduce<Point>(([x, y], [, legs, way = '']) => {
    const [east, north] = HEADINGS[way.charAt(0).toLowerCase()] ?? ORIGIN;
    return [x + east * Number(legs), y + north * Number(legs)];
  }, ORIGIN);
}

/** Undefined for numbers that are no pair: a spreadsheet makes `2.1` of `2,10`, and a date of `2/1`. */
export function whereaboutsOf(cell: string): Whereabouts | undefined {
  if (isBlank(cell)) return {};
  const name = tidyName(cell);
  // Every dash becomes a minus, letter for letter, so that a match has the same place in both texts.
  const text = name.replace(/[−–—]/g, '-');
  const steps = walked(text);
  if (steps) return pointSchema.safeParse(steps).success ? { at: steps } : undefined;
  const pair = BRACKETED_PAIR.exec(text) ?? PAIR.exec(text);
  if (!pair) return /\p{L}/u.test(text) && !/^#/.test(text) ? { name } : undefined;
  const at: Point = [Number(pair[1]) + 0, Number(pair[2]) + 0];
  const rest = `${name.slice(0, pair.index)} ${name.slice(pair.index + pair[0].length)}`
    .replace(/^[\s,;:()[\]–—-]+|[\s,;:()[\]–—-]+$/g, '')
    .replace(/\s+/g, ' ');
  if (!pointSchema.safeParse(at).success || (rest !== '' && !/\p{L}/u.test(rest))) return undefined;
  return rest === '' ? { at } : { at, name: rest };
}

export function isShelterName(name: string): boolean {
  return SHELTER.test(name) || ONLY_SHELTER.test(name);
}

export function isProperName(name: string): boolean {
  return !ONLY_SHELTER.test(name);
}

function keyOfPlace(name: string): string {
  return isProperName(name) ? keyOfName(name.replace(/^(?:(?:в|на|у|возле|около|at|in|by|near|the) )+/i, '')) : '';
}

/** Puts a table's Places on the map. A name alone is where another row says, or the reader does, or else the next free Place to the east. */
export class Atlas {
  readonly unlocated: NamedPoint[] = [];
  readonly #named = new Map<string, Point>();

  constructor(mentions: readonly Whereabouts[], answers: Readonly<Record<string, Point>>) {
    const taken = new Set(mentions.flatMap(({ at, name }) => (at || !name ? keyOf(at ?? ORIGIN) : [])));
    for (const { at, name } of mentions.toReversed()) if (at && name) this.#named.set(keyOfPlace(name), at);
    const names = mentions.flatMap(({ at, name }) => (!at && name ? name : []));
    let east = 0;
    // A Shelter goes first, so that it is the one at the start of the map.
    for (const name of [...names.filter(isShelterName), ...names]) {
      if (this.#named.has(keyOfPlace(name))) continue;
      while (taken.has(keyOf([east, 0]))) east++;
      const guess: Point = [east++, 0];
      const at = Object.hasOwn(answers, name) ? (answers[name] ?? guess) : guess;
      this.#named.set(keyOfPlace(name), at);
      this.unlocated.push({ name, at });
    }
  }

  pointOf({ at, name }: Whereabouts): Point {
    return at ?? (name === undefined ? undefined : this.#named.get(keyOfPlace(name))) ?? ORIGIN;
  }
}
