import { headingTo, type Point, samePoint, stepFrom } from '../../../wastes/model/grid.ts';
import { actionIn, SLOTS } from '../../../wastes/model/orders.ts';
import { doubt, type Gist } from '../model/findings.ts';
import type { Scene } from '../model/types.ts';
import { all, has, only, type Term } from '../words/terms.ts';
import { hasStrangeWords } from '../words/word-shapes.ts';
import { portionsOf, useOf } from './supplies.ts';

const GIVES = /^(?:отда|переда|даю|дам|дарю|подарю|вручаю|(?:по)?делюсь|giv|hand|share)/;
const HOME = /^(?:пристанищ.*|прибежищ.*|домой|shelter|home)$/;
const TOWARDS = /^(?:в|во|к|ко|на|до|to|towards?|for)$/;

export function gives(terms: readonly Term[]): boolean {
  return all(terms, 'elsewhere').some(({ text }) => GIVES.test(text));
}

export function isRepeat({ kind, text }: Term): boolean {
  return kind === 'baffling' && /вчера|yesterday|повтор|repeat/.test(text);
}

export function isWayBack({ text }: Term): boolean {
  return /^(?:обратно|назад|домой|back)$/.test(text);
}

/** W3.3: «отдаю Тихону 2 воды». `giving` is the clause that names whom, which may be an earlier one. */
export function giftOf(terms: readonly Term[], giving: readonly Term[], { pack, campaign }: Scene): readonly Gist[] {
  const [person, ...others] = all(has(terms, 'person') ? terms : giving, 'person');
  const things = all(terms, 'thing');
  const isPlain =
    only(terms, 'elsewhere', 'person', 'thing', 'count', 'times', 'filler', 'preposition', 'me', 'today', 'first') &&
    all(terms, 'preposition').every(({ text }) => /^(?:to|with|of|с|со)$/.test(text)) &&
    !has(giving, 'not');
  if (!campaign || !isPlain || things.length === 0) return doubt('not-on-sheet');
  if (person?.role !== 'companion' || others.length > 0) return doubt('whom');
  const portions = portionsOf(terms, things);
  return things.flatMap((thing, at): Gist[] => {
    const count = portions?.[at] ?? (portions && !useOf(thing, pack) ? 1 : undefined);
    if (!thing.item) return doubt('not-on-sheet');
    return count ? [{ kind: 'gift', to: person.id, item: thing.item, count }] : doubt('how-much');
  });
}

/** «как вчера»: the whole of yesterday's orders, or the Action of one time of day. */
export function repeatOf(terms: readonly Term[], { campaign }: Scene): readonly Gist[] {
  const sheet = campaign?.yesterday;
  const isBare = terms.every(
    (term) =>
      isRepeat(term) ||
      has([term], 'filler', 'likewise', 'today', 'heading', 'me', 'when', 'remark', 'yesterday') ||
      /^(?:все|делаю|вчерашн.+|everything|all|do)$/.test(term.text),
  );
  if (!sheet || !isBare) return doubt('not-understood');
  const [time, ...more] = all(terms, 'when');
  if (!time) return [{ kind: 'repeat', sheet }];
  const slot = SLOTS.find((each) => each === time.when);
  if (!slot || more.length > 0 || sheet.leg) return doubt('not-understood');
  return [{ kind: 'action', action: actionIn(sheet, slot), times: 1 }];
}

function goalOf(terms: readonly Term[], home: Point | null): [Term, Point] | undefined {
  for (const [at, term] of terms.entries()) {
    const place = term.kind === 'unknown' ? term.place : undefined;
    const goal = place ?? (HOME.test(term.text) ? home : null);
    const before = terms.slice(0, at).findLast(({ kind }) => kind !== 'filler');
    if (goal && (/^(?:домой|home)$/.test(term.text) || TOWARDS.test(before?.text ?? ''))) return [term, goal];
  }
  return undefined;
}

/** W7.1: «иду в Пристанище» is the first Leg of the way there. Nothing, unless the words name a Place elsewhere. */
export function journeyOf(terms: readonly Term[], { campaign }: Scene): readonly Gist[] | undefined {
  const [named, goal] = (campaign && goalOf(terms, campaign.home)) ?? [];
  const direction = campaign && goal && headingTo(campaign.at, goal);
  if (!campaign || !goal || !direction) return undefined;
  const rest = terms.filter((term) => term !== named && !isWayBack(term));
  const isPlain = only(rest, 'deed', 'filler', 'preposition', 'me', 'today', 'when', 'double', 'unknown');
  if (!isPlain || hasStrangeWords(rest)) return undefined;
  const next = stepFrom(campaign.at, direction);
  const double = has(terms, 'double');
  if (double && headingTo(next, goal) !== direction) return doubt('how-far');
  const arrives = samePoint(double ? stepFrom(next, direction) : next, goal);
  return [{ kind: 'leg', direction, double, ...(!arrives && { destination: goal }) }];
}
