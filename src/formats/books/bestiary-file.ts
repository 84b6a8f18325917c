import type { Ingredient } from '../../feast/model/ingredient.ts';
import { LIMITS } from '../../feast/model/limits.ts';
import { MAX_TIER } from '../../feast/model/numbers.ts';
import { creatureSchema } from '../../feast/model/schemas.ts';
import type { Creature } from '../../feast/model/state.ts';
import { isFields } from '../../game/fields.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { isBlank, wholeNumber } from '../table/cells.ts';
import { type Layout, type Row, type UnreadColumn, valuesOf, withChoices } from '../table/layout.ts';
import { cellOf, recordsOf } from '../table/record-table.ts';
import { openTable, rowsOf, type TableSource } from '../table/table.ts';
import { unquoted } from '../table/typed-list.ts';
import {
  badNumber,
  isHitPoints,
  NAME_HEADERS,
  NOTE_HEADERS,
  readEntries,
  readName,
  readNote,
  readTags,
  TAG_HEADERS,
} from './entries.ts';
import { namesFlavors } from './flavor-text.ts';
import { type ActorCode, readActors } from './foundry-actors.ts';
import type { CharacterDraft } from './foundry-character.ts';
import { readIngredientsCell } from './ingredient-text.ts';
import { NO_OMISSIONS, type Omissions, omissionsOf, type ReadOptions } from './omissions.ts';
import { HARVEST_KEYS, type PantryCode, readIngredientRecords } from './pantry-file.ts';

export type BestiaryCode = PantryCode | ActorCode | 'hp-unknown' | 'harvest-too-large';

export interface CreatureDraft extends Omit<Creature, 'hp'> {
  /** Undefined where a Foundry export does not hold it: it must be asked for. */
  readonly hp: number | undefined;
}

export interface BestiaryImport extends Omissions {
  readonly creatures: readonly CreatureDraft[];
  readonly characters: readonly CharacterDraft[];
}

type Column = 'name' | 'hp' | 'tier' | 'harvest' | 'note' | 'tags';

const HP_WORDS = [
  ...[
    'hp',
    'hit points',
    'hit point',
    'хп',
    'здоровье',
    'здоровья',
    'очки здоровья',
    'очков здоровья',
    'пункты здоровья',
  ],
  ...['оз', 'пз', 'хиты', 'хитов', 'раны', 'ран', 'ранения', 'жизни', 'health'],
];
const MAX_WORDS = ['max', 'maximum', 'макс', 'максимум', 'максимальное', 'максимальные', 'total', 'всего'];
const KINDS = ['creature', 'adversary', 'monster', 'enemy', 'beast'];
const HP_WORD = `(?:${HP_WORDS.join('|')})`;
const TYPED = new RegExp(
  `^(.*?[^\\s:;,|=(–—-])(?:[\\s:;,|=([–—]+(?:- )?|-)(?:${HP_WORD}[\\s:=]*)?"?(\\d+)"? ?${HP_WORD}?[)\\].,;\\s]*$`,
  'iu',
);

