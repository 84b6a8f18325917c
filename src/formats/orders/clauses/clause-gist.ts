import { rulesetOf } from '../../../wastes/ruleset/index.ts';
import { LIMITS } from '../../../wastes/ruleset/schema/limits.ts';
import { doubt, type Gist, NARRATION } from '../model/findings.ts';
import type { Deed } from '../model/meaning.ts';
import type { Scene } from '../model/types.ts';
import { all, has, type Kind, only, type Term, type TermOf } from '../words/terms.ts';
import {
  describes,
  hasStrangeWords,
  looksLikeVerb,
  outsidePhrases,
  soundsCovert,
  soundsPast,
} from '../words/word-shapes.ts';
import { actionOf, objectsOf } from './actions.ts';
import { journeyOf } from './campaign-gist.ts';
import { isMention } from './clauses.ts';
import { fuelOf, mealOf, useOf } from './supplies.ts';
import type { Doer } from './voice.ts';

const MEALS: readonly Deed[] = ['eat', 'drink', 'take', 'fast'];
const FUEL: readonly Deed[] = ['feed', 'fire'];
/** Verbs so common that they are an order only with the right object. */
const LOOSE: readonly Deed[] = ['take', 'feed', 'busy', 'cook', 'craft', 'seek', 'chop', 'dry'];
const OBJECTLESS: readonly Deed[] = ['sleep', 'rest', 'guard', 'scout', 'hunt'];
const UNSETTLING: readonly Kind[] = [
  'is',
  'was',
  'said',
  'stock',
  'gesture',
  'remark',
  'speech',
  'another',
  'settler',
  'settlers',
];

export function isSupply(deed: Deed): boolean {
  return MEALS.includes(deed) || FUEL.includes(deed) || deed === 'cook';
}

/** Words that have no place in a plain order. */
function isMuddled(terms: readonly Term[]): boolean {
  return hasStrangeWords(terms) || has(outsidePhrases(terms), ...UNSETTLING);
}

/** «Ночью сплю вполглаза»: with a time and the first person, a few strange words cannot make it another Action. */
function isOnlyColoured({ deed, form }: TermOf<'deed'>, terms: readonly Term[]): boolean {
  const direct = outsidePhrases(terms);
  const strange = all(direct, 'unknown');
  const isPlain = form === 'own' && OBJECTLESS.includes(deed) && has(terms, 'when') && !has(direct, ...UNSETTLING);
  return isPlain && strange.length <= 2 && !strange.some(looksLikeVerb) && !soundsCovert(terms);
}

function denialOf(deed: Deed, terms: readonly Term[], scene: Scene): readonly Gist[] {
  const things = objectsOf(terms);
  const [thing] = things;
  const nots = all(terms, 'not').filter(({ text }) => !/^(?:ни|nor|никак)/.test(text));
  // «не больше двух», «не только охочусь», «не могу не», "no more than two"
  const limits = terms.some(({ text }) => /^(?:только|лишь|просто|only|just|сразу|рано|крепко|well)$/.test(text));
  if (isMuddled(terms) || nots.length > 1 || limits || has(terms, 'count', 'times', 'vague'))
    return doubt('not-understood');
  const object = thing?.item ?? thing?.structure ?? all(terms, 'direction')[0]?.direction;
  const denial: Gist = { kind: 'denial', deed, ...(object && { object }) };
  if (!MEALS.includes(deed) || deed === 'fast') return [denial];
  // W3.6: with nothing ordered one eats and drinks anyway, so to deny it is to order a fast.
  const use = thing ? useOf(thing, scene.pack) : deed;
  const isWhole =
    !has(terms, 'when') &&
    !terms.some(({ text }) => /больше|more|завтрак|обед|ужин|breakfast|lunch|dinner|supper/.test(text));
  if (use === 'medicine') return [denial];
  if (!isWhole || things.length > 1) return doubt('how-much');
  if (use === 'drink' || (use === 'eat' && !thing)) return [{ kind: 'meal', supply: use, count: 0 }];
  return [denial];
}

