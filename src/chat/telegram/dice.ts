import { expressionOdds, parseExpression, rollExpression } from '../../dice/expression.ts';
import { parsePool, poolSize } from '../../feast/model/pool.ts';
import { startPot } from '../../feast/model/pot.ts';
import { meanRating } from '../../feast/odds/mean.ts';
import type { Language } from '../../game/language.ts';
import { randomFace } from '../../random/face.ts';
import type { Refusal } from '../../result/result.ts';
import { diceRefusals } from '../../text/dice/refusals.ts';
import { expressionOddsText, facesText, rollOutcomeText } from '../../text/dice/rolls.ts';
import { aside, type Block, line, present } from '../../text/markup/blocks.ts';
import { formatNumber } from '../../text/phrases.ts';
import { wordRefusal } from '../../text/refusal.ts';
import { botWords } from './bot.words.ts';

/** Anyone can ask, and the sum is done on the thread that serves play. */
const LARGEST_POT = 30;

function refused(refusal: Refusal, language: Language): Block[] {
  return [line(wordRefusal(diceRefusals, refusal, language).message)];
}

/** A roll outside any campaign: it is in no journal. With nothing named, it is a d6. */
export function rollBlocks(text: string, roller: string, language: Language): Block[] {
  const asked = text.trim() || 'd6';
  const expression = parseExpression(asked);
  if (!expression.ok) return refused(expression.refusal, language);
  const roll = rollExpression(expression.value, randomFace);
  const outcome = rollOutcomeText(roll, expression.value.kind === 'added-chance', language);
  return [aside(`${roller}: ${asked}`), line(`(${facesText(roll, language)})`, `🎲 ${outcome}`)];
}

/** `2d6` is both a sum and a pot of Feast, and gets both answers. */
export function oddsBlocks(text: string, language: Language): Block[] {
  const say = botWords[language];
  if (!text.trim()) return [line(`/odds — ${say.commands.odds}`)];
  const [, dice = text, tokens] = /^(.*?)[\s,]+(\d{1,3}) ?(?:tokens?|жетон\p{L}*)$/iu.exec(text.trim()) ?? [];
  const expression = parseExpression(text);
  const pool = parsePool(dice);
  const pot = pool.ok ? startPot(pool.value, Number(tokens ?? 0)) : pool;
  if (!expression.ok && !pot.ok) return refused(pool.ok ? pot.refusal : expression.refusal, language);
  const rating = (): Block | false =>
    pot.ok &&
    (poolSize(pot.value.pool) > LARGEST_POT
      ? line(say.bigPot(LARGEST_POT))
      : line(`${say.meanRating} ${formatNumber(meanRating(pot.value.pool, pot.value.tokens, 'best'), language)}`));
  return present(
    aside(text),
    expression.ok && line(expressionOddsText(expressionOdds(expression.value), language)),
    rating(),
  );
}
