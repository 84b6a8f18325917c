import type { DieSource } from '../../dice/expression.ts';
import { tidyNotation } from '../../dice/notation.ts';
import { ok, type Refused, type Result, refuse } from '../../result/result.ts';
import { diceOf, isDieSize, type Pool, poolSize } from '../model/pool.ts';
import { type Choice, chooseInPot, type MatchedSet, type Pot, type PotRefusal, rollPot } from '../model/pot.ts';
import { bestChoice } from './mean.ts';

export type StepsRefusal = 'step-unreadable' | 'step-missing-roll' | 'step-missing-choice' | 'steps-too-long';

export type CookingStep =
  | { readonly pool: Pool; readonly faces: readonly number[]; readonly matched: readonly MatchedSet[] }
  | { readonly choice: Choice };

export interface Cooking {
  readonly pot: Pot;
  readonly steps: readonly CookingStep[];
}

type Move = readonly number[] | Choice;

const MAX_STEPS_LENGTH = 10_000;

/** Cooks to the end, with the best choice at every roll that has no match. */
export function cookBest(pot: Pot, die: DieSource): Result<Cooking, PotRefusal> {
  let cooking: Result<Cooking, PotRefusal> = ok({ pot, steps: [] });
  while (cooking.ok && cooking.value.pot.next !== 'done') {
    const now: Pot = cooking.value.pot;
    const move = now.next === 'choose' ? bestChoice(now) : diceOf(now.pool).map((sides) => die(sides));
    cooking = advance(cooking.value, move);
  }
  return cooking;
}

/** Cooks by the table's own dice, as in `1 2 3; drop d6; 4 4`. A refusal of one step has its number as `params.step`. */
export function cookBySteps(pot: Pot, text: string): Result<Cooking, PotRefusal | StepsRefusal> {
  if (text.length > MAX_STEPS_LENGTH) return refuse('steps-too-long', undefined, { max: MAX_STEPS_LENGTH });
  let cooking: Cooking = { pot, steps: [] };
  for (const typed of text.split(/[;\n]/).filter((step) => step.trim() !== '')) {
    const move = parseMove(typed);
    const next: Result<Cooking, PotRefusal | StepsRefusal> = move.ok ? advance(cooking, move.value) : move;
    if (!next.ok) return atStep(next, cooking.steps.length + 1);
    cooking = next.value;
  }
  if (cooking.pot.next === 'choose') return refuse('step-missing-choice', 'F6.4');
  if (cooking.pot.next === 'roll') return refuse('step-missing-roll', 'F6.5', { dice: poolSize(cooking.pot.pool) });
  return ok(cooking);
}

function atStep<Code extends string>({ refusal }: Refused<Code>, step: number): Refused<Code> {
  return refuse(refusal.code, refusal.rule, { ...refusal.params, step });
}

function parseMove(typed: string): Result<Move, PotRefusal | StepsRefusal> {
  const tidy = tidyNotation(typed);
  const text = tidy.ok ? tidy.value : '';
  if (/^(?:token|жетон|токен)$/.test(text)) return ok('token');
  if (/^\d{1,6}(?:[ ,]+\d{1,6})*,?$/.test(text)) return ok((text.match(/\d+/g) ?? []).map(Number));
  const dropped = /^(?:drop|remove|убрать|сбросить) ?(?:1 ?)?[dkкд] ?(\d{1,6})$/.exec(text);
  if (!dropped) return refuse('step-unreadable', undefined, { text: typed.trim().slice(0, 30) });
  const sides = Number(dropped[1]);
  return isDieSize(sides) ? ok(`d${sides}` as const) : refuse('pot-no-such-die', 'F6.4', { sides });
}

function advance({ pot, steps }: Cooking, move: Move): Result<Cooking, PotRefusal> {
  if (typeof move === 'string') {
    const chosen = chooseInPot(pot, move);
    return chosen.ok ? ok({ pot: chosen.value, steps: [...steps, { choice: move }] }) : chosen;
  }
  const rolled = rollPot(pot, move);
  if (!rolled.ok) return rolled;
  const { matched } = rolled.value;
  return ok({ pot: rolled.value.pot, steps: [...steps, { pool: pot.pool, faces: move, matched }] });
}
