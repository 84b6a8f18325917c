import { ok, type Result, refuse } from '../../dice/result.ts';
import { LIMITS } from '../../feast/limits.ts';
import { isFields } from '../../game/fields.ts';
import type { Source } from '../decode.ts';
import { excerpt, valueAt } from '../schema-check.ts';
import { wholeNumber } from '../table/cells.ts';
import type { Layout, Row } from '../table/layout.ts';
import { readRecordTable, recordPaths } from '../table/record-table.ts';
import { openTable, type TableCode } from '../table/table.ts';
import type { Path, SourceDocument } from '../yaml.ts';
import { badNumber, type EntryCode, NAME_HEADERS, readEntries, readName, unreadHeaders } from './entries.ts';
import { type CharacterDraft, characterNumbers } from './foundry-character.ts';
import { applyChanges, at, changesOf, integerAt } from './foundry-effects.ts';

export type BestiaryCode = TableCode | EntryCode | 'other-system' | 'other-actor' | 'hp-unknown';

export interface CreatureDraft {
  readonly name: string;
  /** Undefined where a Foundry export does not hold it: it must be asked for. */
  readonly hp: number | undefined;
}

export interface BestiaryImport {
  readonly creatures: readonly CreatureDraft[];
  readonly characters: readonly CharacterDraft[];
  readonly unread: readonly string[];
}

type Column = 'name' | 'hp';

const HP_WORDS = ['hp', 'hit points', 'хп', 'здоровье', 'очки здоровья', 'оз', 'хиты', 'раны', 'health'];

const LAYOUT: Layout<Column> = {
  id: 'bestiary',
  maxRows: LIMITS.book,
  headers: {
    name: [
      ...NAME_HEADERS,
      'creature name',
      'adversary name',
      'creature',
      'adversary',
      'monster',
      'существо',
      'противник',
      'монстр',
      'чудовище',
      'зверь',
      'title',
    ],
    // A maximum goes before a bare "HP", which beside it is the current number.
    hp: [
      ...HP_WORDS.flatMap((word) =>
        ['max', 'maximum', 'макс', 'максимум'].flatMap((max) => [`${max} ${word}`, `${word} ${max}`]),
      ),
      'максимальное здоровье',
      'максимум здоровья',
      ...HP_WORDS,
    ],
  },
  isComplete: (columns) => columns.includes('name') && columns.includes('hp'),
  withoutHeader: ({ cells: [name = '', hp = '', ...rest] }) =>
    rest.length === 0 && /\p{L}/u.test(name) && wholeNumber(hp) !== undefined ? ['name', 'hp'] : undefined,
};

export function isHitPoints(hp: number | undefined): hp is number {
  return hp !== undefined && hp >= 1 && hp <= LIMITS.creatureHitPoints;
}

function readCreature({ cells }: Row<Column>): Result<CreatureDraft, BestiaryCode> {
  const name = readName(cells.name);
  if (!name.ok) return name;
  const cell = cells.hp ?? '';
  // A JSON track such as `{value: 0, max: 8}` comes here as `value 0, max 8`.
  const hp = wholeNumber(/(?:^|, )max (\d+)(?:,|$)/.exec(cell)?.[1] ?? cell.replace(/ ?(?:hp|хп|оз)$/i, ''));
  if (!isHitPoints(hp)) return badNumber('hp', cell, 1, LIMITS.creatureHitPoints);
  return ok({ name: name.value, hp });
}

function readActor(actor: unknown): Result<CreatureDraft | CharacterDraft, BestiaryCode> {
  const written = at(actor, 'name');
  const name = readName(typeof written === 'string' ? written : '');
  if (!name.ok) return name;
  const system = at(actor, '_stats.systemId') ?? at(actor, '_stats.exportSource.systemId') ?? 'daggerheart';
  if (system !== 'daggerheart') return refuse('other-system', undefined, { value: excerpt(system) });
  const type = at(actor, 'type');
  if (type === 'character') return ok({ name: name.value, numbers: characterNumbers(actor) });
  if (type !== 'adversary') return refuse('other-actor', undefined, { name: name.value });
  // `value` beside it counts the marked Hit Points, and says nothing of the creature's size.
  const key = 'system.resources.hitPoints.max';
  const hp = applyChanges(
    integerAt(actor, key) || undefined,
    changesOf(actor).filter((change) => change.key === key),
  );
  return ok({ name: name.value, hp: isHitPoints(hp) ? hp : undefined });
}

function readActors(document: SourceDocument, paths: readonly Path[]): Result<BestiaryImport, BestiaryCode> {
  if (paths.length > LAYOUT.maxRows) return refuse('too-many-rows', undefined, { limit: LAYOUT.maxRows });
  const rows = paths.map((path) => ({
    actor: valueAt(document.value, path),
    get line(): number {
      return document.lineOf(path);
    },
  }));
  const actors = readEntries(rows, ({ actor }) => readActor(actor));
  if (!actors.ok) return actors;
  const creatures = actors.value.filter((actor) => 'hp' in actor);
  return ok({ creatures, characters: actors.value.filter((actor) => 'numbers' in actor), unread: [] });
}

/** Reads creatures from a table or a JSON list, and adversaries and characters from Foundry VTT actor exports. */
export function readBestiary(source: Source): Result<BestiaryImport, BestiaryCode> {
  const opened = openTable(source, LAYOUT);
  if (!opened.ok) return opened;
  const file = opened.value;
  const paths =
    'table' in file ? undefined : recordPaths(file.document.value, ['creatures', 'adversaries', 'bestiary', 'actors']);
  if ('document' in file && paths?.some((path) => isFields(valueAt(file.document.value, [...path, 'system'])))) {
    return readActors(file.document, paths);
  }
  const table = 'table' in file ? ok(file.table) : readRecordTable(file.document, paths, LAYOUT);
  if (!table.ok) return table;
  const creatures = readEntries(table.value.rows, readCreature);
  return creatures.ok
    ? ok({ creatures: creatures.value, characters: [], unread: unreadHeaders(table.value) })
    : creatures;
}
