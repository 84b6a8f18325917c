import { parseExpression, rollExpression } from '../../dice/expression.ts';
import type { Decision } from '../engine/decision.ts';
import type { CommandOf } from '../model/commands.ts';
import { Rejection, reject } from '../model/refusals.ts';
import { LIMITS } from '../ruleset/schema/limits.ts';
import { underPublishedDay } from './overrule.ts';

const RULE = 'W1.4';

/** W1.4: the Guide rolls any dice of W2 into the journal. They are keyed and sealed as all others are. */
export function rollLoose(d: Decision, { dice, secret }: CommandOf<'roll'>): void {
  const parsed = parseExpression(dice);
  if (!parsed.ok) throw new Rejection(parsed.refusal);
  const expression = parsed.value;
  const thrown = expression.kind === 'sum' ? expression.terms.filter(({ sides }) => sides !== undefined) : [];
  if (thrown.some(({ sides }) => sides !== 6)) reject('not-a-d6', RULE);
  if (thrown.reduce((sum, { count }) => sum + count, 0) > LIMITS.list)
    throw new Rejection({ code: 'dice-too-many', rule: RULE, params: { max: LIMITS.list } });
  const audience = secret ? 'gm' : 'all';
  // Secret dice are counted apart, so that the number of an open one does not tell that any were rolled.
  const result = rollExpression(expression, () => d.d6(audience, 'guide', secret ? 'secret' : 'loose'));
  underPublishedDay(d, () => d.emit('rolled', audience, RULE, { expression, result }));
}
