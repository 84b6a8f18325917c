import { foldLetters } from '../../game/letters.ts';
import { likelyGender } from '../../game/likely-gender.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { keyOf, type Point } from '../../wastes/model/grid.ts';
import { FIRST_FATES } from '../../wastes/rules/fate.ts';
import { type Pack, rulesetOf } from '../../wastes/ruleset/index.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import { isUndecided, omissionsOf, type ReadOptions } from '../books/omissions.ts';
import { excerpt, valueAt } from '../schema-check.ts';
import { foldWord, isBlank, wholeNumber } from '../table/cells.ts';
import { type Choices, type Layout, type Table, type UnreadColumn, withChoices } from '../table/layout.ts';
import { cellOf } from '../table/record-table.ts';
import { type Opened, openTable, rowsOf, type TableSource } from '../table/table.ts';
import { type PartyColumn, partyLayoutOf } from './layout.ts';
import { Atlas, isProperName, isShelterName, type Whereabouts } from './places.ts';
import { type RowReading, readRow } from './row.ts';
import { belongingsOf, entriesOf, readThings, strangeThingsOf } from './things.ts';
import type { Party, PartyCode, PartyMember, PartyPlace } from './types.ts';

export interface PartyOptions extends ReadOptions {
  /** Where the Places are that the table only names, by those names. */
  readonly located?: Readonly<Record<string, Point>>;
}

type PartyTable = Table<PartyColumn>;
type Read<Value> = Result<Value, PartyCode>;

interface Rows {
  readonly wanderers: readonly RowReading[];
  readonly stores: readonly RowReading[];
  readonly leftOut: readonly string[];
}

/** In all the table's lists together. Each is compared with every name in the pack. */
const MOST_ENTRIES = 3000;
const STORE =
  /^(?:общ(?:ий|ие|ая|ее))?(?:склад|запасы?|припасы|вещи|кладовая|хранилище|общак|общее|пристанище|прибежище)(?:пристанища|прибежища)?$|^(?:the|common|shared|shelter)?(?:stores?|storage|stash|shelter)$/;
