/** Keeps what was worked out from a part of the state, which never changes, for as long as that part lives. */
export class Memo<Part extends object, Value> {
  private readonly kept = new WeakMap<Part, Map<string, Value>>();

  /** `variant` must hold all else that the value depends on. */
  of(part: Part, variant: string, workOut: () => Value): Value {
    const values = this.kept.get(part) ?? new Map<string, Value>();
    if (values.size === 0) this.kept.set(part, values);
    if (!values.has(variant)) values.set(variant, workOut());
    return values.get(variant) as Value;
  }
}
