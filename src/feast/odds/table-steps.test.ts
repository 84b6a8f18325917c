import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted, faces, refusalOf } from '../../dice/testing/values.ts';
import { DIE_SIZES, parsePool, poolOf } from '../model/pool.ts';
import { startPot } from '../model/pot.ts';
import { cookBest, cookBySteps } from './table-steps.ts';

const pot = (text: string, tokens: number) => accepted(startPot(accepted(parsePool(text)), tokens));
const example = pot('d4 2d6 d8 d20', 1);

test.each([
  '1 2 3 7 15; token; 2 5 1 5 5; 3 3',
  '1, 2, 3, 7, 15;ТОКЕН;  2,5,1,5,5 ;3 3;',
  '1 2 3 7 15\r\nжетон\r\n2 5 1 5 5\r\n3 3\r\n',
  '1 2 3 7 15; Убрать К 20; 2 5 1 5; 3 3',
])('the worked example, as %j', (steps) => {
  expect(accepted(cookBySteps(example, steps)).pot.sets).toEqual([5, 3]);
});

test.each([
  ['5 2 3 7 15', 'pot-bad-face', 1],
  ['1 2 3 7', 'pot-face-count', 1],
  ['token', 'pot-needs-roll', 1],
  ['1 2 3 7 15; 2 5 1 5 5', 'pot-needs-choice', 2],
  ['1 2 3 7 15; drop d10', 'pot-no-such-die', 2],
  ['1 2 3 7 15; drop d7', 'pot-no-such-die', 2],
  ['1 2 3 7 15; token; 1 2 3 7 15; token', 'pot-no-token', 4],
  ['1 2 3 7 15; stir', 'step-unreadable', 2],
  ['1 2 -3 7 15', 'step-unreadable', 1],
  ['1 1 1 1 1; 3 3', 'pot-done', 2],
  ['1 2 3 7 15', 'step-missing-choice', undefined],
  ['2 5 1 5 5', 'step-missing-roll', undefined],
  ['', 'step-missing-roll', undefined],
])('%j is refused as %s', (steps, code, step) => {
  const refusal = refusalOf(cookBySteps(example, steps));
  expect([refusal.code, refusal.params?.step]).toEqual([code, step]);
});

test('cooking by itself makes the best choice', () => {
  const { steps } = accepted(cookBest(pot('d4 4d20', 3), faces(1, 2, 3, 4, 5, 9, 9, 9, 9)));
  expect(steps[1]).toEqual({ choice: 'd4' });
});

test('cooking always ends, and its steps written down cook the same dish', () => {
  const dice = fc.array(fc.constantFrom(...DIE_SIZES), { minLength: 2, maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(dice, fc.nat(4), fc.infiniteStream(fc.nat(119)), (sizes, tokens, stream) => {
      const started = accepted(startPot(poolOf(sizes), tokens));
      const cooked = accepted(cookBest(started, (sides) => (stream.next().value % sides) + 1));
      const written = cooked.steps.map((step) =>
        'faces' in step ? step.faces.join(' ') : step.choice.replace(/^d/, 'drop d'),
      );
      expect(accepted(cookBySteps(started, written.join('; ')))).toEqual(cooked);
    }),
    { seed: 1 },
  );
});
