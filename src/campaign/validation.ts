import type { z } from 'zod';
import type { Language } from '../game/language.ts';
import { phrases } from '../text/phrases.ts';
import type { RefusalWords } from '../text/refusal.ts';
import { Denial } from './refusals.ts';
import { plainProblem } from './validation.words.ts';

type Size = 'string' | 'array' | 'number';

const words = phrases({
  en: {
    sentence: (place: string, problem: string): string =>
      place ? `Field “${place}”: ${problem}.` : `The request: ${problem}.`,
    expected: (kind: string): string => `expected ${kind}`,
    kinds: { string: 'text', number: 'a number', int: 'a whole number', boolean: 'true or false', array: 'a list' },
    fields: 'a set of fields',
    empty: 'must not be empty',
    least: {
      string: 'too short, the least length is',
      array: 'too few items, the least is',
      number: 'must be at least',
    },
    most: {
      string: 'too long, the greatest length is',
      array: 'too many items, the most is',
      number: 'must be at most',
    },
    above: 'must be more than',
    below: 'must be less than',
    oneOf: 'must be one of',
    unknown: 'has unknown fields',
    other: 'this value is not allowed',
  },
  ru: {
    sentence: (place: string, problem: string): string =>
      place ? `Поле «${place}»: ${problem}.` : `Запрос: ${problem}.`,
    expected: (kind: string): string => `здесь ожидается ${kind}`,
    kinds: { string: 'текст', number: 'число', int: 'целое число', boolean: 'true или false', array: 'список' },
    fields: 'набор полей',
    empty: 'не должно быть пустым',
    least: {
      string: 'слишком коротко, знаков должно быть не меньше',
      array: 'элементов должно быть не меньше',
      number: 'должно быть не меньше',
    },
    most: {
      string: 'слишком длинно, знаков должно быть не больше',
      array: 'элементов должно быть не больше',
      number: 'должно быть не больше',
    },
    above: 'должно быть больше',
    below: 'должно быть меньше',
    oneOf: 'допустимые значения',
    unknown: 'неизвестные поля',
    other: 'такое значение недопустимо',
  },
});

const clip = (text: string): string => (text.length > 200 ? `${text.slice(0, 200)}…` : text);
const sizeOf = (origin: string): Size => (origin === 'string' || origin === 'array' ? origin : 'number');

function problemOf(issue: z.core.$ZodIssue, language: Language): string {
  const say = words[language];
  switch (issue.code) {
    case 'invalid_type':
      return say.expected((say.kinds as Record<string, string>)[issue.expected] ?? say.fields);
    case 'too_small':
      if (issue.minimum === 1 && sizeOf(issue.origin) !== 'number') return say.empty;
      return `${issue.inclusive === false ? say.above : say.least[sizeOf(issue.origin)]} ${issue.minimum}`;
    case 'too_big':
      return `${issue.inclusive === false ? say.below : say.most[sizeOf(issue.origin)]} ${issue.maximum}`;
    case 'invalid_value':
      return `${say.oneOf}: ${clip(issue.values.join(', '))}`;
    case 'unrecognized_keys':
      return `${say.unknown}: ${clip(issue.keys.join(', '))}`;
    default:
      return say.other;
  }
}

/** A list or an object is read no further than its first faulty entry. */
const FIRST_PROBLEM: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Checks input against a schema, and names the first thing that is wrong with it and where. */
export function validated<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input, FIRST_PROBLEM);
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const place = clip(issue.path.join('.'));
  const both = (say: (language: Language) => string): RefusalWords<'invalid'> => ({
    invalid: { en: say('en'), ru: say('ru') },
  });
  throw new Denial(
    { code: 'invalid' },
    both((language) => words[language].sentence(place, problemOf(issue, language))),
    both((language) => plainProblem(issue, language)),
  );
}
