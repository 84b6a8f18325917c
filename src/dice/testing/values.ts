import type { Result } from '../../result/result.ts';

export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`refused: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

export function refusalOf(result: Result<unknown>) {
  if (result.ok) throw new Error(`accepted: ${JSON.stringify(result.value)}`);
  return result.refusal;
}

/** Gives these faces in order, and fails if it is asked for more. */
export function faces(...script: number[]) {
  return () => {
    const face = script.shift();
    if (face === undefined) throw new Error('one die too many was rolled');
    return face;
  };
}
