import { has, type Term } from './terms.ts';

const RUSSIAN_THIRD = /..(?:[еиуюая]т|[еи]шь)(?:ся)?$/;
const RUSSIAN_PAST = /..(?:[аяеиыу]л(?:[аои]|ся|[аои]сь)?|вшись|[ая]сь|[аияу]в)$/;
const RUSSIAN_OWN = /.(?:[аяе]ю|[ую]сь|[ае]емся|[ая]ем)$/;
const RUSSIAN_INFINITIVE = /..(?:[аяеиыу]ть(?:ся)?|[сй]ти|чь)$/;
const COVERT =
  /^(?:(?:у|вы|об)?кра(?:д(?:у|ет|ем)|сть|л[аи]?)|(?:с|об)?вор(?:ую|ует|ова.+)|(?:с|у)тащ.+|стяну(?:л|ла|ть)?|с?пряч(?:у|ет)|подсып.+|тайком|тайно|втайне|втихаря|втихую|steal(?:s|ing)?|stole|pilfer.*|pickpocket.*|secretly)$/;
const MANY_WORDS_IN_A_PHRASE = 3;

function isEnglish({ text }: Term): boolean {
  return /[a-z]/.test(text);
}

/** The terms that follow no preposition: «у старого оврага» says where, and cannot turn an order into another. */
export function outsidePhrases(terms: readonly Term[]): Term[] {
  let room = 0;
  return terms.filter((term) => {
    const opened = room === MANY_WORDS_IN_A_PHRASE;
    if (term.kind === 'preposition' || term.kind === 'without') room = MANY_WORDS_IN_A_PHRASE;
    else if (term.kind === 'filler') return true;
    else if (room > 0 && has([term], 'thing', 'person', 'they', 'wounds', 'settler', 'settlers', 'remark')) {
      room = term.kind === 'they' ? room : 0;
      return false;
    } else if (room > 0 && term.kind === 'unknown' && (opened || !looksLikeVerb(term))) {
      room--;
      return false;
    } else room = 0;
    return true;
  });
}

export function looksLikeVerb({ text }: Term): boolean {
  return [RUSSIAN_THIRD, RUSSIAN_PAST, RUSSIAN_OWN, RUSSIAN_INFINITIVE, /..ing$/].some((shape) => shape.test(text));
}

function strangeWords(terms: readonly Term[]): Term[] {
  return outsidePhrases(terms).filter(({ kind }) => kind === 'unknown');
}

export function hasStrangeWords(terms: readonly Term[]): boolean {
  return strangeWords(terms).length > 0;
}

export function soundsPast(terms: readonly Term[]): boolean {
  const strange = strangeWords(terms);
  // After «приручаю», «шакала» is an object, though it ends like a verb.
  const own = strange.findIndex(({ text }) => RUSSIAN_OWN.test(text));
  const verbs = own < 0 ? strange : strange.slice(0, own);
  return has(terms, 'was') || verbs.some(({ text }) => RUSSIAN_PAST.test(text) || /..[^e]ed$/.test(text));
}

/** A theft, a deed done in secret, or one done to another's things: its author may not want it told to all. */
export function soundsCovert(terms: readonly Term[]): boolean {
  const namesOther = terms.some(
    (term) =>
      (term.kind === 'person' && term.role === 'companion') ||
      /^(?:н?его|н?ее|н?их|н?ему|н?ей|чуж..|his|her|their)$/.test(term.text),
  );
  const takes = terms.some(({ text }) => /^(?:беру|возьму|хватаю|достаю|grab|take)$/.test(text));
  return (
    terms.some(({ text }) => COVERT.test(text)) ||
    (namesOther && has(terms, 'thing') && (takes || soundsLikeOwnDeed(terms)))
  );
}

/** It has a strange word that may be a verb in the first person. */
export function hasOwnVerb(terms: readonly Term[]): boolean {
  return strangeWords(terms).some((term) =>
    isEnglish(term)
      ? has(terms, 'me') || /ing$/.test(term.text)
      : /..[ую](?:сь)?$/.test(term.text) || RUSSIAN_OWN.test(term.text),
  );
}

/** «рыбачу», "I fish": the author does something that the vocabulary does not know. */
export function soundsLikeOwnDeed(terms: readonly Term[]): boolean {
  const strange = strangeWords(terms);
  if (strange.some(({ text }) => RUSSIAN_OWN.test(text))) return true;
  const lead = terms.find((term) => !has([term], 'filler', 'me', 'when', 'today', 'next', 'first', 'not'));
  if (soundsPast(terms) || has(terms, 'gesture')) return false;
  if (strange.some(({ text }) => /..[ую]$/.test(text)) && !describes(terms)) return true;
  if (lead?.kind !== 'unknown') return false;
  const feels = terms.some(({ text }) => /^(?:i'm|im|am)$/.test(text)) && !/ing$/.test(lead.text);
  return isEnglish(lead) ? has(terms, 'me') && !feels : /..[ую]$/.test(lead.text) || RUSSIAN_INFINITIVE.test(lead.text);
}

/** It has a subject or a verb that is not the author's doing: «ветер стихает», "the wind drops". */
export function describes(terms: readonly Term[]): boolean {
  if (has(terms, 'is', 'said') || has(outsidePhrases(terms), 'they') || soundsPast(terms)) return true;
  const strange = strangeWords(terms);
  if (strange.some(({ text }) => RUSSIAN_THIRD.test(text))) return true;
  const [first] = terms;
  const hasSubject = /^(?:the|my|our|i'm|im)(?: |$)/.test(first?.text ?? '') || terms.some(({ text }) => text === 'am');
  return (
    (hasSubject && strange.length > 0) ||
    strange.some(
      (term) => term !== first && /^[a-z]{3,}[^s]s$/.test(term.text) && !has(terms.slice(0, 1), 'when', 'next', 'deed'),
    )
  );
}
