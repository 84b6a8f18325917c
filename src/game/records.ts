import { z } from 'zod';
import { isFields } from './fields.ts';

/** So many bad keys are named; the rest of such a record is not read. */
const NAMED_FAULTS = 5;

export interface RecordBounds {
  readonly entries: number;
  /** For a record of large entries: all the values in it, at any depth. */
  readonly values?: number;
}

/** What is left of `room` after counting every value. It stops once there is none. */
function roomAfter(value: unknown, room: number): number {
  let left = room - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const inner of Object.values(value)) {
    if (left < 0) break;
    left = roomAfter(inner, left);
  }
  return left;
}

export function hasMoreValues(value: unknown, most: number): boolean {
  return roomAfter(value, most) < 0;
}

/** A record that is measured before it is read. Zod does so for a list, but reads a record to its end whatever it finds. */
export function boundedRecord<Value extends z.ZodType>(
  key: z.ZodString,
  value: Value,
  { entries, values }: RecordBounds,
): z.ZodPreprocess<z.ZodRecord<z.ZodString, Value>, Record<string, z.input<Value>>> {
  return z.preprocess(
    (input: Record<string, z.input<Value>>, context) => {
      if (!isFields(input)) return input;
      const keys = Object.keys(input);
      const maximum = keys.length > entries ? entries : values && hasMoreValues(input, values) && values;
      if (maximum) {
        context.issues.push({ code: 'too_big', origin: 'array', maximum, inclusive: true, input });
        return input;
      }
      const bad: string[] = [];
      for (const one of keys) {
        if (key.safeParse(one).success || bad.push(one) < NAMED_FAULTS) continue;
        return Object.fromEntries(bad.map((name) => [name, input[name]]));
      }
      return input;
    },
    z.record(key, value),
  );
}
