import { expect, test } from 'vitest';
import { formatPercent, languageOf, ruCount, ruPast } from './phrases.ts';

test.each([
  [1, '1 день'],
  [2, '2 дня'],
  [5, '5 дней'],
  [11, '11 дней'],
  [21, '21 день'],
  [0, '0 дней'],
  [1.5, '1,5 дня'],
])('a Russian noun agrees with %s', (count, said) => {
  expect(ruCount(count, 'день', 'дня', 'дней')).toBe(said);
});

test('a Russian past tense agrees with its subject', () => {
  expect(ruPast('masculine', 'развёл', 'развел')).toBe('развёл');
  expect(ruPast('feminine', 'развёл', 'развел')).toBe('развела');
  expect(ruPast('plural', 'вернулся')).toBe('вернулись');
  expect(ruPast('neuter', 'погиб', 'погибл')).toBe('погибло');
});

test('a percentage does not hide a small risk', () => {
  expect([0, 0.001, 1 / 6, 0.999, 1].map(formatPercent)).toEqual(['0%', '<1%', '17%', '>99%', '100%']);
});

test.each([
  ['ru_RU.UTF-8', 'ru'],
  ['uk-UA,uk;q=0.9,ru;q=0.8,en;q=0.7', 'ru'],
  ['en-GB,ru;q=0.5', 'en'],
  ['C', 'en'],
  [undefined, 'en'],
])('the locale %s speaks %s', (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});
