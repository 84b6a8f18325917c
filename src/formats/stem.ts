// The stemmers weigh most of a megabyte, so a screen imports this file only once it has words to compare.
import snowball from 'snowball-stemmers';

const [russian, english] = [snowball.newStemmer('russian'), snowball.newStemmer('english')];

/** What the forms of a Russian or English word have in common. The word is in lower case, with е for ё. */
export function stemOf(word: string): string {
  return (/\p{Script=Cyrillic}/u.test(word) ? russian : english).stem(word);
}
