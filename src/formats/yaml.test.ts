import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { wordRefusal } from '../text/refusal.ts';
import { FILE_REFUSALS } from './file.words.ts';
import { checkDocument } from './schema-check.ts';
import { readYaml } from './yaml.ts';

const bomb = ['a0: &a0 [x, x]', ...Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)];

describe('readYaml', () => {
  it.each([
    ['a: &x {b: 1}\nc: {<<: *x, d: 2}', { a: { b: 1 }, c: { b: 1, d: 2 } }],
    ['---\na:\r\n\u00a0\u00a0b: no\r\n---\n', { a: { b: 'no' } }],
    ['{\n\t"a:\\"": ["b:"]\n}', { 'a:"': ['b:'] }],
    ['```json\n// mine\n{"a": 1}\n```\n', { a: 1 }],
    ['a:\u00a01', { a: 1 }],
    ['__proto__: 1', JSON.parse('{"__proto__": 1}')],
  ])('reads %j', (text, value) => {
    expect(readYaml(text).value.value).toEqual(value);
  });

  it.each([
    ['empty-file', '# nothing\n', undefined],
    ['bad-syntax', 'a:\n\tb: 1', 2],
    ['bad-syntax', '{"a": [1,\n2\n', 2],
    ['bad-syntax', 'a: 1\n---\nb: 2', 2],
    ['bad-syntax', 'a: 1\nb: *c', 2],
    ['bad-syntax', 'a: 1\nb: !!binary aGk=', 2],
    ['duplicate-key', '{"a": 1,\n"a": 2}', 2],
    ['duplicate-key', '1: a\n"1": b', 2],
    ['too-deep', '['.repeat(100_000) + ']'.repeat(100_000), 1],
    ['too-many-aliases', bomb.join('\n'), 2],
    ['too-many-aliases', 'a: &a\n  b: *a', 2],
    ['file-too-large', 'a'.repeat(2_000_000), undefined],
  ])('refuses with %s (%#)', (code, text, line) => {
    const { refusal } = readYaml(text);
    expect([refusal.code, refusal.params?.line]).toEqual([code, line]);
  });
});

describe('checkDocument', () => {
  const action = z.union([z.enum(['hunt', 'rest']), z.strictObject({ kindle: z.int().min(1) })]);
  const schema = z.strictObject({ name: z.string(), actions: z.array(action) });

  it.each([
    ['actions: []', 'Line 1, name: this field is required.'],
    ['actions: []\nnmae: a', 'Line 2, nmae: there is no such field; check its spelling.'],
    ['name: a\nactions:\n- hunt\n- hnt', 'Line 4, actions[2]: “hnt” is not one of: hunt, rest.'],
    ['name: a\nactions:\n- kindle: 0', 'Line 3, actions[1].kindle: the number must be at least 1, not 0.'],
    ['{"name": "a",\n"actions": 3}', 'Line 2, actions: expected a list, found “3”.'],
  ])('names the line and cause in %j', (text, message) => {
    const { refusal } = checkDocument(readYaml(text).value, schema);
    expect(wordRefusal(FILE_REFUSALS, refusal, 'en').message).toBe(message);
    expect(wordRefusal(FILE_REFUSALS, refusal, 'ru').message).toMatch(/^Строка \d/);
  });
});
