import type { Language } from '../../game/language.ts';
import { GENDERS, type Gender } from '../../game/people.ts';
import { ok, type Refused, type Result, refuse } from '../../result/result.ts';
import { type Pack, rulesetOf, type StateRule, textIn } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import { excerpt } from '../schema-check.ts';
import { foldWord, isBlank, tidyName } from '../table/cells.ts';
import { type Row, valuesOf } from '../table/layout.ts';
import { cellOf } from '../table/record-table.ts';
import type { PartyColumn } from './layout.ts';
import { coordinateOf, type Whereabouts, whereaboutsOf } from './places.ts';
import { conditionOf, stageOf, tallyOf } from './stages.ts';
import { type Lot, readThings } from './things.ts';
import type { PartyCode } from './types.ts';

type PartyRow = Row<PartyColumn>;
type Read<Value> = Result<Value, PartyCode>;

/** What one row says. What its cells leave blank is absent. */
export interface RowReading {
  readonly name: string;
  readonly gender: Gender | undefined;
  readonly about: string;
  readonly where: Whereabouts;
  /** Null for no home, and `here` for a plain yes. */
  readonly home: Whereabouts | 'here' | null | undefined;
  readonly fate: number | undefined;
  readonly states: Readonly<Record<string, number>>;
  readonly dead: boolean;
  readonly lots: readonly Lot[];
  readonly remarks: readonly string[];
}

const MOST_FATES = 99;
const LONGEST_CELL = 10_000;
const YES = /^(?:да|есть|yes|true|истина|[+✓✔xх])$/i;
const NO = /^(?:no|false|ложь)$/i;
const GENDER_WORDS: Readonly<Record<Gender, RegExp>> = {
  masculine: /^(?:м|муж.*|он|m|male|man|masculine|he|hehim)$/,
  feminine: /^(?:ж|жен.*|она|f|female|woman|feminine|she|sheher)$/,
  neuter: /^(?:ср.*|оно|neuter|it)$/,
  plural: /^(?:они|мн.*|plural|they|theythem)$/,
};

function listsOf(row: PartyRow, column: PartyColumn): string[] {
  return valuesOf(row, column).map((value) => (typeof value === 'string' ? value : cellOf(value)));
}

function badStage(cell: string, { name, top, stages }: StateRule): Refused<PartyCode> {
  const listed = (language: Language): string => stages.map((stage) => textIn(stage, language)).join(', ');
  const names = { en: textIn(name, 'en'), ru: textIn(name, 'ru'), enStages: listed('en'), ruStages: listed('ru') };
  return refuse('bad-stage', 'W4.1', { value: excerpt(cell), top, ...names });
}

function readStates(row: PartyRow, pack: Pack): Read<Pick<RowReading, 'states' | 'dead' | 'remarks'>> {
  const ruleset = rulesetOf(pack);
  const { stages, dead, rest } = conditionOf(listsOf(row, 'states').join('\n'), ruleset);
  const columns = ruleset.states.all.map((state) => [state, row.cells[`state-${state.id}`] ?? ''] as const);
  const states: Record<string, number> = {};
  for (const [state, cell] of [...stages, ...columns.filter(([, cell]) => !isBlank(cell))]) {
    const stage = stageOf(cell, state);
    if (stage === undefined) return badStage(cell, state);
    states[state.id] = stage;
  }
  return ok({ states, dead, remarks: rest });
}

function readLots(row: PartyRow, pack: Pack): Read<Lot[]> {
  const listed = readThings(listsOf(row, 'items').join('\n'), pack);
  if (!listed.ok) return listed;
  const lots = listed.value;
  for (const [column, cell = ''] of Object.entries(row.cells)) {
    if (!column.startsWith('item-') || isBlank(cell) || NO.test(cell)) continue;
    const count = YES.test(cell) ? 1 : tallyOf(cell);
    if (count === undefined || count > LIMITS.count)
      return refuse('bad-count', undefined, { value: excerpt(cell), limit: LIMITS.count });
    lots.push({ item: column.slice('item-'.length), count });
  }
  return ok(lots);
}

function readPlace(cell: string): Read<Whereabouts> {
  if (cell.length > 2 * LIMITS.name) return refuse('too-long', undefined, { value: excerpt(cell), limit: LIMITS.name });
  const where = whereaboutsOf(cell);
  if (!where) return refuse('bad-place', 'W7.1', { value: excerpt(cell) });
  const isLong = (where.name?.length ?? 0) > LIMITS.name;
  return isLong ? refuse('too-long', undefined, { value: excerpt(cell), limit: LIMITS.name }) : ok(where);
}

function readWhere({ cells: { place = '', at = '', x = '', y = '' } }: PartyRow): Read<Whereabouts> {
  const [named, located] = [readPlace(place), readPlace(at)];
  if (!named.ok) return named;
  if (!located.ok) return located;
  const where = { ...named.value, ...located.value };
  if (isBlank(x) && isBlank(y)) return ok(where);
  const [east, north] = [coordinateOf(x), coordinateOf(y)];
  if (east === undefined || north === undefined) return refuse('bad-place', 'W7.1', { value: excerpt(`${x}; ${y}`) });
  return ok({ ...where, at: [east, north] });
}

function readHome({ cells: { home } }: PartyRow): Read<RowReading['home']> {
  if (home === undefined) return ok(undefined);
  if (isBlank(home) || NO.test(home)) return ok(null);
  return YES.test(home) ? ok('here') : readPlace(home);
}

function overLimit({ cells, fields }: PartyRow): Refused<PartyCode> | undefined {
  const limited: [string, number][] = [
    [tidyName(cells.name ?? ''), LIMITS.name],
    [cells.about ?? '', LIMITS.prose],
    ...[...Object.values(cells), ...fields.map(({ value }) => cellOf(value))].map((cell = ''): [string, number] => [
      cell,
      LONGEST_CELL,
    ]),
  ];
  const [value, limit] = limited.find(([cell, most]) => cell.length > most) ?? [];
  return limit ? refuse('too-long', undefined, { value: excerpt(value), limit }) : undefined;
}

export function readRow(row: PartyRow, pack: Pack): Read<RowReading> {
  const tooLong = overLimit(row);
  if (tooLong) return tooLong;
  const { name = '', gender: sex = '', about = '', fate: fates = '' } = row.cells;
  const gender = GENDERS.find((each) => GENDER_WORDS[each].test(foldWord(sex)));
  if (!gender && !isBlank(sex)) return refuse('bad-gender', undefined, { value: excerpt(sex) });
  // An empty cell says nothing of Fates, but a dash says that there are none.
  const fate = fates === '' ? undefined : isBlank(fates) ? 0 : (tallyOf(fates) ?? Number.NaN);
  if (fate !== undefined && !(fate <= MOST_FATES))
    return refuse('bad-number', 'W10.1', { value: excerpt(fates), min: 0, max: MOST_FATES });
  const [states, lots, where, home] = [readStates(row, pack), readLots(row, pack), readWhere(row), readHome(row)];
  if (!states.ok) return states;
  if (!lots.ok) return lots;
  if (!where.ok) return where;
  if (!home.ok) return home;
  const person = { name: tidyName(name), gender, about, fate };
  return ok({ ...person, ...states.value, lots: lots.value, where: where.value, home: home.value });
}
