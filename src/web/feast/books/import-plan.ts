import { TRACKS, TRAITS } from '../../../feast/model/character.ts';
import type { CommandOf } from '../../../feast/model/commands.ts';
import { harvestSize } from '../../../feast/model/hunting.ts';
import { LIMITS } from '../../../feast/model/limits.ts';
import { nameKey } from '../../../feast/model/party.ts';
import { formatPool } from '../../../feast/model/pool.ts';
import type { TableNumbers } from '../../../feast/model/table-numbers.ts';
import { BESTIARY, BESTIARY_CHOICES, type BestiaryImport, readBestiary } from '../../../formats/books/bestiary-file.ts';
import { fieldName } from '../../../formats/books/books.words.ts';
import { COOKBOOK, COOKBOOK_CHOICES, readCookbook } from '../../../formats/books/cookbook-file.ts';
import { isHitPoints } from '../../../formats/books/entries.ts';
import {
  type CharacterDraft,
  FIELD_RANGES,
  questionsOf,
  type SheetField,
  type SheetNumbers,
  sheetOf,
} from '../../../formats/books/foundry-character.ts';
import type { Omissions, ReadOptions } from '../../../formats/books/omissions.ts';
import { PANTRY, PANTRY_CHOICES, readPantry } from '../../../formats/books/pantry-file.ts';
import { propertyCell } from '../../../formats/books/property-text.ts';
import { excerpt } from '../../../formats/schema-check.ts';
import type { Layout } from '../../../formats/table/layout.ts';
import type { TableSource } from '../../../formats/table/table.ts';
import type { Language } from '../../../game/language.ts';
import { ok, type Result } from '../../../result/result.ts';
import { feastTerms, flavorsText, ingredientName } from '../../../text/feast/terms.ts';
import { bookWords } from './books.words.ts';
import { cookbookWords } from './cookbook.words.ts';
import { importWords } from './import.words.ts';

export type ImportKind = 'pantry' | 'bestiary' | 'characters' | 'cookbook';

/** Each kind's table, and what a column with an unknown header may be read as. */
export const TABLES: Readonly<Record<ImportKind, { layout: Layout<string>; columns: readonly string[] }>> = {
  pantry: { layout: PANTRY, columns: PANTRY_CHOICES },
  bestiary: { layout: BESTIARY, columns: BESTIARY_CHOICES },
  characters: { layout: BESTIARY, columns: BESTIARY_CHOICES },
  cookbook: { layout: COOKBOOK, columns: COOKBOOK_CHOICES },
};

export interface Question {
  readonly id: string;
  readonly label: string;
  readonly range: readonly [min: number, max: number];
}

export interface PreviewRow {
  /** Equal to the `entryKey` of the saved entry that this one would update. */
  readonly key: string;
  readonly name: string;
  readonly detail: string;
}

/** What a file would save, given the answers so far. */
export interface ImportPlan {
  readonly rows: readonly PreviewRow[];
  readonly questions: readonly Question[];
  /** Undefined while a question is open. */
  readonly command: CommandOf<'import'> | undefined;
}

export type Answers = (question: string) => number | undefined;

export interface Planner {
  readonly omissions: Omissions;
  plan(answers: Answers): ImportPlan;
}

export function entryKey(kind: ImportKind, name: string): string {
  return `${kind} ${nameKey(name)}`;
}

function detailOf(first: string, more: readonly string[], note: string | undefined): string {
  return [first, ...more, note && excerpt(note)].filter(Boolean).join('\n');
}

function characterDetail(n: SheetNumbers, language: Language): string {
  const named = (field: SheetField): string => `${fieldName(field, language)} ${n[field] ?? '?'}`;
  const tracks = TRACKS.map(
    (track) => `${feastTerms[language].tracks[track]} ${n[`${track}Marked`] ?? '?'}/${n[track] ?? '?'}`,
  );
  const lines = [
    [named('level'), named('hope'), named('moves')].join(' · '),
    `${importWords[language].marked}: ${tracks.join(' · ')}`,
    TRAITS.map(named).join(' · '),
  ];
  return lines.join('\n');
}

function actorsPlan(read: BestiaryImport, answers: Answers, language: Language, numbers: TableNumbers): ImportPlan {
  const words = bookWords[language];
  const questions = new Map<string, Question>();
  const ask = (kind: ImportKind, name: string, field: SheetField, range: Question['range']): number | undefined => {
    const id = `${entryKey(kind, name)} ${field}`;
    questions.set(id, { id, label: `${name}: ${fieldName(field, language)}`, range });
    return answers(id);
  };
  const creatures = read.creatures.map((creature) => ({
    ...creature,
    hp: creature.hp ?? ask('bestiary', creature.name, 'hp', [1, LIMITS.creatureHitPoints]) ?? 0,
  }));
  const drafts = read.characters.map((draft): CharacterDraft => {
    const given = questionsOf(draft).map((field) => [field, ask('characters', draft.name, field, FIELD_RANGES[field])]);
    return { ...draft, numbers: { ...draft.numbers, ...Object.fromEntries(given) } };
  });
  const characters = drafts.flatMap((draft) => sheetOf(draft) ?? []);
  const isAnswered = characters.length === drafts.length && creatures.every(({ hp }) => isHitPoints(hp));
  return {
    rows: [
      ...drafts.map(({ name, numbers }) => ({
        key: entryKey('characters', name),
        name,
        detail: characterDetail(numbers, language),
      })),
      ...creatures.map(({ name, hp, harvest = [], note }) => ({
        key: entryKey('bestiary', name),
        name,
        detail: detailOf(
          hp > 0 ? `${words.hp(hp)} · ${words.ingredients(harvestSize(hp, numbers))}` : '?',
          [harvest.map((part) => ingredientName(part, language)).join(', ')],
          note,
        ),
      })),
    ],
    questions: [...questions.values()],
    command: isAnswered ? importOf({ creatures, characters }) : undefined,
  };
}

/** The command's schema types its lists as mutable, which is the only difference from what a reader gives. */
function importOf(entries: object): CommandOf<'import'> {
  return { type: 'import', ...entries };
}

/** Reads a file once. Answers then change the plan without reading it again. */
export function planImport(
  kind: ImportKind,
  source: TableSource,
  options: ReadOptions,
  language: Language,
  numbers: TableNumbers,
): Result<Planner> {
  if (kind === 'pantry') {
    const read = readPantry(source, options);
    if (!read.ok) return read;
    const { entries } = read.value;
    const rows = entries.map(({ name, flavors, properties = [], note }) => ({
      key: entryKey(kind, name),
      name,
      detail: detailOf(
        flavorsText(flavors, language),
        properties.map((each) => propertyCell(each, language)),
        note,
      ),
    }));
    return ok({ omissions: read.value, plan: () => ({ rows, questions: [], command: importOf({ pantry: entries }) }) });
  }
  if (kind === 'cookbook') {
    const read = readCookbook(source, options);
    if (!read.ok) return read;
    const { entries } = read.value;
    const rows = entries.map(({ name, profile }) => ({
      key: entryKey(kind, formatPool(profile)),
      name: name || cookbookWords[language].unnamed,
      detail: formatPool(profile, language),
    }));
    return ok({
      omissions: read.value,
      plan: () => ({ rows, questions: [], command: importOf({ recipes: entries }) }),
    });
  }
  const read = readBestiary(source, options);
  return read.ok
    ? ok({ omissions: read.value, plan: (answers) => actorsPlan(read.value, answers, language, numbers) })
    : read;
}
