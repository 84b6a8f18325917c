import { Composer, type CST, type Document, isAlias, isMap, isNode, isScalar, isSeq, Lexer, Parser, visit } from 'yaml';
import { ok, type Refused, type Result, refuse } from '../result/result.ts';
import type { DecodeCode } from './decode.ts';
import { lineAt, MEGABYTE, plainText } from './plain-text.ts';

export type YamlCode = DecodeCode | 'empty-file' | 'bad-syntax' | 'duplicate-key' | 'too-deep' | 'too-many-aliases';

export type Path = readonly PropertyKey[];

/** A YAML or JSON file that remembers where its parts stood. */
export interface SourceDocument {
  readonly value: unknown;
  /** The line of the part at `path`, or of the nearest part above it that exists. */
  lineOf(path: Path): number;
}

export const MAX_DEPTH = 40;
export const MAX_ALIASES = 1000;
/** What aliases may add to a file, in values. */
const MAX_EXPANSION = 200_000;
const COMMENT_LINE = /^[ \t]*\/\/.*/gm;

function badSyntax(text: string, offset: number, cause: string): Refused<YamlCode> {
  return refuse('bad-syntax', undefined, { line: lineAt(text, Math.min(offset, text.trimEnd().length)), cause });
}

/** Feeds the parser by hand, to stop at the first level too deep rather than after building them all. */
function tokenise(text: string): Result<CST.Token[], YamlCode> {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH + 2) {
      return refuse('too-deep', undefined, { line: lineAt(text, parser.offset), limit: MAX_DEPTH });
    }
  }
  return ok([...tokens, ...parser.end()]);
}

/** The library's own check of keys is quadratic, and takes `1` and `"1"` for different keys. */
function checkNodes(document: Document, text: string): Refused<YamlCode> | undefined {
  let refused: Refused<YamlCode> | undefined;
  let aliases = 0;
  const anchors = new Set<string>();
  visit(document, (_, node) => {
    if (isAlias(node)) {
      const offset = node.range?.[0] ?? 0;
      if (!anchors.has(node.source)) refused = badSyntax(text, offset, 'BAD_ALIAS');
      else if (++aliases > MAX_ALIASES) refused = refuse('too-many-aliases', undefined, { line: lineAt(text, offset) });
    } else if (isNode(node) && node.anchor) anchors.add(node.anchor);
    const keys = new Set<string>();
    for (const { key } of isMap(node) ? node.items : []) {
      const offset = (isNode(key) && key.range?.[0]) || 0;
      const name = isScalar(key) ? String(key.value) : undefined;
      if (name === undefined) refused ??= badSyntax(text, offset, 'NON_STRING_KEY');
      else if (keys.has(name)) refused ??= refuse('duplicate-key', undefined, { line: lineAt(text, offset), name });
      else keys.add(name);
    }
    return refused ? visit.BREAK : undefined;
  });
  return refused;
}

function compose(text: string): Result<Document, YamlCode> {
  const tokens = tokenise(text);
  if (!tokens.ok) return tokens;
  const composer = new Composer({ uniqueKeys: false, merge: true, resolveKnownTags: false, logLevel: 'silent' });
  const documents = [...composer.compose(tokens.value)];
  const error = documents.flatMap((document) => [...document.errors, ...document.warnings])[0];
  if (error) return badSyntax(text, error.pos[0], error.code);
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== '');
  if (!document?.contents) return refuse('empty-file');
  if (second) return badSyntax(text, second.range[0], 'MULTIPLE_DOCS');
  return checkNodes(document, text) ?? ok(document);
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = (isNode(node) && node.range?.[0]) || 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
    const item = isSeq(node) ? node.items[Number(step)] : undefined;
    const start = pair ? pair.key : item;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}

/** Counts a value's keys; undefined if it is too deep or holds more values than `budget`, as a loop of aliases does. */
function countKeys(root: unknown, budget: number): number | undefined {
  let keys = 0;
  let left = budget;
  const fits = (value: unknown, depth: number): boolean => {
    if (--left < 0 || depth > MAX_DEPTH) return false;
    if (typeof value !== 'object' || value === null) return true;
    const children = Object.values(value);
    if (!Array.isArray(value)) keys += children.length;
    return children.every((child) => fits(child, depth + 1));
  };
  return fits(root, 0) ? keys : undefined;
}

/** Sound JSON is read by the engine, many times faster. Anything else is left to YAML, which can name the line. */
function soundJson(text: string): { readonly value: unknown } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    const colons =
      text
        .replace(/\\./g, '')
        .replace(/"[^"]*"/g, '')
        .split(':').length - 1;
    // The engine keeps the last of two equal keys without a word.
    return countKeys(value, text.length) === colons ? { value } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a text starts as JSON does, after any `//` comments. */
export function looksLikeJson(text: string): boolean {
  return /^(?:\{|\[\s*(?:[{["\]]|$))/.test(text.replace(COMMENT_LINE, '').trimStart());
}

/** Text copied from a page is spaced with no-break spaces, and JSON written by hand has comments. */
function tidy(text: string): string {
  const spaced = text.replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  return looksLikeJson(spaced)
    ? spaced.replace(COMMENT_LINE, '')
    : spaced.replace(/^( *(?:-|(?:- )?[^\s:]+:))\u00a0/gm, '$1 ');
}

/** Reads YAML or JSON. */
export function readYaml(source: string, maxBytes: number = MEGABYTE): Result<SourceDocument, YamlCode> {
  const decoded = plainText(source, maxBytes);
  if (!decoded.ok) return decoded;
  const text = tidy(decoded.value);
  let composed: Result<Document, YamlCode> | undefined;
  const lineOf = (path: Path): number => {
    composed ??= compose(text);
    return composed.ok ? lineAt(text, offsetOf(composed.value, path)) : 1;
  };
  const json = soundJson(text);
  if (json) return ok({ value: json.value, lineOf });
  composed = compose(text);
  if (!composed.ok) return composed;
  const line = lineAt(text, Math.max(0, text.search(/(?<=[\s,[])\*\S/)));
  try {
    const value: unknown = composed.value.toJS({ maxAliasCount: MAX_ALIASES });
    if (countKeys(value, text.length + MAX_EXPANSION) !== undefined) return ok({ value, lineOf });
  } catch (error) {
    // Aliases that multiply past the limit throw a ReferenceError; the rest is a merge of what is no mapping.
    if (!(error instanceof ReferenceError)) return badSyntax(text, text.indexOf('<<'), 'BAD_ALIAS');
  }
  return refuse('too-many-aliases', undefined, { line });
}
