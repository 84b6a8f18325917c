import type { z } from 'zod';
import { ok, type Refusal, type Result } from '../result/result.ts';
import type { Path, SourceDocument } from './yaml.ts';

export type SchemaCode =
  'missing-field' | 'unknown-field' | 'wrong-type' | 'not-one-of' | 'too-small' | 'too-big' | 'bad-value';

type Issue = z.core.$ZodIssue;

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<PropertyKey, unknown>)[step];
  }
  return value;
}

/** A value as a message quotes it. */
export function excerpt(value: unknown): string {
  const text = (typeof value === 'object' ? JSON.stringify(value) : String(value)).replace(/\s+/g, ' ');
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** `days[3].actions[1]`. People count from one. */
export function formatPath(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${excerpt(step)}`));
  return steps.join('').replace(/^\./, '');
}

/** Of a union's branches, the one that the writer meant: it has the right type, and the fewest faults. */
function closestBranch(issue: z.core.$ZodIssueInvalidUnion, value: unknown): Issue | undefined {
  const distance = (branch: readonly Issue[]): number =>
    branch.reduce((sum, { code, path }) => {
      if (path.length > 0) return sum + (valueAt(value, path) === undefined ? 3 : 1);
      if (code === 'invalid_type') return sum + 1000;
      return sum + (code === 'invalid_value' && typeof value === 'object' ? 500 : 3);
    }, 0);
  return issue.errors.toSorted((a, b) => distance(a) - distance(b))[0]?.[0];
}

/** A zod issue as a refusal with its line. `base` is the path of the part that the schema was given. */
export function issueRefusal(document: SourceDocument, issue: Issue, base: Path = []): Refusal<SchemaCode> {
  const path = [...base, ...issue.path];
  const value = valueAt(document.value, path);
  const at = (code: SchemaCode, params: Refusal['params'] = {}, where: Path = path): Refusal<SchemaCode> => ({
    code,
    params: { line: document.lineOf(where), path: formatPath(where), value: excerpt(value), ...params },
  });
  if (value === undefined && issue.code !== 'custom') return at('missing-field');
  switch (issue.code) {
    case 'invalid_type':
      return at('wrong-type', { expected: issue.expected });
    case 'invalid_value':
      return at('not-one-of', { options: issue.values.map(String).join(', ') });
    case 'too_small':
      return at('too-small', { limit: Number(issue.minimum), of: issue.origin, open: issue.inclusive ? 0 : 1 });
    case 'too_big':
      return at('too-big', { limit: Number(issue.maximum), of: issue.origin, open: issue.inclusive ? 0 : 1 });
    case 'unrecognized_keys':
      return at('unknown-field', {}, [...path, ...issue.keys.slice(0, 1)]);
    case 'invalid_key':
      return at('unknown-field');
    case 'invalid_union': {
      const closest = closestBranch(issue, value);
      if (closest) return issueRefusal(document, closest, path);
      return 'options' in issue && issue.options
        ? at('not-one-of', { options: issue.options.join(', ') })
        : at('bad-value');
    }
    default: {
      // A refinement gives its own reason as `params: { en, ru }`.
      const { en, ru } = (issue.code === 'custom' && issue.params) || {};
      return at('bad-value', en && ru ? { en, ru } : {});
    }
  }
}

/** Checks a document, or its part at `base`, and refuses with the first fault. A misspelt key goes before the gap it leaves. */
export function checkDocument<Value>(
  document: SourceDocument,
  schema: z.ZodType<Value>,
  base: Path = [],
): Result<Value, SchemaCode> {
  const parsed = schema.safeParse(valueAt(document.value, base));
  if (parsed.success) return ok(parsed.data);
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as Issue);
  return { ok: false, refusal: issueRefusal(document, issue, base) };
}
