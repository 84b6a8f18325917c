/** Why something was not done. It holds no sentence: `src/text` words it in the reader's language. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  /** The id of the rule that forbids it, such as `F3.2`. */
  readonly rule?: string;
  readonly params?: Readonly<Record<string, string | number>>;
}

export interface Refused<Code extends string = string> {
  readonly ok: false;
  readonly refusal: Refusal<Code>;
}

export type Result<Value, Code extends string = string> = { readonly ok: true; readonly value: Value } | Refused<Code>;

export function ok<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, rule?: string, params?: Refusal['params']): Refused<Code> {
  return { ok: false, refusal: { code, ...(rule && { rule }), ...(params && { params }) } };
}
