import type { Action } from '../../../wastes/model/orders.ts';
import { type BuiltInAction, entryOf, isBuiltIn, type Pack, WORKS, type Work } from '../../../wastes/ruleset/index.ts';
import { doubt, type Gist } from '../model/findings.ts';
import { actionIdOf, type Deed } from '../model/meaning.ts';
import { all, has, type Term, type TermOf } from '../words/terms.ts';
import { outsidePhrases } from '../words/word-shapes.ts';

export function isAction(deed: Deed): deed is BuiltInAction {
  return isBuiltIn(deed);
}

function wordBefore(terms: readonly Term[], term: Term): string {
  const before = terms.slice(0, terms.indexOf(term));
  return before.findLast((each) => !has([each], 'filler', 'count', 'vague'))?.text ?? '';
}

/** The things that a deed is done to, as against those it is done with or near. */
export function objectsOf(terms: readonly Term[]): TermOf<'thing'>[] {
  const direct = outsidePhrases(terms);
  return all(terms, 'thing').filter(
    (thing) => direct.includes(thing) || /^(?:за|for|of)$/.test(wordBefore(terms, thing)),
  );
}

function worksThatFind(item: string, { terrains, landmarks }: Pack): Work[] {
  const tables = [...Object.values(terrains), ...Object.values(landmarks)].map(({ work }) => work);
  return WORKS.filter((work) => tables.some((table) => table?.[work]?.finds.some(({ items }) => entryOf(items, item))));
}

function once(action: Action, terms: readonly Term[]): Gist[] {
  const [times, ...more] = all(terms, 'times');
  // «факел х2» may be two torches or two Actions.
  const countsThings =
    times !== undefined && /^\d/.test(times.text) && !/ /.test(times.text) && action.target !== undefined;
  const counted = all(terms, 'count').some(({ value }) => value !== 1) && action.wood === undefined;
  if (counted || more.length > 0 || countsThings || times?.value === 0) return doubt('how-much');
  return [{ kind: 'action', action, times: times?.value ?? 1 }];
}

function searchOf(deed: Deed, terms: readonly Term[], pack: Pack): Gist[] {
  const [object, ...more] = objectsOf(terms);
  const work = deed === 'chop' ? 'extract' : WORKS.find((each) => each === deed);
  const item = object?.item ?? (deed === 'chop' && terms.some(({ text }) => /леса?$/.test(text)) ? 'wood' : undefined);
  if (more.some((other) => other.item !== item)) return doubt('what-to-seek');
  if (item === undefined) return work && deed !== 'chop' && !object ? once({ id: work }, terms) : doubt('what-to-seek');
  const works = worksThatFind(item, pack);
  const id = work ?? (works.length === 1 ? works[0] : undefined);
  if (!id || !works.includes(id)) return doubt('found-otherwise');
  return once(id === 'hunt' ? { id } : { id, target: item }, terms);
}

function recipeFor(item: string, terms: readonly Term[], { recipes }: Pack): string | undefined {
  const materials = all(terms, 'thing').filter((thing) => /^(?:из|from)$/.test(wordBefore(terms, thing)));
  const fitting = Object.entries(recipes)
    .filter(([, { makes, from }]) => makes === item && materials.every((thing) => entryOf(from, thing.item ?? '')))
    .map(([id]) => id);
  return fitting.length === 1 ? fitting[0] : fitting.find((id) => id === item);
}

function makingOf(deed: Deed, terms: readonly Term[], pack: Pack): Gist[] {
  const [object, ...more] = objectsOf(terms);
  // «делаю» and "make" are too loose to stand for the Action by themselves.
  const isNamed = all(terms, 'deed').some(({ text }) =>
    /^(?:изготов|с?мастер|с?крафт|craft|build|construct)|стро/.test(text),
  );
  if (!object && isNamed && !has(terms, 'unknown', 'thing'))
    return once({ id: deed === 'build' ? deed : 'craft' }, terms);
  if (!object || more.length > 0) return doubt('what-to-make');
  if (object.structure && deed !== 'dry') return once({ id: 'build', target: object.structure }, terms);
  const dried = entryOf(pack.recipes, `dried-${object.item}`)?.makes;
  const item = deed === 'dry' ? dried : object.item;
  const target = item && deed !== 'build' ? recipeFor(item, terms, pack) : undefined;
  return target ? once({ id: 'craft', target }, terms) : doubt('what-to-make');
}

