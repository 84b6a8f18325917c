import type { Scene } from '../model/types.ts';
import { has, type Term } from '../words/terms.ts';
import { looksLikeVerb, outsidePhrases } from '../words/word-shapes.ts';

export interface Retold {
  readonly terms: readonly Term[];
  /** The story is plainly of the author's wanderer: it has their name, or a pronoun and no other name. */
  readonly certain: boolean;
}

const HERO = /^(?:он|она|he|she)$/;

function subjectsOf(terms: readonly Term[], at: number): Term[] {
  const before = terms.slice(0, at);
  const from = before.findLastIndex((term) => has([term], 'stop', 'line', 'comma', 'colon', 'and', 'but', 'deed'));
  return outsidePhrases(before.slice(from + 1)).filter(
    (term) =>
      has([term], 'they', 'person', 'settler', 'settlers') ||
      (term.kind === 'unknown' && (term.capital || !looksLikeVerb(term))),
  );
}

/**
 * A post that tells of one person in the third person or the past tense, put into the first person and the present.
 * Nothing if it may be of yesterday, or of two people.
 */
export function retold(terms: readonly Term[], { author }: Scene): Retold | undefined {
  const verbs = terms.flatMap((term, at) =>
    term.kind === 'deed' && (term.form === 'third' || term.form === 'past')
      ? { term, subjects: subjectsOf(terms, at) }
      : [],
  );
  const isAuthor = (term: Term): boolean => term.kind === 'person' && term.role === 'author';
  const isName = (term: Term): boolean =>
    term.capital && (term.kind === 'unknown' || (term.kind === 'person' && term.role !== 'author'));
  const subjects = verbs.flatMap((verb) => verb.subjects);
  const kindsOf = (fits: (term: Term) => boolean): number =>
    new Set(subjects.filter(fits).map(({ text }) => text)).size;
  const [names, pronouns] = [kindsOf(isName), kindsOf(({ text }) => HERO.test(text))];
  const isAmbiguous = names > (author === undefined ? 1 : 0) || pronouns > 1;
  if (verbs.length === 0 || isAmbiguous || has(terms, 'yesterday', 'said')) return undefined;
  const isHero = (term: Term): boolean => isAuthor(term) || isName(term) || HERO.test(term.text);
  const own = verbs.filter((verb) => verb.subjects.every(isHero));
  const heroes = own.flatMap((verb) => verb.subjects);
  const hasOthers = terms.some((term, at) => isName(term) && at > 0 && !has(terms.slice(at - 1, at), 'stop', 'line'));
  return {
    terms: terms.map((term): Term => {
      if (term.kind === 'deed' && own.some((verb) => verb.term === term)) return { ...term, form: 'own' };
      return heroes.includes(term) ? { ...term, kind: 'me' } : term;
    }),
    certain: heroes.some(isAuthor) || (pronouns === 1 && names === 0 && !hasOthers && !has(terms, 'person')),
  };
}
