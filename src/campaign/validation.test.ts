import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { decode, encode } from './state/packs.ts';
import { validated } from './validation.ts';

function refusalOf(work, language = 'en') {
  try {
    work();
  } catch (error) {
    return error.worded(language);
  }
}

test('a person is told of a wrong field without its key or path', () => {
  const schema = z.object({
    memberName: z.string().trim().min(1).optional(),
    entry: z.object({ tags: z.array(z.string().max(21)).max(2) }).optional(),
    title: z.union([z.string().max(3), z.object({ en: z.string() })]).optional(),
    oddKey: z.int().max(6).optional(),
  });
  const told = (input, language = 'en') => {
    try {
      return validated(schema, input);
    } catch (denial) {
      return denial.plainlyWorded(language).message;
    }
  };
  expect(told({ memberName: ' ' })).toBe('Your name: this cannot be left empty.');
  expect(told({ entry: { tags: ['я'.repeat(22)] } }, 'ru')).toBe('Метки, № 1: слишком длинно. Предел — 21 знак.');
  expect(told({ entry: { tags: ['a', 'b', 'c'] } })).toBe('Tags: too many. There may be up to 2.');
  expect(told({ title: 'long' })).toBe('Title: too long. Keep it to 3 characters.');
  expect(told({ oddKey: 1.5 })).toBe('One of the fields: a whole number is needed.');
});

test('a wrong field is named with its problem, in either language', () => {
  const schema = z.strictObject({ cooks: z.array(z.object({ name: z.string().min(1).max(3), hope: z.int().max(6) })) });
  const message = (cook, language) =>
    refusalOf(() => validated(schema, { cooks: [{ name: 'Ива', hope: 1, ...cook }] }), language).message;
  expect(message({ hope: 7 }, 'en')).toBe('Field “cooks.0.hope”: must be at most 6.');
  expect(message({ hope: '7' }, 'ru')).toBe('Поле «cooks.0.hope»: здесь ожидается число.');
  expect(message({ name: '' }, 'ru')).toBe('Поле «cooks.0.name»: не должно быть пустым.');
  expect(refusalOf(() => validated(schema, { cooks: [], pot: 1 })).message).toBe(
    'The request: has unknown fields: pot.',
  );
});

test('fuzzing: any value survives being stored, even one that poses as a reference to a pack', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(1, null, 'f'.repeat(64), '"pack":{"$hash":"', 'x'.repeat(3000)),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('pack', '$hash', '__proto__', 'a'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(fc.record({ pack: value, other: value }), (stored) => {
      const packs = new Map();
      expect(JSON.stringify(decode(encode(stored, packs), packs))).toBe(JSON.stringify(stored));
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test('a long list is read no further than its first faulty entry', () => {
  let read = 0;
  const entry = z.preprocess((value) => ++read && value, z.string());
  expect(refusalOf(() => validated(z.array(entry), ['a', ...Array(1000).fill(0)])).code).toBe('invalid');
  expect(read).toBe(2);
});
