import { englishNoun, type Noun, type Pack, russianNoun, type Text } from '../../../wastes/ruleset/index.ts';
import type { Meaning, Role } from '../model/meaning.ts';
import type { Named, Scene } from '../model/types.ts';
import { wordsOf } from './tokens.ts';

/** The pack's things and the campaign's people and Places, by the stems of their names. */
export type Glossary = ReadonlyMap<string, Meaning>;

/** Only nouns and adjectives lose their endings: a general stemmer would make «вода» of «водить». */
const RUSSIAN_ENDING =
  /(?<=..)(?:ь?(?:[ая]ми|[ыи]ми|[ое]го|[ое]му|[ое][вйме]|[ая][хмя]|[ыи][йехм]|ую|юю|[аяоеыиуюй])|ь)$/;

function nounStemOf(word: string): string {
  if (/[a-z]/.test(word)) return word.replace(/'s$/, '').replace(/(?<=..)(?:e?s|e)$/, '');
  return word.replace(RUSSIAN_ENDING, '').replace(/(?<=..)[ое]([кц])$/, '$1');
}

export function nounStemsOf(words: readonly string[]): string {
  return words.map(nounStemOf).join(' ');
}

function keysOf(name: string): string[] {
  const words = wordsOf(name);
  // «Ефим» and «лом» look inflected already, and add their endings to the whole word.
  return [nounStemsOf(words), words.join(' ')];
}

function formsOf(noun: Noun): string[] {
  const { nom, acc, gen, one, few, many, aliases } = russianNoun(noun);
  const english = englishNoun(noun);
  return [nom, acc, gen, one, few, many, ...aliases, english.name, english.one, english.many, ...english.aliases];
}

export function spellings(name: Text): string[] {
  return typeof name === 'string' ? [name] : [name.ru ?? [], name.en ?? []].flat();
}

function add(glossary: Map<string, Meaning>, names: readonly string[], meaning: Meaning): void {
  // A name that two things share means neither, so an order that uses it is asked about.
  for (const key of new Set(names.flatMap(keysOf)))
    glossary.set(key, glossary.has(key) ? { kind: 'unknown' } : meaning);
}

/** The paste box reads at every keystroke, and a pack has a thousand names. */
const thingsByPack = new WeakMap<Pack, Glossary>();

function thingsOf(pack: Pack): Glossary {
  const known = thingsByPack.get(pack);
  if (known) return known;
  const things = new Map<string, Meaning>();
  for (const [item, { name }] of Object.entries(pack.items)) add(things, formsOf(name), { kind: 'thing', item });
  for (const [structure, { name }] of Object.entries(pack.structures))
    add(things, formsOf(name), { kind: 'thing', structure });
  thingsByPack.set(pack, things);
  return things;
}

export function glossaryOf({ pack, author, wanderers = [], settlers, campaign }: Scene): Glossary {
  const glossary = new Map(thingsOf(pack));
  const addPerson = ({ id, name, aliases = [] }: Named, role: Role): void =>
    add(glossary, [...spellings(name), ...aliases], { kind: 'person', id, role });
  for (const wanderer of wanderers) addPerson(wanderer, wanderer.id === author ? 'author' : 'companion');
  for (const settler of settlers ?? []) addPerson(settler, 'settler');
  if (!settlers) for (const { name } of Object.values(pack.settlers)) addPerson({ id: '', name }, 'namesake');
  for (const { name, at } of campaign?.places ?? []) {
    const free = spellings(name).filter((spelt) => keysOf(spelt).every((key) => glossary.get(key)?.kind !== 'thing'));
    add(glossary, free, { kind: 'unknown', place: at });
  }
  return glossary;
}
