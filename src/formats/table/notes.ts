import { isFields } from '../../game/fields.ts';
import { capitalised } from '../../game/letters.ts';
import { ok, type Result, refuse } from '../../result/result.ts';
import { readYaml, type YamlCode } from '../yaml.ts';
import { foldWord, wholeNumber } from './cells.ts';
import { headerMatcher, type Layout } from './layout.ts';
import { readMarkdown, withoutEmphasis } from './markdown.ts';
import { cellOf, type PlacedRecord, recordsOf } from './record-table.ts';

// Entries kept in Markdown: stat blocks, and the fenced blocks and front matter of Obsidian's notes.

export interface Notes {
  readonly records: readonly PlacedRecord[];
  /** The names of blocks that have some of an entry's fields but not enough, as an environment has no Hit Points. */
  readonly leftOut: readonly string[];
}

const HEADING = /^#{1,6}\s+(.*[^#\s])|^\*{2,3}([^*:]+)\*{2,3}$/;
/** The line under an adversary's name. */
const TIER_LINE = /^(?:tier|ранг|тир):? ?\d|^\p{L}+,? (?:\d-?(?:го)? ранга|ранга? \d)/iu;
const PART_OF_BLOCK =
  /^(?:stats?|statistics|stat ?block|features?|actions?|description|характеристики|параметры|свойства|описание)$/i;

/** Stat blocks print a name in capitals. */
function nameOf(heading: string): string {
  const name = withoutEmphasis(heading).trim();
  if (name !== name.toUpperCase()) return name;
  const words = name.toLowerCase().replace(/(?<=[ -])(?!(?:of|the|and|in)\b)[a-z]/g, (letter) => letter.toUpperCase());
  return capitalised(words);
}

/** The `key: value` pairs of a line that is made of them, as `**HP:** 7 | **Stress** 3` is. */
function pairsOf(row: string): [key: string, value: string][] {
  const marked = row
    .replace(/^[>\s]*(?:[-*+]\s+)?/, '')
    .replace(/\*\*(\p{L}[^*:]{0,30}):?\*\*:?(?=\s*[^\s*])/gu, '|$1:');
  const parts = withoutEmphasis(marked)
    .split(/[|·•]|(?<=\d)[,;.] (?=\p{L}[\p{L} ]{0,20}:)/u)
    .map((part) => part.trim())
    .filter(Boolean);
  const pairs = parts.map(
    (part) => /^(\p{L}[^:]{0,40}?) ?::? *(.+)$/u.exec(part) ?? /^(\p{L}[\p{L} ]{0,20}) (\d+)$/u.exec(part),
  );
  const isLabelled = parts.length > 1 || marked.includes(':');
  return pairs[0] && isLabelled
    ? pairs.flatMap((pair) => (pair ? [[pair[1] ?? '', (pair[2] ?? '').replace(/[,;]$/, '')]] : []))
    : [];
}

/** A table of one row under a heading holds that entry's pairs. */
function tablePairs(rows: readonly string[], index: number): [key: string, value: string][] | undefined {
  if (!/^[>\s]*\|?[ :]*-{2,}[ :]*\|/.test(rows[index - 1] ?? '')) return undefined;
  const [header, , values] = readMarkdown(
    rows
      .slice(index - 2, index + 1)
      .join('\n')
      .replace(/^>/gm, ''),
    3,
  );
  return header?.cells.map((key, at) => [key, values?.cells[at] ?? '']);
}

