import type { Said } from '../layers/layers.ts';
import { findingsIn, found, isOrder, type Layer } from '../model/findings.ts';
import type { Answers, Choice, Question, QuestionCode, Reading, Scene } from '../model/types.ts';
import { type Option, optionsOf, standingOption } from './choices.ts';
import { type Attempt, attemptOf, type Query, rewritten, withoutExcused } from './queries.ts';

const RULES: Partial<Record<QuestionCode, string>> = {
  'too-many-actions': 'W3.1',
  'slot-taken': 'W3.1',
  'over-daily-limit': 'W3.5',
  'light-or-feed': 'W5.2',
  'found-otherwise': 'W6.1',
  'what-to-make': 'W6.2',
  'settler-cannot': 'W6.5',
  diagonal: 'W7.1',
  'which-way': 'W7.1',
  'leg-and-actions': 'W7.2',
  'camp-fire-at-night': 'W7.2',
  'how-far': 'W7.4',
  'leg-or-road': 'W7.6',
};

/** Each choice is tried on the whole post, so only the first questions of a long list get theirs. */
const MOST_OFFERED = 8;

function questionOf({ id, code, quote }: Query, options: readonly Option[]): Question {
  return { id, code, quote, ...(RULES[code] && { rule: RULES[code] }), choices: options.map(({ choice }) => choice) };
}

/** A sentence that holds both an order and a story is kept whole, since its halves would not read alone. */
function narrationOf(layers: readonly Layer[]): string {
  const toldIn = (layer: Layer): string =>
    layer
      .filter(({ untold, findings }) => {
        const tells = findings.length === 0 || findings.some(({ kind }) => kind === 'narration' || kind === 'denial');
        return tells && !untold && findings.every(({ kind }) => kind !== 'doubt');
      })
      .map(({ line, text }, at, told) => (told[at - 1]?.line === line ? ' ' : '\n') + text)
      .join('');
  return layers.map(toldIn).join('').trim();
}

/** In a post that orders nothing, what is denied is the one thing to ask about. */
function firstAttempt(layers: readonly Layer[]): Attempt {
  const attempt = attemptOf(layers);
  const findings = findingsIn(layers.flat());
  const [denial] = attempt.queries.length > 0 || findings.some(isOrder) ? [] : found(findings, 'denial');
  if (!denial) return attempt;
  return attemptOf(
    rewritten(layers, (finding) => [finding === denial ? { ...finding, kind: 'doubt', code: 'only-denial' } : finding]),
  );
}

/** What an author's words come to, with the answers given so far. An answer that no longer fits is passed over. */
export function readingOf({ layers, asides, saysToday }: Said, scene: Scene, answers: Answers): Reading {
  let attempt = firstAttempt(withoutExcused(layers, saysToday));
  const settled: (Question & { answer: Choice })[] = [];
  const tried = new Set<string>();
  const isDue = ({ id, code }: Query): boolean =>
    !tried.has(id) && (Object.hasOwn(answers, id) || code === 'condition');
  // In the order in which they were given, since each choice was offered with those before it made.
  const turnOf = ({ id }: Query): number => Object.keys(answers).indexOf(id);
  const next = (): Query | undefined =>
    attempt.queries.filter(isDue).sort((one, other) => turnOf(one) - turnOf(other))[0];
  for (let query = next(); query && tried.size < MOST_OFFERED ** 2; query = next()) {
    const { id } = query;
    tried.add(id);
    const options = optionsOf(attempt, query, scene);
    const option = options.find(({ choice }) => choice.id === answers[id]) ?? standingOption(attempt, query, options);
    if (!option) continue;
    settled.push({ ...questionOf(query, options), answer: option.choice });
    attempt = option.attempt;
  }
  const questions = attempt.queries.map((query, at) =>
    questionOf(query, at < MOST_OFFERED ? optionsOf(attempt, query, scene) : []),
  );
  if (questions.length + settled.length === 0 && !findingsIn(layers.flat()).some(isOrder))
    questions.push({ id: '', code: 'no-orders', quote: layers.flat()[0]?.text ?? '', choices: [] });
  const { sheet, gifts, destination } = attempt.plan;
  const noted = settled.filter(({ answer }) => answer.kind === 'note').map(({ quote }) => quote);
  return {
    sheet,
    questions,
    settled,
    narration: narrationOf(attempt.layers),
    note: [...noted, ...asides].join('\n'),
    gifts,
    ...(destination && { destination }),
  };
}
