import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { feastRules } from './feast/rules/index.ts';
import { wastesRules } from './wastes/rules/index.ts';

const ids = [...feastRules, ...wastesRules].flatMap(({ rules }) => rules.map(({ id }) => id));
const sourceFolder = join(import.meta.dirname, '..');
const files = readdirSync(sourceFolder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
const read = (file) => readFileSync(join(sourceFolder, file), 'utf8');
const idsIn = (text) => text.match(/\b[FW]\d+\.\d+\b/g) ?? [];

test('the reference has every rule of both games', () => {
  const rulesByChapter = { F: [7, 2, 3, 2, 2, 8, 3, 6, 3], W: [5, 5, 10, 8, 9, 6, 11, 8, 8, 4] };
  const all = Object.entries(rulesByChapter).flatMap(([game, chapters]) =>
    chapters.flatMap((count, chapter) =>
      Array.from({ length: count }, (_, rule) => `${game}${chapter + 1}.${rule + 1}`),
    ),
  );
  expect(ids).toEqual(all);
});

test('every rule is named in the title of a test of the core', () => {
  const tests = files.filter((file) => /^(feast|wastes|dice).*\.test\.ts$/.test(file));
  const titles = tests.flatMap((file) => read(file).match(/(?:\b(?:test|it|describe)|\]?\))\(\s*['`].*/g) ?? []);
  const named = new Set(idsIn(titles.join('\n')));
  expect(ids.filter((id) => !named.has(id))).toEqual([]);
});

test('the source cites no rule that the reference lacks', () => {
  expect([...new Set(files.flatMap((file) => idsIn(read(file))))].filter((id) => !ids.includes(id))).toEqual([]);
});
