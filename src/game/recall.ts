import { sameJson } from './patch.ts';

interface Kept {
  readonly inputs: readonly unknown[];
  readonly value: unknown;
}

/** Names of what is gone, such as a Place left behind, are let go of when a kind has this many. */
const MOST_OF_A_KIND = 500;

function sameInputs(before: readonly unknown[], after: readonly unknown[]): boolean {
  if (before.length !== after.length) return false;
  for (let index = 0; index < after.length; index++) if (before[index] !== after[index]) return false;
  return true;
}

/**
 * The latest parts of one campaign's views. Every member's view is built and compared after every command, and a part
 * that is the same object as before costs nothing in either. It changes no result.
 */
export class Recall {
  readonly #kinds = new Map<string, Map<unknown, Kept>>();

  /** Makes the part again only if one of `inputs`, which are all that it depends on, is another object or value. */
  of<Value>(kind: string, name: unknown, inputs: readonly unknown[], make: () => Value): Value {
    const parts = this.#partsOf(kind);
    const kept = parts.get(name);
    if (kept && sameInputs(kept.inputs, inputs)) return kept.value as Value;
    const value = make();
    parts.set(name, { inputs, value });
    return value;
  }

  /** For a large part that depends on too much to list: the earlier object, if it reads the same. */
  steady<Value>(kind: string, name: unknown, value: Value): Value {
    const parts = this.#partsOf(kind);
    const kept = parts.get(name);
    if (kept && sameJson(kept.value, value)) return kept.value as Value;
    parts.set(name, { inputs: [], value });
    return value;
  }

  #partsOf(kind: string): Map<unknown, Kept> {
    let parts = this.#kinds.get(kind);
    if (!parts || parts.size > MOST_OF_A_KIND) {
      parts = new Map();
      this.#kinds.set(kind, parts);
    }
    return parts;
  }
}
