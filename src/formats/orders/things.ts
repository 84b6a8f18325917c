import { englishNoun, type Noun, russianNoun, type Text } from '../../wastes/pack/index.ts';
import { tokensOf } from './tokens.ts';
import type { Named, Scene } from './types.ts';
import type { Meaning } from './vocabulary/meaning.ts';

/** The pack's things and the campaign's people, by the stems of their names. */
export type Glossary = ReadonlyMap<string, Meaning>;

/** Only nouns and adjectives lose their endings: a general stemmer would make «вода» of «водить». */
const RUSSIAN_ENDING =
  /(?<=..)(?:ь?(?:[ая]ми|[ыи]ми|[ое]го|[ое]му|[ое][вйме]|[ая][хмя]|[ыи][йехм]|ую|юю|[аяоеыиуюй])|ь)$/;

function stemOf(word: string): string {
  if (/[a-z]/.test(word)) return word.replace(/'s$/, '').replace(/(?<=..)(?:e?s|e)$/, '');
  return word.replace(RUSSIAN_ENDING, '').replace(/(?<=..)[ое]([кц])$/, '$1');
}

export function stemsOf(words: readonly string[]): string {
  return words.map(stemOf).join(' ');
}

function keysOf(name: string): string[] {
  const words = tokensOf(name.normalize('NFC'))
    .filter(({ shape }) => shape !== 'mark')
    .map(({ text }) => text);
  // «Ефим» and «лом» look inflected already, and add their endings to the whole word.
  return [stemsOf(words), words.join(' ')];
}

function formsOf(noun: Noun): string[] {
  const { nom, acc, gen, one, few, many, aliases } = russianNoun(noun);
  const english = englishNoun(noun);
  return [nom, acc, gen, one, few, many, ...aliases, english.name, english.one, english.many, ...english.aliases];
}

function spellings(name: Text): string[] {
  return typeof name === 'string' ? [name] : [name.ru ?? [], name.en ?? []].flat();
}

export function glossaryOf({ pack, author, wanderers = [], settlers }: Scene): Glossary {
  const glossary = new Map<string, Meaning>();
  const add = (names: readonly string[], meaning: Meaning): void => {
    // A name that two things share means neither, so an order that uses it is asked about.
    for (const key of new Set(names.flatMap(keysOf)))
      glossary.set(key, glossary.has(key) ? { kind: 'unknown' } : meaning);
  };
  const addPeople = (people: readonly Named[], role: 'author' | 'companion' | 'settler' | 'namesake'): void => {
    for (const { id, name } of people) add(spellings(name), { kind: 'person', id, role });
  };
  for (const [item, { name }] of Object.entries(pack.items)) add(formsOf(name), { kind: 'thing', item });
  for (const [structure, { name }] of Object.entries(pack.structures)) add(formsOf(name), { kind: 'thing', structure });
  for (const wanderer of wanderers) addPeople([wanderer], wanderer.id === author ? 'author' : 'companion');
  if (settlers) addPeople(settlers, 'settler');
  else for (const { name } of Object.values(pack.settlers)) addPeople([{ id: '', name }], 'namesake');
  return glossary;
}
