import { expect, test } from 'vitest';
import { CELL } from './camera.ts';
import { labelLines } from './label-lines.ts';

test.each([
  ['Родник Медного Гроша', ['Родник', 'Медного', 'Гроша']],
  ['Wreck of the Merry Gravedigger', ['Wreck of', 'the Merry', 'Gravedigger']],
  ['Самое длинное название нашего тихого Пристанища', ['Самое', 'длинное', 'название', 'нашего…']],
])('“%s” stays within its own Place', (title, texts) => {
  const lines = labelLines(title);
  expect(lines.map(({ text }) => text)).toEqual(texts);
  expect(Math.max(...lines.map(({ width }) => width))).toBeLessThan(CELL);
});

test('only a word that is too long is set smaller', () => {
  const [short, long] = labelLines('Руины Могильщиков');
  expect([short.size, long.size < short.size]).toEqual([16.5, true]);
});
