import { z } from 'zod';
import { type Fields, isFields } from '../../game/fields.ts';
import { ok, type Refusal } from '../../result/result.ts';
import { checkPack, packFaults } from '../../wastes/ruleset/check/pack.ts';
import type { PackProblemCode } from '../../wastes/ruleset/check/problem.ts';
import { PACK_FORMAT, type Pack, packSchema } from '../../wastes/ruleset/index.ts';
import { decodeText, type Source } from '../decode.ts';
import type { FileCode } from '../file.words.ts';
import { lineAt, MEGABYTE } from '../plain-text.ts';
import { excerpt, formatPath, issueRefusal, valueAt } from '../schema-check.ts';
import { type Path, readYaml, type SourceDocument } from '../yaml.ts';
import { withoutLooseEnds } from './loose-ends.ts';
import { extendPack, isSection } from './merge.ts';

/** Room for a copy of the standard pack, and as much again. */
export const MAX_PACK_BYTES: number = 2 * MEGABYTE;
export const MAX_PACK_FILES = 200;
export const MAX_PROBLEMS = 50;
/** Aliases repeat a text for a few bytes, so the size of the files does not bound the size of the pack. */
const MAX_PACK_CHARACTERS = 2 * MEGABYTE;

const STANDARD = 'standard';

export type PackCode =
  | FileCode
  | PackProblemCode
  | 'pack-too-large'
  | 'too-many-files'
  | 'not-a-pack'
  | 'newer-format'
  | 'unknown-base'
  | 'given-twice'
  | 'bad-id'
  | 'bad-chance'
  | 'quoted-number';

export interface PackFile {
  readonly name: string;
  readonly source: Source;
}

/** `params` holds the `file`, `line` and `path`, as far as they are known. */
export type PackRefusal = Refusal<PackCode>;

/** A `Result` whose refusal is the first of its `problems`. Past MAX_PROBLEMS they are only counted, in `total`. */
export type PackReading =
  | { readonly ok: true; readonly value: Pack }
  | {
      readonly ok: false;
      readonly refusal: PackRefusal;
      readonly problems: readonly PackRefusal[];
      readonly total: number;
    };

/** The standard pack, or a way to get it should it be needed. */
type Base = Pack | (() => Pack);

interface Part {
  readonly name: string;
  readonly document: SourceDocument;
}

function failed(problems: readonly PackRefusal[], total: number = problems.length): PackReading {
  return { ok: false, refusal: problems[0] as PackRefusal, problems, total };
}

function failedWith<Fault>(faults: readonly Fault[], refusalOf: (fault: Fault) => PackRefusal): PackReading {
  return failed(faults.slice(0, MAX_PROBLEMS).map(refusalOf), faults.length);
}

/** The file that gives the entry at a path. None does when it comes from the pack that is extended. */
function partAt(parts: readonly Part[], path: Path): Part | undefined {
  const entry = path.slice(0, 2);
  return parts.find(({ document }) => valueAt(document.value, entry) !== undefined);
}

function refusalAt(part: Part | undefined, code: PackCode, path: Path, params: Refusal['params'] = {}): PackRefusal {
  const place: Refusal['params'] = part ? { file: part.name, line: part.document.lineOf(path) } : { file: STANDARD };
  return { code, params: { ...params, ...place, path: formatPath(path) } };
}

/** Joins the files into one set of fields, and lists what two of them both give. */
function join(parts: readonly Part[]): { readonly fields: Fields; readonly twice: readonly (readonly [Part, Path])[] } {
  const whole = new Map<string, unknown>();
  const sections = new Map<string, Map<string, unknown>>();
  const twice: [Part, Path][] = [];
  for (const part of parts) {
    for (const [key, value] of Object.entries(part.document.value as Fields)) {
      if (isSection(key) && (isFields(value) || value === null)) {
        const section = sections.get(key) ?? new Map<string, unknown>();
        sections.set(key, section);
        for (const [id, entry] of Object.entries(value ?? {})) {
          if (section.has(id)) twice.push([part, [key, id]]);
          section.set(id, entry);
        }
      } else if (key !== '$schema') {
        if (whole.has(key) && whole.get(key) !== value) twice.push([part, [key]]);
        whole.set(key, value);
      }
    }
  }
  const joined = [...sections].map(([key, section]) => [key, Object.fromEntries(section)]);
  return { fields: Object.fromEntries([...joined, ...whole]), twice };
}

/** Finds a `__proto__` key, which the schema would drop without a word, and counts the characters on the way. */
function survey(value: unknown, path: Path, found: { characters: number; proto?: Path }): void {
  found.characters += typeof value === 'string' ? value.length : 1;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    const step = Array.isArray(value) ? Number(key) : key;
    if (key === '__proto__') found.proto ??= [...path, key];
    found.characters += key.length;
    if (found.characters <= MAX_PACK_CHARACTERS) survey(child, [...path, step], found);
  }
}

