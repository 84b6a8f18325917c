import { expect, it } from 'vitest';
import { postsIn, scoreOf, sharesOf } from './testing/score.ts';

it('tells a right reading from a needless question and from a misread', () => {
  const score = scoreOf([
    { post: 'Утром охочусь', sheet: { actions: ['hunt', 'rest', 'sleep'] } },
    { post: 'Охота или сбор', ask: true },
    { post: 'Охота или сбор', sheet: { actions: ['hunt'] } },
    { post: 'Утром охочусь', sheet: { actions: ['rest', 'hunt'] } },
    { post: 'Утром охочусь', ask: true },
  ]);
  expect(sharesOf(score)).toBe(
    '5 posts: read right 1 (20%), asked about 2 (40%), of them needlessly 1, misread 2 (40%)',
  );
});

it.each(['tuning.yaml', 'forum.yaml'])('reads every post of %s as it is labelled', (fixture) => {
  const score = scoreOf(postsIn(fixture));
  console.info(`${fixture}, ${sharesOf(score)}`);
  expect([...score.misread, ...score.needlesslyAsked]).toEqual([]);
});

it.each([
  'held-out.yaml',
  'held-out-2.yaml',
  'held-out-3.yaml',
  'held-out-4.yaml',
  'held-out-5.yaml',
  'held-out-6.yaml',
])('misreads nothing in %s, and reads most of what can be read', (fixture) => {
  const score = scoreOf(postsIn(fixture));
  console.info(`${fixture}, ${sharesOf(score)}`);
  expect(score.misread).toEqual([]);
  expect(score.right.length).toBeGreaterThan(3 * score.needlesslyAsked.length);
});