function statBlocks<Column extends string>(rows: readonly string[], layout: Layout<Column>, title: string): Notes {
  const match = headerMatcher(layout);
  const blocks: { line: number; readonly value: Record<string, string>; readonly columns: Column[] }[] = [];
  const open = (line: number, name: string): void => {
    blocks.push({ line, value: { [title]: name }, columns: [] });
  };
  const plain = rows.map((row) =>
    withoutEmphasis(row)
      .replace(/^[>#\s]+/, '')
      .trim(),
  );
  const filled = [...rows.keys()].filter((index) => plain[index]);
  for (const [place, index] of filled.entries()) {
    const [row = '', text = ''] = [rows[index], plain[index]];
    const pairs = tablePairs(rows, index) ?? pairsOf(row);
    const [, hashed, bold] = HEADING.exec(row.replace(/^[>\s]+/, '').trim()) ?? [];
    const isBareName = pairs.length === 0 && (place === 0 || TIER_LINE.test(plain[filled[place + 1] ?? -1] ?? ''));
    const heading = hashed ?? bold ?? (isBareName ? text : undefined);
    // An Obsidian note's description may stand between its heading and its tier.
    const isDescription = isBareName && !hashed && !bold && /[.!?]$/.test(text);
    if (heading && !isDescription && !TIER_LINE.test(text) && !PART_OF_BLOCK.test(text))
      open(index + 1, nameOf(heading));
    for (const [key, value] of heading ? [] : pairs) {
      const found = match(key);
      // "Salt: Salty 2" and "Honey Sweet: 2, Salty: 1" are lines of a list, and give no strength of salt.
      const isListed = wholeNumber(value) === undefined || !match(pairs[0]?.[0] ?? '');
      if (!found || (layout.unranked?.includes(found.column) && isListed)) continue;
      const last = blocks.at(-1);
      if (found.column === layout.title) {
        if (found.rank === 0 || !last || /^(?:название|имя)$/i.test(key)) open(index + 1, value);
        continue;
      }
      if (!last || Object.hasOwn(last.value, key)) open(index + 1, '');
      const block = blocks.at(-1);
      if (block) block.value[key] = value;
      block?.columns.push(found.column);
    }
  }
  const isEntry = ({ columns }: { columns: Column[] }): boolean =>
    layout.isComplete([layout.title as Column, ...columns]);
  return {
    records: blocks.filter(isEntry),
    leftOut: blocks.flatMap((block) => (block.columns.length > 0 && !isEntry(block) && block.value[title]) || []),
  };
}

/** The records of YAML that starts below line `above`. */
function yamlRecords<Column extends string>(
  yaml: string,
  above: number,
  layout: Layout<Column>,
): Result<PlacedRecord[], YamlCode> {
  const document = readYaml(yaml);
  if (!document.ok) {
    const { params } = document.refusal;
    return {
      ok: false,
      refusal: { ...document.refusal, params: { ...params, line: above + Number(params?.line ?? 1) } },
    };
  }
  return ok(
    (recordsOf(document.value, layout) ?? []).map((record) => ({
      value: record.value,
      get line(): number {
        return above + record.line;
      },
    })),
  );
}

/**
 * The entries of a note: its front matter, fenced blocks and stat blocks. An entry with no name takes
 * the note's, which Obsidian keeps only as the name of the file.
 */
export function readNotes<Column extends string>(
  text: string,
  layout: Layout<Column>,
  fileName = '',
): Result<Notes, YamlCode | 'too-many-rows'> {
  if (!layout.title) return ok({ records: [], leftOut: [] });
  const title = layout.headers[layout.title][0] ?? layout.title;
  const match = headerMatcher(layout);
  const columnsOf = (keys: readonly string[]): Column[] => keys.flatMap((key) => match(key)?.column ?? []);
  const rows = text.split('\n');
  const [matter, fenced]: [PlacedRecord[], PlacedRecord[]] = [[], []];
  const leftOut: string[] = [];
  const top = rows.findIndex((row) => row.trim() !== '');
  for (let start = top; start < rows.length; start++) {
    const fence = (start === top ? /^(?:---(?=\s*$)|```|~~~)/ : /^(?:```|~~~)/).exec(rows[start] ?? '')?.[0];
    if (!fence) continue;
    let end = start + 1;
    while (end < rows.length && !rows[end]?.startsWith(fence)) end++;
    const yaml = rows.slice(start + 1, end).join('\n');
    const keys = [...yaml.matchAll(/^[ -]*"?([^\n:"]{1,40})"?:/gm)].map(([, key = '']) => key);
    if (layout.isComplete([layout.title, ...columnsOf(keys)])) {
      const records = yamlRecords(yaml, start + 1, layout);
      if (!records.ok) return records;
      for (const record of records.value) (fence === '---' ? matter : fenced).push(record);
      if (fenced.length > layout.maxRows) return refuse('too-many-rows', undefined, { limit: layout.maxRows });
    } else if (fence !== '---') leftOut.push(...(/^name: *(.+)/im.exec(yaml)?.slice(1) ?? []));
    rows.fill('', start, end + 1);
    start = end;
  }
  const blocks = statBlocks(rows, layout, title);
  const nameIn = ({ value }: PlacedRecord): string =>
    foldWord(
      cellOf(Object.entries(isFields(value) ? value : {}).find(([key]) => match(key)?.column === layout.title)?.[1]),
    );
  // A note often gives its one entry twice: in the front matter, and for people to read.
  const found = [...fenced, ...blocks.records];
  const named = matter.filter(nameIn);
  const told = new Set(named.length > 0 ? ['', ...named.map(nameIn)] : []);
  const records = found.length > 0 ? [...named, ...found.filter((record) => !told.has(nameIn(record)))] : matter;
  const [only, second] = records;
  const heading = rows.map((row) => /^# +(.+)/.exec(row)?.[1]).find(Boolean);
  const noteName = heading ? nameOf(heading) : fileName.replace(/^.*[/\\]|\.\w+$/g, '');
  const isNameless = only && !second && !nameIn(only) && isFields(only.value);
  return ok({
    records: isNameless ? [{ line: only.line, value: { ...only.value, [title]: noteName } }] : records,
    leftOut: [...leftOut, ...blocks.leftOut],
  });
}
