import { capitalised } from '../../../game/letters.ts';
import type { Deed, Lot } from '../../../wastes/model/campaign.ts';
import type { EventOf, ItemCause, WastesEvent } from '../../../wastes/model/events.ts';
import { byGender, phrases, ruPast } from '../../phrases.ts';
import type { Names, Subject } from '../names.ts';
import { isSearch, wordDeed } from './actions.ts';
import { isChore } from './routine.ts';
import { pronoun } from './sentence.ts';

const GAINS = ['brought', 'made'] as const;
type Gain = (typeof GAINS)[number];

const words = phrases({
  en: {
    days: (from: number, to: number) => `Days ${from}–${to}.`,
    inVain: (who: Subject, work: string, also: boolean): string =>
      `${capitalised(also ? `${pronoun(who)} also` : who.name)} ${work}, but found nothing.`,
    used: (things: string) => `That used up ${things}.`,
    they: (who: Subject): string => capitalised(pronoun(who)),
    notAlways: '(not always with luck)',
    handled: (how: Gain, _who: Subject): string => (how === 'brought' ? 'brought back' : 'made'),
    yielded: (things: string) => `The Shelter gave ${things}.`,
    upkeep: (things: string) => `Fire and meals took ${things}.`,
  },
  ru: {
    days: (from, to) => `Дни ${from}–${to}.`,
    inVain: ({ name, gender }, work, also) =>
      `${also ? `Ещё ${byGender(gender, 'он', 'она', 'оно', 'они')}` : capitalised(name)} ${work}, но ${ruPast(gender, 'вернулся')} ни с чем.`,
    used: (things) => `Это обошлось в ${things}.`,
    they: ({ gender }) => byGender(gender, 'Он', 'Она', 'Оно', 'Они'),
    notAlways: '(не всякий раз удачно)',
    handled: (how, { gender }) => (how === 'brought' ? ruPast(gender, 'принёс', 'принесл') : ruPast(gender, 'сделал')),
    yielded: (things) => `Хозяйство принесло ${things}.`,
    upkeep: (things) => `Костёр и еда обошлись в ${things}.`,
  },
});

/** What one pair of hands did: the wanderer's own, or a settler's. */
interface Labour extends Record<Gain | 'used', Lot[]> {
  readonly who: Subject;
  readonly deeds: Set<Deed>;
  readonly fruitful: Set<string>;
  readonly searches: EventOf<'worked'>[];
}

const UPKEEP: readonly ItemCause[] = ['fire', 'meal', 'settlers'];

/** "went hunting and gathering" */
function listOf(deeds: readonly string[], names: Names): string {
  return names.list(deeds.map((deed, at) => (deeds[at - 1]?.startsWith('went ') ? deed.replace(/^went /, '') : deed)));
}

function wordLabour(labour: Labour, names: Names): string {
  const say = words[names.language];
  const { who, deeds, searches } = labour;
  const luckAt = (deed: Deed): boolean[] => searches.filter(({ work }) => work === deed).map(({ found }) => found);
  const told = [...deeds].filter((deed) => deed !== 'rest' && deed !== 'sleep' && names.ruleset.actions.known(deed));
  // One who was out on a sortie is not told a settler's roll (W6.5), only what it brought.
  const vain = told.filter(
    (deed) => isSearch(deed, names) && !luckAt(deed).includes(true) && !labour.fruitful.has(deed),
  );
  const work = told
    .filter((deed) => !vain.includes(deed))
    .map((deed) => wordDeed(who, deed, names) + (luckAt(deed).includes(false) ? ` ${say.notAlways}` : ''));
  const things = GAINS.filter((how) => labour[how].length > 0).map(
    (how) => `${say.handled(how, who)} ${names.lots(labour[how], 'acc')}`,
  );
  // After several deeds, a colon would credit the last of them with the things.
  const sentences = work.length > 1 && things.length > 0;
  const done = sentences
    ? `${listOf(work, names)}. ${say.they(who)} ${names.list(things)}`
    : [listOf(work, names), things.join('; ')].filter(Boolean).join(': ');
  return [
    done && `${capitalised(who.name)} ${done}.`,
    vain.length > 0 &&
      say.inVain(
        who,
        listOf(
          vain.map((deed) => wordDeed(who, deed, names)),
          names,
        ),
        done !== '',
      ),
    labour.used.length > 0 && say.used(names.lots(labour.used, 'acc')),
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * The chores of a wanderer and their settlers, in a few sentences. What was found is never set off against what was
 * used. A single day's meal and fire go without saying.
 */
export function wordChores(events: readonly WastesEvent[], wanderer: string, names: Names): string {
  const say = words[names.language];
  const labourOf = (who: Subject): Labour => ({
    who,
    deeds: new Set(),
    fruitful: new Set(),
    searches: [],
    brought: [],
    made: [],
    used: [],
  });
  const own = labourOf(names.who(wanderer));
  const settlers = new Map<string, Labour>();
  const [yielded, upkeep]: [Lot[], Lot[]] = [[], []];
  // The things that a settler handles are not signed, but follow their Action.
  let settler: Labour | undefined;
  for (const event of events.filter(isChore)) {
    if (event.type === 'settler-acted') {
      const name = names.text(event.name);
      const mine = event.wanderer === wanderer;
      settler = mine ? (settlers.get(name) ?? labourOf({ name, gender: event.gender })) : undefined;
      if (settler) settlers.set(name, settler);
      settler?.deeds.add(event.action.id);
    } else if (event.type === 'acted' && event.wanderer === wanderer) own.deeds.add(event.deed);
    else if (event.type === 'worked' && event.wanderer === wanderer)
      (event.settler ? settler : own)?.searches.push(event);
    else if (event.type === 'items-moved') {
      const { cause, lots, from, to } = event;
      const holder = to ?? from;
      const owner = holder?.kind === 'pack' ? holder.wanderer : event.wanderer;
      if (owner !== undefined && owner !== wanderer) continue;
      if (UPKEEP.includes(cause)) upkeep.push(...(to ? [] : lots));
      else if (cause === 'structure') yielded.push(...(to ? lots : []));
      else {
        const labour = event.wanderer ? own : settler;
        labour?.[to ? (cause === 'craft' ? 'made' : 'brought') : 'used'].push(...lots);
        labour?.fruitful.add(cause);
      }
    }
  }
  const days = events.flatMap(({ type, day }) => (type === 'acted' ? day : []));
  const [from = 0, to = 0] = [days[0], days.at(-1)];
  const run = to > from;
  return [
    run && say.days(from, to),
    wordLabour(own, names) || (run && `${capitalised(own.who.name)} ${wordDeed(own.who, 'rest', names)}.`),
    ...[...settlers.values()].map((labour) => wordLabour(labour, names)),
    yielded.length > 0 && say.yielded(names.lots(yielded, 'acc')),
    run && upkeep.length > 0 && say.upkeep(names.lots(upkeep, 'acc')),
  ]
    .filter(Boolean)
    .join(' ');
}
