import { FLAVORS, type Flavor, type Flavors } from '../../feast/model/flavors.ts';
import { isFields } from '../../game/fields.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { excerpt } from '../schema-check.ts';
import { isBlank, wholeNumber } from '../table/cells.ts';
import type { Row } from '../table/layout.ts';
import { cellOf } from '../table/record-table.ts';
import { checkFlavors, type FlavorCode, readStrengths } from './flavor-text.ts';

// The ways in which one row can give its flavors.

export type RowFlavorCode = FlavorCode | 'flavors-disagree' | 'unpaired-strength';

type Strengths = Partial<Record<Flavor, number>>;
type Reading = Result<Flavors, RowFlavorCode>;

const PART_OF_FLAVOR =
  /^(?:name|flavou?r|taste|type|die|dice|strength|value|amount|count|intensity|название|вкус|сила)$/i;

/** Another tool's `{name: "Bitter", die: "d8", strength: 1}` may also hold an id or a colour. */
function flavorText(value: unknown): string {
  if (Array.isArray(value)) return value.map(flavorText).join(', ');
  const parts = isFields(value) ? Object.entries(value).filter(([key]) => PART_OF_FLAVOR.test(key)) : [];
  // A word, then its die, then its strength, in whatever order the keys come.
  const place = (cell: string): number => Number(/\d/.test(cell)) + Number(wholeNumber(cell) !== undefined);
  const cells = parts.map(([, part]) => cellOf(part)).sort((a, b) => place(a) - place(b));
  return cells.length > 0 ? cells.join(' ') : cellOf(value);
}

function ownColumns({ cells }: Row<string>): Reading {
  const strengths: Strengths = {};
  for (const flavor of FLAVORS) {
    const cell = cells[flavor] ?? '';
    if (isBlank(cell)) continue;
    const dice = readStrengths(cell);
    const strength =
      wholeNumber(cell) ?? (dice.ok && Object.keys(dice.value).length === 1 ? dice.value[flavor] : undefined);
    if (strength === undefined) return refuse('bad-strength', 'F3.1', { flavor, value: excerpt(cell) });
    if (strength > 0) strengths[flavor] = strength;
  }
  return ok(strengths);
}

/** A cell of flavors with the cell of their strengths. Beside flavors that have their own, it may be their total. */
function withStrengths(text: string, cell: string): Reading {
  const unpaired = refuse('unpaired-strength', 'F3.1', { value: excerpt(cell) });
  if (isBlank(text)) return isBlank(cell) || wholeNumber(cell) === 0 ? ok({}) : unpaired;
  const read = readStrengths(text);
  if (!read.ok || isBlank(cell)) return read;
  const named = Object.entries(read.value);
  const numbers = wholeNumber(cell) === undefined ? cell.split(/[\s,;/+]+/).map(wholeNumber) : [wholeNumber(cell)];
  const [flavor = 'sweet'] = named[0] ?? [];
  if (numbers.includes(undefined) || (named.length === 1 && numbers.length > 1))
    return refuse('bad-strength', 'F3.1', { flavor, value: excerpt(cell) });
  const isTotal = numbers.join() === `${named.reduce((sum, [, strength]) => sum + strength, 0)}`;
  if (isTotal || numbers.join() === named.map(([, strength]) => strength).join()) return read;
  if (/(?<![dкд\d])\d/i.test(text)) return refuse('flavors-disagree');
  return numbers.length === named.length
    ? ok(Object.fromEntries(named.map(([each], index) => [each, numbers[index]])))
    : unpaired;
}

/** `Flavor`, `Strength`, `Flavor 2`… As many strengths as flavors pair off in order; fewer go each with the flavor before it. */
function pairedColumns({ fields }: Row<string>, column: string): Reading {
  const places = (wanted: string): number[] => [...fields.keys()].filter((index) => fields[index]?.column === wanted);
  const [texts, numbers] = [places(column), places('strength')];
  const unused = new Set(numbers);
  const all: Strengths = {};
  for (const [order, place] of texts.entries()) {
    const partner = texts.length === numbers.length ? numbers[order] : numbers.find((each) => each === place + 1);
    unused.delete(partner ?? -1);
    const read = withStrengths(flavorText(fields[place]?.value), cellOf(fields[partner ?? -1]?.value));
    if (!read.ok) return read;
    const flavor = FLAVORS.find((each) => all[each] && read.value[each]);
    if (flavor) return refuse('repeated-flavor', 'F3.1', { flavor });
    Object.assign(all, read.value);
  }
  const stray = [...unused].map((place) => cellOf(fields[place]?.value)).find((cell) => !isBlank(cell));
  return stray && texts.length > 0 ? refuse('unpaired-strength', 'F3.1', { value: excerpt(stray) }) : ok(all);
}

/** A row may give its flavors in several ways, if they agree. */
export function flavorsOf(row: Row<string>): Reading {
  const hasWords = row.fields.some(({ column }) => column === 'flavors');
  const withoutStrengths = { ...row, fields: row.fields.filter(({ column }) => column !== 'strength') };
  const readings = [
    ownColumns(row),
    pairedColumns(row, 'flavors'),
    ...['profile', 'dice'].map((column) => pairedColumns(hasWords ? withoutStrengths : row, column)),
  ];
  let flavors: Flavors | undefined;
  for (const reading of readings) {
    if (!reading.ok) return reading;
    if (Object.keys(reading.value).length === 0) continue;
    const checked = checkFlavors(reading.value);
    if (!checked.ok) return checked;
    if (flavors && JSON.stringify(flavors) !== JSON.stringify(checked.value)) return refuse('flavors-disagree');
    flavors = checked.value;
  }
  return checkFlavors(flavors ?? {});
}
