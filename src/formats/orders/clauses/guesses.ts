import { DAILY_LIMIT } from '../../../wastes/rules/meals.ts';
import { type Gist, isOrder } from '../model/findings.ts';
import type { Scene } from '../model/types.ts';
import { all, has, type Term, type TermOf } from '../words/terms.ts';
import { giftOf, gives } from './campaign-gist.ts';
import { deedGist } from './clause-gist.ts';
import { deedsOf } from './clauses.ts';
import { useOf } from './supplies.ts';
import { AUTHOR } from './voice.ts';

/** The words as they stand, and then with each number in place of theirs. */
function withAmounts(terms: readonly Term[]): (readonly Term[])[] {
  const [first] = terms;
  if (!first || has(terms, 'count', 'times')) return [terms];
  const counted = (value: number): Term[] => [...terms, { ...first, kind: 'count', text: String(value), value }];
  return [terms, ...Array.from({ length: DAILY_LIMIT }, (_, at) => counted(at + 1))];
}

function ordersOf(verb: TermOf<'deed'>, terms: readonly Term[], scene: Scene): (readonly Gist[])[] {
  const own: TermOf<'deed'> = { ...verb, form: 'own' };
  const details = terms.filter((term) => has([term], 'direction', 'double', 'count', 'times'));
  const things = all(terms, 'thing');
  const objects = [...things.map((thing) => [thing]), []];
  const read = (words: readonly Term[]): readonly Gist[] => deedGist(own, words, AUTHOR, scene);
  const tries = objects.flatMap((object) => withAmounts([own, ...object, ...details]).map(read));
  return [...tries, read([own])];
}

/** What a doubtful clause would order without the words that unsettle it. They are offered, and never taken unasked. */
export function guessesOf(terms: readonly Term[], scene: Scene): (readonly Gist[])[] {
  const [supply] = all(terms, 'thing').filter((thing) => useOf(thing, scene.pack));
  const implied =
    supply &&
    ({ ...supply, kind: 'deed', form: 'own', deed: useOf(supply, scene.pack) === 'burn' ? 'feed' : 'take' } as const);
  const verbs = has(terms, 'deed') ? deedsOf(terms) : implied ? [implied] : [];
  const gift = terms.filter((term) => has([term], 'elsewhere', 'person', 'thing', 'count', 'times'));
  const tries = gives(terms)
    ? withAmounts(gift).map((words) => giftOf(words, words, scene))
    : [
        ...verbs.flatMap((verb) => ordersOf(verb, terms, scene)),
        ...all(terms, 'direction').map(({ direction }): Gist[] => [{ kind: 'leg', direction, double: false }]),
      ];
  return tries.filter((gists) => gists.length > 0 && gists.every((gist) => isOrder(gist) && gist.kind !== 'usual'));
}