function pastOf(deed: Deed, terms: readonly Term[], scene: Scene): readonly Gist[] {
  if (deed === 'sleep' || has(terms, 'not')) return NARRATION;
  const usesUp = all(terms, 'thing').some((thing) => useOf(thing, scene.pack));
  if (isSupply(deed)) return usesUp ? doubt('other-day') : NARRATION;
  if (deed === 'kindle') return doubt('other-day');
  const isLoose = (LOOSE.includes(deed) || deed === 'go') && !has(terms, 'thing', 'direction', 'diagonal');
  return isLoose ? NARRATION : doubt('other-day', 'full-day', 'today-given');
}

/** «Костёр догорает», «Охота подождёт»: a deed's name is the subject, and something is said of it. */
function remarkOn(deed: Deed, terms: readonly Term[]): readonly Gist[] {
  if (has(terms, 'was')) return NARRATION;
  if (isSupply(deed))
    return has(terms, 'count', 'times') || (has(terms, 'thing') && !has(terms, 'stock'))
      ? doubt('not-understood')
      : NARRATION;
  const mayCallOff: Gist[] = soundsPast(terms) || deed === 'sleep' ? [] : [{ kind: 'denial', deed }];
  return [...doubt('not-understood', 'full-day'), ...mayCallOff];
}

function plainOrder(deed: Deed, terms: readonly Term[], scene: Scene): readonly Gist[] {
  if (deed === 'cook') return [{ kind: 'usual' }];
  // «около двух», "up to 2"
  const isRough = terms.some(
    ({ text }, at) => /^(?:около|до|от|about|around|to|over|under)$/.test(text) && terms[at + 1]?.kind === 'count',
  );
  if (isRough) return doubt('how-much');
  // «немного посплю» is still one Action, though «насколько хватит сил» may be more.
  const isBrief =
    OBJECTLESS.includes(deed) && all(terms, 'vague').every(({ text }) => /^(?:немно|чуть|a (?:little|bit))/.test(text));
  if (has(terms, 'vague') && !isBrief && (isSupply(deed) || deed === 'kindle' || !has(terms, 'thing')))
    return doubt('how-much');
  if (isSupply(deed) && has(terms, 'direction', 'diagonal', 'double')) return doubt('not-understood');
  if (isSupply(deed) && has(terms, 'person', 'they', 'settler', 'settlers')) return doubt('not-on-sheet');
  if (MEALS.includes(deed)) return mealOf(deed, terms, scene.pack);
  return FUEL.includes(deed) ? fuelOf(deed, terms, scene.pack) : actionOf(deed, terms, scene.pack);
}

function ownGist(verb: TermOf<'deed'>, terms: readonly Term[], scene: Scene): readonly Gist[] {
  const { deed, form } = verb;
  const usesUp = all(terms, 'thing').some((thing) => useOf(thing, scene.pack));
  const isSubject = form === 'bare' && !has(terms, 'me');
  if (form === 'past' || (has(terms, 'was') && !isSubject)) return pastOf(deed, terms, scene);
  if (isSubject && (describes(terms) || has(terms, 'stock'))) return remarkOn(deed, terms);
  if (deed === 'fire' && has(terms, 'gesture') && !has(terms, 'thing', 'count')) return NARRATION;
  if (has(terms, 'not')) return denialOf(deed, terms, scene);
  if (has(terms, 'wish')) {
    // «Пью сколько нужно» is an order with no number, and no mere wish.
    if (isSupply(deed) && form === 'own') return doubt('how-much');
    if (isSupply(deed)) return usesUp || has(terms, 'count') ? doubt('undecided') : NARRATION;
    return deed === 'kindle' ? doubt('undecided') : doubt('undecided', 'pinned-day');
  }
  const journey = deed === 'go' || deed === 'leg' ? journeyOf(terms, scene) : undefined;
  if (journey) return journey;
  const isIdle =
    LOOSE.includes(deed) &&
    !has(terms, 'when') &&
    (deed === 'take' ? !usesUp && !has(terms, 'count') : !has(terms, 'thing', 'count'));
  if (isIdle && deed === 'take' && has(terms, 'thing') && !isMuddled(terms)) return NARRATION;
  if (isMuddled(terms) && !isOnlyColoured(verb, terms)) {
    if (deed === 'craft' || deed === 'build')
      return doubt('what-to-make', ...(isIdle ? (['pinned-day'] as const) : []));
    const isStroll = deed === 'go' && !has(terms, 'direction', 'diagonal');
    if (isIdle || isStroll) return doubt('not-understood', isStroll ? 'day-at-home' : 'pinned-day');
    return doubt(deed === 'treat' || deed === 'fight' ? 'whom' : deed === 'eat' ? 'which-food' : 'not-understood');
  }
  return plainOrder(deed, terms, scene);
}