function tooLarge(): PackReading {
  return failed([{ code: 'pack-too-large', params: { limit: MAX_PACK_BYTES / 1024 } }]);
}

/** A Guide hands things out and writes in one language, so their pack may ask to be checked for faults alone. */
const fileSchema = packSchema.extend({ gaps: z.literal('allowed').optional() });

function validate(parts: readonly Part[], value: Fields): PackReading {
  const at = (code: PackCode, path: Path, params?: Refusal['params']): PackRefusal =>
    refusalAt(partAt(parts, path), code, path, params);
  const parsed = fileSchema.safeParse(value);
  if (parsed.success) {
    const { gaps, ...given } = parsed.data;
    const isOwn = (path: Path): boolean => parts.some(({ document }) => valueAt(document.value, path) !== undefined);
    const { pack, problems } = withoutLooseEnds(given, gaps ? packFaults : checkPack, isOwn);
    return problems.length === 0 ? ok(pack) : failedWith(problems, ({ code, path, params }) => at(code, path, params));
  }
  return failedWith(parsed.error.issues, (issue) => {
    if (issue.code === 'invalid_key' || issue.code === 'invalid_format') return at('bad-id', issue.path);
    const given = valueAt(value, issue.path);
    if (typeof given === 'string' && issue.code !== 'too_big') {
      if (/^-?\d+$/.test(given)) return at('quoted-number', issue.path);
      if (issue.path.at(-1) === 'chance') return at('bad-chance', issue.path);
    }
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const part =
      partAt(parts, path) ?? partAt(parts, path.slice(0, 1)) ?? partAt(parts, ['format']) ?? (parts[0] as Part);
    const { code, params } = issueRefusal({ value, lineOf: part.document.lineOf }, issue);
    return { code, params: { ...params, file: part.name } };
  });
}

function assemble(parts: readonly Part[], standard: Base | undefined): PackReading {
  const refuseAt = (code: PackCode, path: Path, params?: Refusal['params']): PackReading =>
    failed([refusalAt(partAt(parts, path), code, path, params)]);
  const found: { characters: number; proto?: Path } = { characters: 0 };
  for (const { document } of parts) survey(document.value, [], found);
  if (found.characters > MAX_PACK_CHARACTERS) return tooLarge();
  if (found.proto) return refuseAt('bad-id', found.proto);
  const { fields, twice } = join(parts);
  if (twice.length > 0) return failedWith(twice, ([part, path]) => refusalAt(part, 'given-twice', path));
  const { extends: base, ...own } = fields;
  if (own.format === undefined) return failed([{ code: 'not-a-pack', params: { format: PACK_FORMAT } }]);
  if (typeof own.format === 'number' && own.format > PACK_FORMAT) return refuseAt('newer-format', ['format']);
  if (base === undefined) return validate(parts, own);
  if (base !== STANDARD || !standard) return refuseAt('unknown-base', ['extends'], { value: excerpt(base) });
  return validate(parts, extendPack(typeof standard === 'function' ? standard() : standard, own));
}

/** YAML reads `+2` as 2, which would silently turn Chance +2, one time in three, into Chance 2, five in six. */
function plusChances(file: string, text: string): PackRefusal[] {
  const offset = text.search(/(?:^ *(?:- )?|[{,] ?)chance: *\+\d/m);
  return offset >= 0 ? [{ code: 'bad-chance', params: { file, line: lineAt(text, offset) } }] : [];
}

/** Reads a pack from its YAML or JSON files. One that says `extends: standard` is laid over `standard`. */
export function readPack(files: readonly PackFile[], standard?: Base): PackReading {
  if (files.length > MAX_PACK_FILES) return failed([{ code: 'too-many-files', params: { limit: MAX_PACK_FILES } }]);
  if (files.reduce((size, { source }) => size + source.length, 0) > MAX_PACK_BYTES) return tooLarge();
  const parts: Part[] = [];
  const problems: PackRefusal[] = [];
  for (const { name, source } of files) {
    const text = decodeText(source, MAX_PACK_BYTES);
    if (text.ok) problems.push(...plusChances(name, text.value));
    const read = text.ok ? readYaml(text.value, MAX_PACK_BYTES) : text;
    if (!read.ok) problems.push({ ...read.refusal, params: { ...read.refusal.params, file: name } });
    else if (isFields(read.value.value)) parts.push({ name, document: read.value });
    else problems.push({ code: 'not-a-pack', params: { file: name, format: PACK_FORMAT } });
  }
  return problems.length > 0 ? failedWith(problems, (problem) => problem) : assemble(parts, standard);
}
