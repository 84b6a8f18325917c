import { ok, type Result, refuse } from '../result/result.ts';
import {
  addedChanceProbability,
  BATTLE_DIE_MEAN,
  chanceProbability,
  type DeathOutcome,
  deathDieProbability,
  rollAddedChance,
  rollBattleDie,
  rollChance,
  rollDeathDie,
} from './chance.ts';
import { type NotationRefusal, readTerms, type Term, tidyNotation } from './notation.ts';

/** Something that can be rolled: `2d6+1`, `chance 3:5`, `chance +3`, the Battle Die or the Death Die. */
export type Expression = { /** The words typed after it. */ readonly label?: string } & (
  | { readonly kind: 'sum'; readonly terms: readonly Term[] }
  | { readonly kind: 'chance'; readonly thresholds: readonly number[] }
  | { readonly kind: 'added-chance'; readonly total: number }
  | { readonly kind: 'battle' | 'death' }
);

export type ExpressionRefusal =
  | NotationRefusal
  | 'dice-none'
  | 'dice-too-many'
  | 'dice-bad-sides'
  | 'dice-bad-modifier'
  | 'chance-unreadable'
  | 'chance-bad-threshold';

/** `dice` are the faces, in the order in which they were rolled. */
export type ExpressionRoll =
  | { readonly total: number; readonly dice: readonly number[]; readonly outcome?: DeathOutcome }
  | { readonly success: boolean; readonly dice: readonly number[] };

export type ExpressionOdds =
  | { readonly mean: number; readonly outcomes?: Readonly<Record<DeathOutcome, number>> }
  | { readonly probability: number };

/** Rolls one die of so many sides. */
export type DieSource = (sides: number) => number;

const MAX_DICE = 1000;
const MAX_SIDES = 1000;
const MAX_MODIFIER = 1_000_000;

/** A space or a sign, and then a word with no digits. "d 6" and "x 2" are more of the roll, not words. */
const LABEL_START = /(?:[,:]|\s[\p{Pd}])?\s(?=["'«“([]?\p{L}+(?![\p{L}\p{N}]))(?!\p{L}\s\d|die\b)|#/gu;
/** Dice or a modifier among the words would be silently left out of the roll. */
const MORE_DICE = /(?:\+|(?:^|\s)[-−])\s?\d|(?<![\p{L}\d])\d*[dkкд]\d/iu;

/** Reads a roll, and takes any words after it for its label: `2d6+1 охота`. */
export function parseExpression(text: string): Result<Expression, ExpressionRefusal> {
  const whole = parseRoll(text);
  if (whole.ok || whole.refusal.code === 'dice-too-long') return whole;
  for (const { 0: gap, index } of text.matchAll(LABEL_START)) {
    const label = text.slice(index + gap.length).trim();
    if (gap !== '#' && MORE_DICE.test(label)) break;
    const roll = parseRoll(text.slice(0, index));
    if (roll.ok) return ok({ ...roll.value, ...(label && { label }) });
    if (!/unreadable|empty/.test(roll.refusal.code)) return roll;
  }
  return whole;
}

function parseRoll(text: string): Result<Expression, ExpressionRefusal> {
  const tidy = tidyNotation(text);
  if (!tidy.ok) return tidy;
  if (/^(?:(?:кость ?)?боя|бой|battle(?:[ -]?die)?)$/.test(tidy.value)) return ok({ kind: 'battle' });
  if (/^(?:(?:кость ?)?смерти|смерть|death(?:[ -]?die)?)$/.test(tidy.value)) return ok({ kind: 'death' });
  return /^(?:шанс|chance)/.test(tidy.value) ? parseChance(tidy.value) : parseSum(tidy.value);
}

function parseChance(tidy: string): Result<Expression, ExpressionRefusal> {
  const text = tidy.slice(0, 30);
  const [, added, first, second] = /^(?:шанс|chance) ?(?:\+ ?(\d{1,6})|(\d+)(?: ?: ?(\d+))?)$/.exec(tidy) ?? [];
  if (added) return ok({ kind: 'added-chance', total: Number(added) });
  if (!first) return refuse('chance-unreadable', undefined, { text });
  const thresholds = (second ? [first, second] : [first]).map(Number);
  if (thresholds.some((threshold) => threshold < 1 || threshold > 6))
    return refuse('chance-bad-threshold', second ? 'W2.2' : 'W2.1', { text });
  return ok({ kind: 'chance', thresholds });
}

function parseSum(tidy: string): Result<Expression, ExpressionRefusal> {
  // Sheets and bots add a negative modifier as `+ -1` or `+ (-1)`.
  const terms = readTerms(tidy.replace(/(?<=[+-] ?)\(([+-]?\d+)\)/g, '$1'), /^ ?(?:[+-] ?){1,2}/);
  if (!terms.ok) return terms;
  let dice = 0;
  for (const { count, sides, text: term } of terms.value) {
    const text = term.slice(0, 30);
    if (sides === undefined) {
      if (count > MAX_MODIFIER) return refuse('dice-bad-modifier', undefined, { text, max: MAX_MODIFIER });
    } else if (sides < 2 || sides > MAX_SIDES) return refuse('dice-bad-sides', undefined, { text, max: MAX_SIDES });
    else dice += count;
  }
  if (dice > MAX_DICE) return refuse('dice-too-many', undefined, { max: MAX_DICE });
  return dice === 0 ? refuse('dice-none') : ok({ kind: 'sum', terms: terms.value });
}

export function rollExpression(expression: Expression, die: DieSource): ExpressionRoll {
  const d6 = (): number => die(6);
  switch (expression.kind) {
    case 'sum':
      return rollSum(expression.terms, die);
    case 'chance':
    case 'added-chance': {
      const { success, faces } =
        expression.kind === 'chance' ? rollChance(expression.thresholds, d6) : rollAddedChance(expression.total, d6);
      return { success, dice: faces };
    }
    case 'battle': {
      const { total, faces } = rollBattleDie(d6);
      return { total, dice: faces };
    }
    case 'death': {
      const { face, outcome } = rollDeathDie(d6);
      return { total: face, dice: [face], outcome };
    }
  }
}

function rollSum(terms: readonly Term[], die: DieSource): ExpressionRoll {
  const dice: number[] = [];
  let total = 0;
  for (const { sign, count, sides } of terms) {
    const parts = sides === undefined ? [count] : Array.from({ length: count }, () => die(sides));
    if (sides !== undefined) dice.push(...parts);
    for (const part of parts) total += sign * part;
  }
  return { total, dice };
}

export function expressionOdds(expression: Expression): ExpressionOdds {
  switch (expression.kind) {
    case 'sum':
      return { mean: expression.terms.reduce((sum, term) => sum + term.sign * term.count * meanFace(term.sides), 0) };
    case 'chance':
      return { probability: chanceProbability(expression.thresholds) };
    case 'added-chance':
      return { probability: addedChanceProbability(expression.total) };
    case 'battle':
      return { mean: BATTLE_DIE_MEAN };
    case 'death': {
      const chance = deathDieProbability;
      return {
        mean: meanFace(6),
        outcomes: { dead: chance('dead'), out: chance('out'), unharmed: chance('unharmed') },
      };
    }
  }
}

/** A plain number counts as that many dice with one side. */
function meanFace(sides: number = 1): number {
  return (sides + 1) / 2;
}