/** `Волк — 4 ПЗ`, `Wolf (HP 4)`. A line with more cells or numbers before the last does not say which is the Hit Points. */
function splitCreature(line: string): string[] | undefined {
  const [, name = '', hp = ''] = (line.length < 2 * LIMITS.name && TYPED.exec(line.replace(/ {2,}/g, ' '))) || [];
  const bare = unquoted(name);
  const isUnclear = bare === name && /[\t;|]|,\S|[,:–—(].*\d$/.test(name);
  return /\p{L}/u.test(name) && !isUnclear ? [bare, hp] : undefined;
}

export const BESTIARY: Layout<Column> = {
  id: 'bestiary',
  maxRows: LIMITS.book,
  headers: {
    name: [
      ...NAME_HEADERS,
      ...KINDS.map((kind) => `${kind} name`),
      ...['название', 'имя'].flatMap((word) =>
        ['противника', 'существа', 'монстра', 'чудовища', 'врага', 'зверя'].map((kind) => `${word} ${kind}`),
      ),
      ...KINDS,
      ...['существо', 'противник', 'монстр', 'чудовище', 'враг', 'зверь', 'title'],
    ],
    // A maximum goes before a bare "HP", which beside it is the current number.
    hp: [...HP_WORDS.flatMap((word) => MAX_WORDS.flatMap((max) => [`${max} ${word}`, `${word} ${max}`])), ...HP_WORDS],
    tier: ['tier', 'ранг', 'тир'],
    harvest: HARVEST_KEYS,
    // A description is the book's, and must not take the place of the game master's own note.
    note: NOTE_HEADERS,
    tags: TAG_HEADERS,
  },
  repeatable: ['harvest', 'note', 'tags'],
  title: 'name',
  listKeys: ['creatures', 'adversaries', 'bestiary', 'actors', 'monsters', 'противники', 'существа'],
  typed: { columns: ['name', 'hp'], split: splitCreature },
  isComplete: (columns) => columns.includes('name') && columns.includes('hp'),
};

/** What a column that was left out may be read as. */
export const BESTIARY_CHOICES = ['hp', 'harvest', 'note', 'tags'] as const;

/** A stat block has many columns that no cook needs. Only another maximum, or ingredients, look like ours. */
function guessColumn({ header, cells }: UnreadColumn): Column | undefined {
  const filled = cells.filter((cell) => !isBlank(cell));
  const isMaximum =
    /^(?:max|макс)\p{L}*\.?$|(?:max|макс|base|баз).*(?:hp|здоров|хит)|(?:hp|здоров|хит).*(?:max|макс)/iu.test(header);
  if (isMaximum && filled.every((cell) => isHitPoints(wholeNumber(cell)))) return 'hp';
  return filled.every((cell) => namesFlavors(cell) && readIngredientsCell(cell).ok) ? 'harvest' : undefined;
}

/** A count of ingredients, or loot that has no flavors, is no harvest. */
function readHarvest(values: readonly unknown[]): Result<Ingredient[], BestiaryCode> {
  const harvest: Ingredient[] = [];
  for (const value of values.flat()) {
    const isRecord = isFields(value);
    if (
      !namesFlavors(
        isRecord
          ? JSON.stringify(value)
          : (cellOf(value)
              .match(/\([^()]*\)/g)
              ?.join() ?? ''),
      )
    )
      continue;
    const read = isRecord ? readIngredientRecords([value]) : readIngredientsCell(cellOf(value));
    if (!read.ok) return read;
    harvest.push(...read.value);
  }
  return creatureSchema.shape.harvest.safeParse(harvest).success
    ? ok(harvest)
    : refuse('harvest-too-large', 'F4.1', { count: harvest.length });
}

function readCreature(row: Row<Column>): Result<CreatureDraft, BestiaryCode> {
  const name = readName(row.cells.name);
  if (!name.ok) return name;
  const cell = row.cells.hp ?? '';
  // A JSON track such as `{value: 0, max: 8}` comes here as `value 0, max 8`.
  const hp = wholeNumber(/(?:^|, )max (\d+)(?:,|$)/.exec(cell)?.[1] ?? cell.replace(/ ?(?:hp|хп|оз|пз)$/i, ''));
  if (!isHitPoints(hp)) return badNumber('hp', cell, 1, LIMITS.creatureHitPoints);
  const tier = wholeNumber(row.cells.tier ?? '') ?? 0;
  const [harvest, note, tags] = [
    readHarvest(valuesOf(row, 'harvest')),
    readNote(valuesOf(row, 'note')),
    readTags(valuesOf(row, 'tags')),
  ];
  if (!harvest.ok) return harvest;
  if (!note.ok) return note;
  if (!tags.ok) return tags;
  return ok({
    name: name.value,
    hp,
    ...(tier >= 1 && tier <= MAX_TIER && { tier }),
    ...(note.value && { note: note.value }),
    ...(tags.value.length > 0 && { tags: tags.value }),
    ...(harvest.value.length > 0 && { harvest: harvest.value }),
  });
}

/** Reads creatures from any kind of table, list or note, and adversaries and characters from Foundry VTT's actors. */
export function readBestiary(source: TableSource, options: ReadOptions = {}): Result<BestiaryImport, BestiaryCode> {
  const layout = withChoices(BESTIARY, options.choices);
  const opened = openTable(source, layout, options.fileName);
  if (!opened.ok) return opened;
  const records = 'document' in opened.value ? recordsOf(opened.value.document, layout) : undefined;
  if (records?.some(({ value }) => isFields(value) && isFields(value.system))) {
    const actors = readActors(records);
    return actors.ok ? ok({ ...NO_OMISSIONS, ...actors.value }) : actors;
  }
  const table = rowsOf(opened.value, layout);
  if (!table.ok) return table;
  const creatures = readEntries(table.value.rows, readCreature);
  if (!creatures.ok) return creatures;
  return ok({ creatures: creatures.value, characters: [], ...omissionsOf(table.value, layout, guessColumn) });
}
