import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withTextDamaged, withValueChanged } from '../testing/damage.ts';
import { standardPack } from '../wastes-pack/standard.ts';
import { playFile } from './play-file.ts';

const numRuns = Number(process.env.PRIVAL_FUZZ_RUNS ?? 200);

describe.each(['three-days.yaml', 'a-bad-night.yaml', 'supper.yaml'])('%s is played, or refused in words', (name) => {
  const example = readFileSync(new URL(`../../../examples/${name}`, import.meta.url), 'utf8');

  test.each([
    ['with its text damaged', withTextDamaged(example)],
    ['with any one value changed', withValueChanged(example)],
  ])('%s', { timeout: 600_000 }, (_, files) => {
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(files, fc.constantFrom('en', 'ru'), (file, language) => {
        const played = playFile(file, { language, pack: standardPack });
        outcomes.add(played.ok);
        const told = played.ok ? played.text : played.error.message;
        expect(told).not.toMatch(/undefined|NaN|\[object/);
        if (!played.ok) expect(told).toMatch(language === 'ru' ? /[а-я]{3}/ : /[a-z]{3}/);
      }),
      { seed: 7, numRuns },
    );
    expect(outcomes.size).toBe(2);
  });
});
