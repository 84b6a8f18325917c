export interface Token {
  readonly shape: 'word' | 'number' | 'multiplier' | 'speech' | 'mark';
  /** A word in lower case, with е for ё, in one alphabet; a number's digits; a mark itself. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const LATIN_TWINS = 'abcehkmoptxy';
const CYRILLIC_TWINS = 'авсенкмортху';
/** Spelt wholly in look-alikes, and still English in a Russian post. */
const ENGLISH_TWINS = /^(?:eat|meat|camp|the|to|at|make|take|chop|cook|ooc|me|my|by|ok)$/;

const TOKEN = new RegExp(
  [
    String.raw`(?<speech>«[^«»]*»|„[^„“”]*[“”]|“[^“”]*”|"[^"\n]*")`,
    String.raw`(?<multiplier>(?:[xх×](?<!\p{L}{2}) ?|[xх](?=\d))\d+(?!\d|[.,]\d)|\d+ ?[xх×](?!\p{L}| ?\d))`,
    String.raw`(?<number>(?!(?<!\p{L})0[а-я]{4})\d+(?:[.,]\d+)?(?:-?(?:е|ое|й|ый|st|nd|rd|th)(?!\p{L}))?)`,
    String.raw`(?<word>(?:(?:по|из|во|в|кое|чуть)-|0(?=[а-я]{4}))?(?:(?![xх]\d)\p{L})+(?:['’]\p{L}+|-(?:то|нибудь|ка|таки)(?!\p{L}))?)`,
    String.raw`(?<mark>[-=]>|[-\n.,:;!?…()[\]/|+&=–—−→•«»“”„"❌🚫✖✗⛔])`,
  ].join('|'),
  'giu',
);

function swapped(word: string, from: string, to: string): string {
  return [...word].map((letter) => to[from.indexOf(letter)] ?? letter).join('');
}

/** One spelling for all the ways in which a word gets typed. */
export function folded(typed: string, amongRussian: boolean = false): string {
  const word = typed.toLowerCase().replace(/[ёë]/g, 'е').replace('’', "'").replace(/^0/, 'о').replace(/-ка$/, '');
  const russian = swapped(word, LATIN_TWINS, CYRILLIC_TWINS);
  if (/[a-z]/.test(russian)) return swapped(word, CYRILLIC_TWINS, LATIN_TWINS);
  return /[а-я]/.test(word) || (amongRussian && !ENGLISH_TWINS.test(word)) ? russian : word;
}

export function tokensOf(text: string, offset: number = 0): Token[] {
  const amongRussian = (text.match(/[а-я]/gi)?.length ?? 0) > (text.match(/[a-z]/gi)?.length ?? 0) / 2;
  return [...text.matchAll(TOKEN)].map((match): Token => {
    const shape = Object.entries(match.groups ?? {}).find(([, found]) => found)?.[0] as Token['shape'];
    const start = offset + match.index;
    const end = start + match[0].length;
    if (shape === 'multiplier') return { shape, text: match[0].replace(/\D/g, ''), start, end };
    return { shape, text: shape === 'word' ? folded(match[0], amongRussian) : match[0], start, end };
  });
}

/** A name as the words that a post would have for it. */
export function wordsOf(name: string): string[] {
  return tokensOf(name.normalize('NFC'))
    .filter(({ shape }) => shape !== 'mark')
    .map(({ text }) => text);
}
