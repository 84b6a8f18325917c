import type { Dice, Reading } from '../../../dice/dice.ts';
import { sameJson } from '../../../game/patch.ts';
import { chosenDice, seededFaces } from './practice-dice.ts';

export interface Outcome<Value> {
  readonly value: Value;
  readonly probability: number;
}

export interface Outcomes<Value> {
  readonly outcomes: readonly Outcome<Value>[];
  /** False when there were too many ways for the dice to fall, and the outcomes are a sample. */
  readonly exact: boolean;
}

/** One face standing for all that the rule reads alike. */
interface Fall {
  readonly face: number;
  readonly probability: number;
}

function fallsOf(sides: number, reading: Reading | undefined): Fall[] {
  const falls = new Map<unknown, Fall>();
  for (let face = 1; face <= sides; face++) {
    const read = reading ? reading(face) : face;
    const alike = falls.get(read);
    falls.set(read, { face: alike?.face ?? face, probability: (alike?.probability ?? 0) + 1 / sides });
  }
  return [...falls.values()];
}

/** Runs `play` once for every way that its dice can fall. Null if there are more than `limit`. */
export function listAll<Value>(play: (dice: Dice) => Value, limit: number): Outcome<Value>[] | null {
  const outcomes: Outcome<Value>[] = [];
  const untried: (readonly Fall[])[] = [[]];
  for (let script = untried.pop(); script; script = untried.pop()) {
    if (outcomes.length + untried.length >= limit) return null;
    const fallen = [...script];
    let used = 0;
    const value = play(
      chosenDice((sides, reading) => {
        if (used === fallen.length) {
          const [first, ...others] = fallsOf(sides, reading);
          for (const other of others) untried.push([...fallen, other]);
          if (first) fallen.push(first);
        }
        return fallen[used++]?.face ?? 1;
      }),
    );
    outcomes.push({ value, probability: fallen.reduce((product, fall) => product * fall.probability, 1) });
  }
  return outcomes;
}

/** The sample is the same every time, so a forecast does not flicker, and it owes nothing to the campaign's dice. */
export function sample<Value>(play: (dice: Dice) => Value, size: number): Outcome<Value>[] {
  const faces = seededFaces(size);
  return Array.from({ length: size }, () => ({
    value: play(chosenDice(faces)),
    probability: 1 / size,
  }));
}

/** Runs `play` once for every way that its dice can fall or, past `limit` ways, on a sample of that many. */
export function outcomesOf<Value>(play: (dice: Dice) => Value, limit: number): Outcomes<Value> {
  const all = listAll(play, limit);
  return all ? { outcomes: all, exact: true } : { outcomes: sample(play, limit), exact: false };
}

/** Sums of sixths drift in the last digits, and a certainty must come out as exactly 1. */
export function tidy(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

export function chanceOf<Value>(outcomes: readonly Outcome<Value>[], holds: (value: Value) => boolean): number {
  return tidy(outcomes.reduce((sum, { value, probability }) => (holds(value) ? sum + probability : sum), 0));
}

/** The outcomes in which something holds, given that it does. */
export function given<Value>(outcomes: readonly Outcome<Value>[], holds: (value: Value) => boolean): Outcome<Value>[] {
  const kept = outcomes.filter(({ value }) => holds(value));
  const total = kept.reduce((sum, { probability }) => sum + probability, 0);
  return kept.map(({ value, probability }) => ({ value, probability: probability / total }));
}

/** Each distinct answer with its probability, the likeliest first. */
export function tally<Value, Answer>(
  outcomes: readonly Outcome<Value>[],
  answerOf: (value: Value) => Answer,
): Outcome<Answer>[] {
  const answers: { value: Answer; probability: number }[] = [];
  for (const { value, probability } of outcomes) {
    const answer = answerOf(value);
    const known = answers.find((other) => sameJson(other.value, answer));
    if (known) known.probability += probability;
    else answers.push({ value: answer, probability });
  }
  return answers
    .map(({ value, probability }) => ({ value, probability: tidy(probability) }))
    .sort((one, other) => other.probability - one.probability);
}
