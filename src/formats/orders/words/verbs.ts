import { rulesetOf } from '../../../wastes/ruleset/index.ts';
import { stemOf } from '../../stem.ts';
import type { Deed, Form, Meaning } from '../model/meaning.ts';
import type { Scene } from '../model/types.ts';
import { RUSSIAN_VERBS } from '../vocabulary/deeds.ru.ts';
import { nounStemsOf, spellings } from './glossary.ts';
import { wordsOf } from './tokens.ts';

/** One way to name an Action that a pack has added, or one of the day's opportunities. */
export interface HouseAction {
  readonly id: string;
  readonly words: readonly string[];
}

const REFLEXIVE = /(?<=...)с[яь]$/;
const ENDINGS: readonly (readonly [RegExp, Form])[] = [
  [/..(?:[аяеиыу]ть|[сзй]ти)$/, 'bare'],
  [/..[аяеиыу]л[аи]?$|[a-z]{2}ed$/, 'past'],
  [/..[еиуюая]т$|[a-z]{2}[^s]s$/, 'third'],
  [/..(?:[ую]|[еи]м)$/, 'own'],
];
const SHORTEST_ROOT = 3;

/** The form that a word has if it is a verb. */
function formOf(word: string): Form | undefined {
  const plain = word.replace(REFLEXIVE, '');
  return ENDINGS.find(([ending]) => ending.test(plain))?.[1];
}

/** «собирается» has the stem of «собирает», and is another verb. */
function keyOf(verb: string): string {
  return stemOf(verb) + (REFLEXIVE.test(verb) ? '-ся' : '');
}

const DEEDS_BY_STEM: ReadonlyMap<string, Deed> = new Map(
  Object.entries(RUSSIAN_VERBS).flatMap(([deed, verbs = '']) =>
    verbs.split(' ').map((verb) => [keyOf(verb), deed as Deed] as const),
  ),
);

export function verbByStem(word: string): Meaning | undefined {
  const form = formOf(word);
  // «мастеру» and «строем» only end like the first person.
  if (!form || word.includes(' ') || (form === 'own' && !/[ая](?:ю|ем)(?:с[яь])?$/.test(word))) return undefined;
  const deed = DEEDS_BY_STEM.get(keyOf(word)) ?? DEEDS_BY_STEM.get(keyOf(word.replace(/^по/, '')));
  return deed && { kind: 'deed', deed, form };
}

/** A stem without what changes from one person to another: «ловлю» and «ловить», «слежу» and «следить». */
function rootOf(word: string): string {
  return stemOf(word)
    .replace(/(?<=[бвмпф])л$/, '')
    .replace(/(?:ова|ева|[аяе])$/, '')
    .replace(/ст$|щ$/, 'т')
    .replace(/[чк]$/, 'т')
    .replace(/[жзг]$/, 'д')
    .replace(/[шх]$/, 'с');
}

/** A verb made from the same root as a name: «рыбачу» for «Рыбалка», «молюсь» for «Молитва». */
function isKin(verb: string, name: string): boolean {
  const ofName = [name, name.replace(/(?:лка|тва|ьба|ция|[ае]ние|[ео]ство|ка|ля|er|ation)$/, '')];
  const roots = ofName.flatMap((each) => [rootOf(each), each]).filter(({ length }) => length >= SHORTEST_ROOT);
  return [verb, verb.replace(/^по/, '')].some((each) => {
    const root = rootOf(each);
    return roots.some(
      (other) =>
        root === other ||
        (other.length > SHORTEST_ROOT && stemOf(each).startsWith(other) && root.length - other.length <= 2),
    );
  });
}

function formIn(typed: string, name: string, loosely: boolean): Form | undefined {
  const isNoun = formOf(name) === undefined && !/[a-z]/.test(name);
  if (isNoun && (typed === name || nounStemsOf([typed]) === nounStemsOf([name]))) return 'bare';
  const form = formOf(typed);
  if (typed === name) return /[a-z]/.test(name) ? 'bare' : form;
  if (stemOf(typed) === stemOf(name) && stemOf(name).length >= SHORTEST_ROOT) return form ?? 'bare';
  return loosely && (form || /[a-z]/.test(typed)) && isKin(typed, name) ? (form ?? 'bare') : undefined;
}

/** The pack's own Action that these words name, in any of their forms. `listed` is what else they may mean. */
export function houseDeed(
  phrase: readonly string[],
  actions: readonly HouseAction[],
  listed: Meaning | undefined,
): Meaning | undefined {
  if (listed && listed.kind !== 'deed' && listed.kind !== 'gesture') return undefined;
  const named = actions.flatMap(({ id, words }) => {
    if (words.length !== phrase.length) return [];
    const [form, ...rest] = words.map((word, at) => formIn(phrase[at] ?? '', word, listed?.kind !== 'deed'));
    return form && rest.every(Boolean) ? { id, form } : [];
  });
  const [first] = named;
  if (!first) return undefined;
  // Words that two Actions share mean neither, so an order that uses them is asked about.
  if (named.some(({ id }) => id !== first.id)) return { kind: 'unknown' };
  return { kind: 'deed', deed: `house:${first.id}`, form: first.form };
}

export function houseActionsOf({ pack, campaign }: Scene): HouseAction[] {
  const { actions, opportunities } = rulesetOf(pack);
  const open = (campaign?.opportunities ?? []).flatMap((id) => opportunities.get(id) ?? []);
  return [...actions.all.filter(({ builtIn }) => !builtIn), ...open].flatMap(({ id, name, words = [] }) =>
    [...spellings(name), ...words].map((spelt) => ({ id, words: wordsOf(spelt) })),
  );
}