function upon(id: 'treat' | 'fight', terms: readonly Term[]): Gist[] {
  const [person, ...more] = all(terms, 'person');
  const unclear = has(terms, 'unknown', 'they', 'settler', 'settlers') || more.length > 0;
  if (unclear || (person && (person.role === 'settler' || person.role === 'namesake'))) return doubt('whom');
  if (person?.role !== 'companion') return once({ id }, terms);
  const direct = outsidePhrases(terms).includes(person) || wordBefore(terms, person) === 'на';
  return direct && !terms.some(({ text }) => /себ|self|сь$/.test(text))
    ? once({ id, target: person.id }, terms)
    : doubt('whom');
}

function moveOf(deed: Deed, terms: readonly Term[]): Gist[] {
  const ways = [...new Set(all(terms, 'direction').map(({ direction }) => direction))];
  const [direction] = ways;
  const axes = new Set(ways.map((way) => way === 'north' || way === 'south'));
  if (has(terms, 'diagonal') || axes.size > 1) return doubt('diagonal');
  if (!direction || ways.length > 1) return doubt('which-way');
  if (deed === 'sortie' || deed === 'travel' || (deed === 'go' && has(terms, 'road')))
    return has(terms, 'double')
      ? doubt('how-far')
      : once({ id: deed === 'sortie' ? deed : 'travel', direction }, terms);
  const [number, ...more] = [...all(terms, 'count'), ...all(terms, 'times')];
  const countsLegs = number?.kind === 'times' || terms.some((term) => term.kind === 'deed' && term.deed === 'leg');
  if (number && (more.length > 0 || !countsLegs || number.value < 1 || number.value > 2)) return doubt('how-far');
  return [{ kind: 'leg', direction, double: has(terms, 'double') || number?.value === 2 }];
}

function kindlingOf(terms: readonly Term[], pack: Pack): Gist[] {
  const burns = ({ item }: TermOf<'thing'>): boolean => entryOf(pack.items, item ?? '')?.fuel !== undefined;
  if (!objectsOf(terms).every(burns)) return doubt('not-understood');
  const [number, ...more] = [...all(terms, 'count'), ...all(terms, 'times')];
  const repeats = number?.kind === 'times' && !all(terms, 'thing').some(burns);
  if (more.length > 0 || repeats || number?.value === 0) return doubt('how-much');
  return [{ kind: 'action', action: { id: 'kindle', ...(number && { wood: number.value }) }, times: 1 }];
}

/** The Action or the Leg that a clause orders. Its other words are already known to be harmless. */
export function actionOf(deed: Deed, terms: readonly Term[], pack: Pack): readonly Gist[] {
  const moves = has(terms, 'direction', 'diagonal');
  const objects = objectsOf(terms);
  if (deed === 'go' && !moves && !has(terms, 'double', 'road'))
    return objects.length > 0 ? searchOf('seek', terms, pack) : doubt('which-way', 'day-at-home');
  if (deed === 'go' || deed === 'leg' || deed === 'travel' || deed === 'sortie')
    return objects.length > 0 ? doubt('not-understood') : moveOf(deed, terms);
  if (moves || has(terms, 'double', 'road', 'nothing', 'usual')) return doubt('not-understood');
  if (deed.startsWith('house:'))
    return has(outsidePhrases(terms), 'person') ? doubt('whom') : once({ id: actionIdOf(deed) }, terms);
  if (deed === 'kindle') return kindlingOf(terms, pack);
  const worksOn = deed === 'busy' && objects.length === 1 && objects[0]?.structure !== undefined;
  if (deed === 'craft' || deed === 'build' || deed === 'dry' || worksOn) return makingOf(deed, terms, pack);
  if (deed === 'treat' || deed === 'fight')
    return objects.every(({ item }) => entryOf(pack.items, item ?? '')?.bandage) ? upon(deed, terms) : doubt('whom');
  if (has(outsidePhrases(terms), 'person', 'wounds')) return doubt('not-understood');
  if (['gather', 'extract', 'hunt', 'seek', 'chop'].includes(deed)) return searchOf(deed, terms, pack);
  const guardsThings = deed === 'guard' && objects.every(({ structure }) => structure);
  return isAction(deed) && (objects.length === 0 || guardsThings) ? once({ id: deed }, terms) : doubt('not-understood');
}