function settlersGist(doer: Doer & { who: 'settlers' }, gists: readonly Gist[], { pack }: Scene): readonly Gist[] {
  return gists.flatMap((gist): readonly Gist[] => {
    if (gist.kind === 'doubt') return doubt(gist.code);
    if (gist.kind === 'narration' || gist.kind === 'denial' || gist.kind === 'usual') return NARRATION;
    if (gist.kind !== 'action' || !rulesetOf(pack).actions.get(gist.action.id)?.settlers)
      return doubt('settler-cannot');
    if (!doer.hands || gist.times > 1 || doer.hands > LIMITS.list) return doubt('how-much');
    const order: Gist = { kind: 'settler', action: gist.action, ...(doer.id && { settler: doer.id }) };
    return Array.from({ length: doer.hands }, () => order);
  });
}

/** «вместо охоты», "without sleep" */
export function passedOver(terms: readonly Term[]): Gist[] {
  return terms.flatMap((term, at): Gist[] => {
    const next = terms.slice(at + 1).find(({ kind }) => kind !== 'filler');
    if (term.kind !== 'without') return [];
    if (next?.kind === 'deed' && isMention(terms, next))
      return isSupply(next.deed) && next.deed !== 'fire' ? doubt('how-much') : [{ kind: 'denial', deed: next.deed }];
    const replaces = /^(?:вместо|instead|rather)/.test(term.text);
    return replaces ? doubt('correction') : /^(?:вод|water)/.test(next?.text ?? '') ? doubt('how-much') : [];
  });
}

/** What a clause with a deed in it comes to, given who does it. */
export function deedGist(verb: TermOf<'deed'>, terms: readonly Term[], doer: Doer, scene: Scene): readonly Gist[] {
  if (doer.who === 'author') return ownGist(verb, terms, scene);
  if (doer.who === 'settlers') return settlersGist(doer, ownGist(verb, terms, scene), scene);
  if (verb.form === 'past' || has(terms, 'was')) return NARRATION;
  // «Борис, на охоту» may be said to him or about him.
  if (doer.who === 'companion')
    return verb.form === 'third' || has(terms, 'is') || terms.some(({ text }) => /^(?:will|будет)$/.test(text))
      ? NARRATION
      : doubt('whose-order');
  if (doer.who === 'namesake' || terms.some(({ text }) => /^(?:пусть|пускай|let)$/.test(text)))
    return doubt('whose-order');
  const isOrderLike = has(terms, 'thing', 'direction', 'when') || (!LOOSE.includes(verb.deed) && verb.deed !== 'go');
  if (!isOrderLike || only(terms.slice(0, 1), 'not')) return NARRATION;
  return isSupply(verb.deed) || verb.deed === 'kindle'
    ? doubt('whose-order', 'own-voice')
    : doubt('whose-order', 'own-voice', 'pinned-day');
}
