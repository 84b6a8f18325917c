import { ok, type Result } from '../../../dice/result.ts';
import { TRACKS, TRAITS } from '../../../feast/character.ts';
import type { CommandOf } from '../../../feast/commands.ts';
import { harvestSize } from '../../../feast/hunting.ts';
import { LIMITS } from '../../../feast/limits.ts';
import { nameKey } from '../../../feast/party.ts';
import { formatPool } from '../../../feast/pool.ts';
import type { Source } from '../../../formats/decode.ts';
import { type BestiaryImport, isHitPoints, readBestiary } from '../../../formats/library/bestiary-file.ts';
import { readCookbook } from '../../../formats/library/cookbook-file.ts';
import {
  type CharacterDraft,
  FIELD_RANGES,
  questionsOf,
  type SheetField,
  type SheetNumbers,
  sheetOf,
} from '../../../formats/library/foundry-character.ts';
import { fieldName } from '../../../formats/library/library.words.ts';
import { readPantry } from '../../../formats/library/pantry-file.ts';
import type { Language } from '../../../game/language.ts';
import { feastTerms, flavorsText } from '../../../text/feast/terms.ts';
import { cookbookWords } from './cookbook.words.ts';
import { importWords } from './import.words.ts';
import { libraryWords } from './library.words.ts';

export type ImportKind = 'pantry' | 'bestiary' | 'characters' | 'cookbook';

export interface Question {
  readonly id: string;
  readonly label: string;
  readonly range: readonly [min: number, max: number];
}

export interface PreviewRow {
  /** Equal to the `entryKey` of the saved entry that this one would replace. */
  readonly key: string;
  readonly name: string;
  readonly detail: string;
}

/** What a file would save, given the answers so far. */
export interface ImportPlan {
  readonly rows: readonly PreviewRow[];
  readonly questions: readonly Question[];
  readonly unread: readonly string[];
  /** Undefined while a question is open. */
  readonly command: CommandOf<'import'> | undefined;
}

export type Answers = (question: string) => number | undefined;
export type Planner = (answers: Answers) => ImportPlan;

export function entryKey(kind: ImportKind, name: string): string {
  return `${kind} ${nameKey(name)}`;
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

function actorsPlan(read: BestiaryImport, answers: Answers, language: Language): ImportPlan {
  const words = libraryWords[language];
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
      ...creatures.map(({ name, hp }) => ({
        key: entryKey('bestiary', name),
        name,
        detail: hp > 0 ? `${words.hp(hp)} · ${words.ingredients(harvestSize(hp))}` : '?',
      })),
    ],
    questions: [...questions.values()],
    unread: read.unread,
    command: isAnswered ? { type: 'import', creatures, characters } : undefined,
  };
}

/** The command's schema types its lists as mutable, which is the only difference from what a reader gives. */
function importOf(entries: object): CommandOf<'import'> {
  return { type: 'import', ...entries };
}

/** Reads a file once. Answers then change the plan without reading it again. */
export function planImport(kind: ImportKind, source: Source, language: Language): Result<Planner> {
  if (kind === 'pantry') {
    const read = readPantry(source);
    if (!read.ok) return read;
    const { entries, unread } = read.value;
    const rows = entries.map(({ name, flavors }) => ({
      key: entryKey(kind, name),
      name,
      detail: flavorsText(flavors, language),
    }));
    return ok(() => ({ rows, unread, questions: [], command: importOf({ pantry: entries }) }));
  }
  if (kind === 'cookbook') {
    const read = readCookbook(source);
    if (!read.ok) return read;
    const { entries, unread } = read.value;
    const rows = entries.map(({ name, profile }) => ({
      key: entryKey(kind, formatPool(profile)),
      name: name || cookbookWords[language].unnamed,
      detail: formatPool(profile, language),
    }));
    return ok(() => ({ rows, unread, questions: [], command: importOf({ recipes: entries }) }));
  }
  const read = readBestiary(source);
  return read.ok ? ok((answers) => actorsPlan(read.value, answers, language)) : read;
}