const TOTAL = /^(?:итого?|всего|(?:grand|sub)?total)$/;
const ROW_NUMBER = /^(?:№|#\d*|n|no\.?|id|номер|№ ?п\/?п)$/i;
const DAY =
  /(?<!\p{L})(?:день|day)[\s:№#=–—-]*(\d+)(?![.,/-]?\d)|(?<![\d.,/-])(\d+)(?:-?(?:[ыои]?й|st|nd|rd|th))? (?:день|day)(?!\p{L})/iu;

/** What the columns that were not read say of one row. The Guide has it as a note, so that nothing is lost. */
function remarksOf({ unread, rows }: PartyTable, index: number, layout: Layout<PartyColumn>): string[] {
  return unread.flatMap((column) => {
    const cell = column.cells.length === rows.length ? (column.cells[index] ?? '') : '';
    const isKept = !isBlank(cell) && isUndecided(column, layout) && !isNumbering(column);
    return isKept ? `${column.header}: ${cell}` : [];
  });
}

function isNumbering({ header, cells }: UnreadColumn): boolean {
  return ROW_NUMBER.test(header) && cells.every((cell) => /^\d*\.?$/.test(cell));
}

function hasNumbers({ states, fate, dead }: RowReading): boolean {
  return Object.keys(states).length > 0 || fate !== undefined || dead;
}

/** Tells wanderers from a Shelter's store, from titles, and from rows that only go on with the things above. */
function sortRows(table: PartyTable, layout: Layout<PartyColumn>, pack: Pack): Read<Rows> {
  const [wanderers, stores]: [RowReading[], RowReading[]] = [[], []];
  const leftOut: string[] = [];
  let last: RowReading[] | undefined;
  for (const [index, row] of table.rows.entries()) {
    const { name = '', ...others } = row.cells;
    const isBare = [...Object.values(others), ...row.fields.map(({ value }) => cellOf(value))].every((cell) => !cell);
    if (isBare || TOTAL.test(foldWord(name))) {
      if (name) leftOut.push(name);
      continue;
    }
    const read = readRow(row, pack);
    if (!read.ok) return refuse(read.refusal.code, read.refusal.rule, { ...read.refusal.params, line: row.line });
    const reading = { ...read.value, remarks: [...read.value.remarks, ...remarksOf(table, index, layout)] };
    const above = last?.at(-1);
    if (isBlank(name)) {
      if (!above || hasNumbers(reading)) return refuse('no-name', undefined, { line: row.line });
      const more = { lots: [...above.lots, ...reading.lots], remarks: [...above.remarks, ...reading.remarks] };
      last?.splice(-1, 1, { ...above, ...more });
      continue;
    }
    last = STORE.test(foldWord(name)) && !hasNumbers(reading) ? stores : wanderers;
    if (last === wanderers && wanderers.some((other) => foldLetters(other.name) === foldLetters(reading.name)))
      return refuse('repeated-name', undefined, { line: row.line, name: reading.name });
    if (last.push(reading) > LIMITS.wanderers) return refuse('too-many-rows', undefined, { limit: LIMITS.wanderers });
  }
  return wanderers.length > 0 ? ok({ wanderers, stores, leftOut }) : refuse('no-wanderers');
}

/** The day is in a column, or else in the first of `captions` that names one. */
function readDay({ rows }: PartyTable, captions: readonly string[]): Read<number | undefined> {
  const dayIn = (text: string): string | undefined => DAY.exec(text)?.slice(1).find(Boolean);
  const cells = rows.flatMap(({ cells: { day = '' } }) => (isBlank(day) ? [] : (dayIn(day) ?? day)));
  const [written, other] =
    cells.length > 0 ? new Set(cells) : captions.flatMap((text) => dayIn(text) ?? []).slice(0, 1);
  if (written === undefined) return ok(undefined);
  if (other !== undefined) return refuse('two-days', 'W3.8', { one: excerpt(written), other: excerpt(other) });
  const day = wholeNumber(written) ?? 0;
  if (day >= 1 && day <= LIMITS.firstDay) return ok(day);
  return refuse('bad-number', 'W3.8', { value: excerpt(written), min: 1, max: LIMITS.firstDay });
}

function homeOf({ home, where }: RowReading): Whereabouts | null | undefined {
  return home === 'here' ? where : home;
}

function placesOf(mentions: readonly Whereabouts[], { wanderers, stores }: Rows, atlas: Atlas): PartyPlace[] {
  const keyAt = (where: Whereabouts): string => keyOf(atlas.pointOf(where));
  const homes = wanderers.flatMap((row) => homeOf(row) ?? []);
  const called = mentions.filter(({ name }) => name !== undefined && isShelterName(name));
  const points = new Map(mentions.map((where) => [keyAt(where), atlas.pointOf(where)]));
  // A store whose row does not say where it is lies in the Shelter that the table knows of.
  const [shelter = {}] = [...called, ...homes];
  const storeAt = ({ where }: RowReading): string => keyAt(where.at || where.name ? where : shelter);
  const shelters = new Set([...[...called, ...homes].map(keyAt), ...stores.map(storeAt)]);
  if (stores.some((store) => storeAt(store) === keyAt(shelter))) points.set(keyAt(shelter), atlas.pointOf(shelter));
  return [...points].map(([key, at]) => {
    const name = mentions.find((where) => keyAt(where) === key && where.name && isProperName(where.name))?.name;
    const lots = stores.filter((store) => storeAt(store) === key).flatMap((store) => store.lots);
    return { at, ...(name && { name }), shelter: shelters.has(key), ...belongingsOf(lots) };
  });
}

function memberOf(row: RowReading, atlas: Atlas, pack: Pack): PartyMember {
  const { name, gender = likelyGender(name), about, fate = FIRST_FATES, dead, remarks } = row;
  const home = homeOf(row);
  return {
    ...{ name, gender, about, fate, dead, remarks },
    at: atlas.pointOf(row.where),
    ...(home !== undefined && { home: home && atlas.pointOf(home) }),
    states: Object.fromEntries(rulesetOf(pack).states.all.map(({ id }) => [id, row.states[id] ?? 0])),
    ...belongingsOf(row.lots),
  };
}

/** A column of things under a header that is not known must not slip into the notes unasked. */
function guessColumn({ cells }: UnreadColumn, pack: Pack): PartyColumn | undefined {
  const filled = cells.filter((cell) => !isBlank(cell)).slice(0, LIMITS.wanderers);
  const holdsThings = (cell: string): boolean => {
    const lots = readThings(cell.slice(0, LIMITS.prose), pack);
    return lots.ok && lots.value.some((lot) => 'item' in lot);
  };
  return 2 * filled.filter(holdsThings).length >= filled.length ? 'items' : undefined;
}

/** Many tables leave the corner above the names blank. That is tried last, as a title has blank cells too. */
function openParty(
  source: TableSource,
  pack: Pack,
  choices: Choices | undefined,
): { readonly layout: Layout<PartyColumn>; readonly file: Read<Opened<PartyColumn>> } {
  const layout = withChoices(partyLayoutOf(pack), choices);
  const file = openTable(source, layout);
  if (file.ok || file.refusal.code !== 'no-header') return { layout, file };
  const cornered: Layout<PartyColumn> = {
    ...withChoices(layout, new Map([['', 'name'], ['#1', 'name'], ...(choices ?? [])])),
    isComplete: (columns) => columns[0] === 'name' && layout.isComplete(columns),
  };
  return { layout: cornered, file: openTable(source, cornered) };
}

/** Reads a Guide's table of wanderers. Its States, their stages and its things are those of `pack`. */
export function readParty(source: TableSource, pack: Pack, options: PartyOptions = {}): Read<Party> {
  const { layout, file } = openParty(source, pack, options.choices);
  if (!file.ok) return file;
  const table = rowsOf(file.value, layout);
  if (!table.ok) return table;
  const lists = table.value.rows.flatMap(({ fields }) => fields.map(({ value }) => cellOf(value)));
  if (entriesOf(lists.join('\n')).length > MOST_ENTRIES)
    return refuse('too-many-rows', undefined, { limit: MOST_ENTRIES });
  const rows = sortRows(table.value, layout, pack);
  if (!rows.ok) return rows;
  const day = readDay(table.value, [
    'document' in file.value ? `day ${cellOf(valueAt(file.value.document.value, ['day']))}` : '',
    ...(table.value.titles ?? []),
    ...rows.value.leftOut,
    typeof source === 'object' && 'lines' in source ? source.name : '',
  ]);
  if (!day.ok) return day;

  const mentions = [
    ...rows.value.wanderers.flatMap((row) => [row.where, homeOf(row) ?? []].flat()),
    ...rows.value.stores.map(({ where }) => where).filter(({ at, name }) => at || name),
  ];
  const atlas = new Atlas(mentions, options.located ?? {});
  const wanderers = rows.value.wanderers.map((row) => memberOf(row, atlas, pack));
  const places = placesOf(mentions, rows.value, atlas);
  const strangeThings = strangeThingsOf([...wanderers, ...places]);
  if (strangeThings.length > LIMITS.kept) return refuse('too-many-rows', undefined, { limit: LIMITS.kept });
  const unread = table.value.unread.filter((column) => !isNumbering(column));
  return ok({
    ...(day.value && { day: day.value }),
    ...{ wanderers, places, strangeThings },
    unlocated: atlas.unlocated,
    ...omissionsOf({ ...table.value, unread, leftOut: rows.value.leftOut }, layout, (each) => guessColumn(each, pack)),
  });
}
