import { useQuery } from '@tanstack/react-query';
import { foldLetters } from '../../game/letters.ts';

/** A shorter stem would be found inside half of all words. */
const SHORTEST_STEM = 3;

type Stem = (word: string) => string;

async function loadStem(): Promise<Stem> {
  return (await import('../../formats/stem.ts')).stemOf;
}

/** Whether texts hold every word of a query, in any of its forms. Until the stemmers come, words are sought as typed. */
export function useSearch(query: string): (texts: readonly string[]) => boolean {
  const words = foldLetters(query).split(/\s+/).filter(Boolean);
  const { data: stem } = useQuery({
    queryKey: ['stemmers'],
    queryFn: loadStem,
    enabled: words.length > 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const sought = words.map((word) => {
    const root = stem?.(word) ?? word;
    return root.length < SHORTEST_STEM ? [word] : [word, root];
  });
  return (texts) => {
    const text = foldLetters(texts.join(' '));
    return sought.every((forms) => forms.some((form) => text.includes(form)));
  };
}
