import type { Scene } from '../model/types.ts';
import { all, has, type Term, type TermOf } from '../words/terms.ts';
import { outsidePhrases } from '../words/word-shapes.ts';

/** Whose deed a clause tells of. */
export type Doer =
  /** `named`: the author writes of their wanderer in the third person. */
  | { readonly who: 'author'; readonly named?: boolean }
  /** `hands` is how many of them; it is unknown for «поселенцы» when the scene does not list them. */
  | { readonly who: 'settlers'; readonly id?: string; readonly hands: number | undefined }
  | { readonly who: 'companion' | 'namesake' }
  /** A third person who may be anybody, the author included. */
  | { readonly who: 'stranger' };

export const AUTHOR: Doer = { who: 'author' };

export interface Voice {
  readonly doer: Doer;
  /** The clause without the words that name the doer. */
  readonly rest: readonly Term[];
}

function doerNamed({ role, id }: TermOf<'person'>): Doer {
  if (role === 'settler') return { who: 'settlers', id, hands: 1 };
  return role === 'author' ? { who: 'author', named: true } : { who: role };
}

function settlersIn(subject: readonly Term[], scene: Scene): Doer {
  const [count] = all(subject, 'count');
  const [person] = all(subject, 'person');
  if (person) return person.role === 'settler' ? doerNamed(person) : { who: 'namesake' };
  return {
    who: 'settlers',
    hands: count?.value ?? (has(subject, 'settlers') ? scene.settlers?.length || undefined : 1),
  };
}

/** `carried` is the doer of the clause before, who stays until another is named. */
export function voiceOf(terms: readonly Term[], deed: TermOf<'deed'> | undefined, carried: Doer, scene: Scene): Voice {
  const verb = deed ? (terms.find(({ kind }) => kind === 'deed') ?? deed) : all(terms, 'elsewhere')[0];
  const head = verb ? terms.slice(0, terms.indexOf(verb)) : terms;
  const subject = outsidePhrases(head);
  const without = (words: readonly Term[]): Term[] => terms.filter((term) => !words.includes(term));
  const naming = subject.filter((term) => has([term], 'settler', 'settlers', 'another', 'person', 'count'));
  const [person] = all(subject, 'person');
  const isNextSettler = carried.who === 'settlers' && deed !== undefined && has(subject, 'another', 'count');
  const isOwn =
    deed?.form === 'own' ||
    all(terms, 'elsewhere').some(({ text }) => /(?:ю|ам|юсь)$/.test(text) && !/^жреби/.test(text));
  if (isOwn) return { doer: AUTHOR, rest: terms };
  if (has(subject, 'settler', 'settlers') || isNextSettler)
    return { doer: settlersIn(naming, scene), rest: without(naming) };
  if (person) return { doer: doerNamed(person), rest: without([person]) };
  if (has(subject, 'me', 'gesture')) return { doer: AUTHOR, rest: terms };
  const hasName = subject.some(
    (term, at) => term.kind === 'unknown' && term.capital && /^(?:will|is|будет)$/.test(subject[at + 1]?.text ?? ''),
  );
  const namesOther = has(subject, 'unknown', 'they');
  if (hasName || (deed && has(subject, 'they')) || (deed?.form === 'third' && namesOther))
    return { doer: { who: 'stranger' }, rest: terms };
  const isUnnamedThird = deed?.form === 'third' && carried.who === 'author' && !carried.named;
  return { doer: isUnnamedThird ? { who: 'stranger' } : carried, rest: terms };
}
