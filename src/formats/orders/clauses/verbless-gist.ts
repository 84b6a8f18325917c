import { doubt, type Gist, NARRATION } from '../model/findings.ts';
import type { Deed } from '../model/meaning.ts';
import type { Scene } from '../model/types.ts';
import { all, has, type Kind, only, type Term } from '../words/terms.ts';
import { describes, hasOwnVerb, outsidePhrases, soundsLikeOwnDeed, soundsPast } from '../words/word-shapes.ts';
import { actionOf } from './actions.ts';
import { giftOf } from './campaign-gist.ts';
import type { Clause } from './clauses.ts';
import { fuelOf, mealOf, useOf } from './supplies.ts';

const PADDING: readonly Kind[] = ['filler', 'preposition', 'today', 'me', 'when', 'next', 'first', 'likewise'];
const SHORT_FRAGMENT = 2;

/** The last deed of the sentence, with the terms that it was read from. */
export interface Earlier {
  readonly deed: Deed;
  readonly terms: readonly Term[];
}

/** «вода х2», and the tail of «ем мясо и коренья». */
function listedGist({ terms, joint }: Clause, earlier: Earlier | undefined, { pack }: Scene): readonly Gist[] {
  const burns = all(terms, 'thing').every((thing) => useOf(thing, pack) === 'burn');
  const eats = earlier && ['eat', 'drink', 'take'].includes(earlier.deed) ? earlier.deed : undefined;
  const seeks = earlier && ['gather', 'extract', 'seek', 'chop', 'go', 'craft', 'build'].includes(earlier.deed);
  if (earlier && has(earlier.terms, 'not')) return doubt('not-understood');
  if (
    seeks &&
    (joint === 'and' || (has(earlier.terms, 'thing') && !has(terms, 'times')) || !has(terms, 'count', 'times'))
  )
    return doubt(earlier.deed === 'craft' || earlier.deed === 'build' ? 'what-to-make' : 'what-to-seek');
  if (has(terms, 'vague')) return doubt('how-much');
  if (burns) return earlier?.deed === 'kindle' ? doubt('how-much') : fuelOf('fire', terms, pack);
  // «за водой», "for water"
  const aims = terms.some(({ text }) => /^(?:за|для|for|с|with)$/.test(text));
  return aims ? doubt('not-understood') : mealOf(eats, terms, pack);
}

/** A clause with no deed in it: a list of supplies, narration, or an order that the vocabulary does not know. */
export function verblessGist(clause: Clause, earlier: Earlier | undefined, scene: Scene): readonly Gist[] {
  const { terms, joint } = clause;
  const usesUp = all(terms, 'thing').some((thing) => useOf(thing, scene.pack));
  const counted = has(terms, 'count', 'times');
  const direct = outsidePhrases(terms);
  // «Костёр: утром 1, ночью 2»
  const feeds = earlier && (earlier.deed === 'fire' || earlier.deed === 'feed') && !has(earlier.terms, 'not');
  if (feeds && counted && has(terms, 'when') && only(terms, 'when', 'count', 'times', 'filler'))
    return fuelOf('feed', [...all(earlier.terms, 'deed'), ...all(earlier.terms, 'thing'), ...terms], scene.pack);
  if (earlier?.deed === 'give' && has(terms, 'thing') && !has(terms, 'unknown'))
    return giftOf(terms, earlier.terms, scene);
  if (only(terms, ...PADDING, 'remark', 'heading', 'speech', 'person')) return [];
  if (has(terms, 'thing') && only(terms, ...PADDING, 'thing', 'count', 'times', 'vague', 'usual', 'nothing')) {
    if (has(terms, 'when') && !counted && terms.some(({ text }) => text === 'за'))
      return actionOf('go', terms, scene.pack);
    if (usesUp) return listedGist(clause, earlier, scene);
    if (!has(direct, 'thing')) return NARRATION;
    return doubt('not-understood', ...(earlier || counted ? [] : (['pinned-day'] as const)));
  }
  if (has(terms, 'direction', 'diagonal') && only(terms, ...PADDING, 'direction', 'diagonal', 'double', 'road')) {
    const follows = earlier
      ? has(earlier.terms, 'not') && (earlier.deed === 'go' || earlier.deed === 'leg')
      : joint === 'start';
    return follows || has(terms, 'diagonal') ? actionOf('go', terms, scene.pack) : doubt('how-far');
  }
  const [way] = all(terms, 'direction');
  if (way && earlier && has(terms, 'not') && only(terms, 'not', 'preposition', 'direction'))
    return [{ kind: 'denial', deed: 'go', object: way.direction }];
  if (has(terms, 'not') && only(terms, ...PADDING, 'not', 'wish', 'is', 'direction', 'thing', 'count'))
    return doubt(has(terms, 'thing') ? 'not-understood' : 'correction');
  const isByFire = all(terms, 'deed').some(({ deed }) => deed === 'fire') && has(terms, 'gesture');
  // «Днём приручал шакала» may be all that the post says of the day.
  if (has(terms, 'stock') || soundsPast(terms) || isByFire)
    return has(terms, 'when') && !has(terms, 'was', 'remark', 'is')
      ? doubt('not-understood', 'time-filled')
      : NARRATION;
  if (usesUp && (counted || (!describes(terms) && has(direct, 'thing')))) {
    // «Мяса навалом» has no number and no verb, and the meal is automatic without it.
    const isRemark =
      !counted && !hasOwnVerb(terms) && joint === 'start' && has(terms, 'unknown') && !has(terms, 'when');
    const isStaple = all(terms, 'thing').every((thing) => useOf(thing, scene.pack) !== 'medicine');
    return isRemark && isStaple ? doubt('not-understood', 'pinned-day') : doubt('not-understood');
  }
  if (soundsLikeOwnDeed(terms)) {
    const adds =
      has(terms, 'when', 'next', 'first', 'direction', 'diagonal', 'double') ||
      usesUp ||
      terms.some(({ text }) => text === 'еще');
    return adds ? doubt('not-understood') : doubt('not-understood', 'pinned-day');
  }
  if (has(terms, 'direction', 'diagonal')) return doubt('not-understood', 'full-day');
  // «Ночью сижу и жду» may be a watch, unless the post says what the night holds.
  const isWeather = has(terms, 'is', 'remark') && !has(terms, 'preposition', 'gesture');
  if (describes(terms) || has(terms, 'gesture', 'remark'))
    return has(terms, 'when') && !isWeather ? doubt('not-understood', 'time-filled') : NARRATION;
  if (counted || has(terms, 'next', 'first', 'double', 'usual', 'baffling')) return doubt('not-understood');
  if (only(direct, 'preposition', 'filler', 'without') && joint !== 'start') return NARRATION;
  const isShort = all(terms, 'unknown').length <= SHORT_FRAGMENT;
  return doubt('not-understood', isShort || has(terms, 'when') ? 'pinned-day' : 'full-day');
}
