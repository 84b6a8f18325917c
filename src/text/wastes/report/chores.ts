import { capitalised } from '../../../game/letters.ts';
import type { Deed, Lot } from '../../../wastes/model/campaign.ts';
import type { EventOf, ItemCause, WastesEvent } from '../../../wastes/model/events.ts';
import { phrases, ruPast } from '../../phrases.ts';
import type { Names, Subject } from '../names.ts';
import { wordDeed } from './actions.ts';
import { isChore } from './routine.ts';

const HANDLINGS = ['brought', 'made', 'used'] as const;
type Handling = (typeof HANDLINGS)[number];

const words = phrases({
  en: {
    days: (from: number, to: number) => `Days ${from}–${to}.`,
    inVain: 'in vain',
    notAlways: '(not always with luck)',
    handled: (how: Handling, _who: Subject): string => ({ brought: 'brought back', made: 'made', used: 'used' })[how],
    yielded: (things: string) => `The Shelter gave ${things}.`,
    upkeep: (things: string) => `Fire and meals took ${things}.`,
  },
  ru: {
    days: (from, to) => `Дни ${from}–${to}.`,
    inVain: 'впустую',
    notAlways: '(не всякий раз удачно)',
    handled: (how, { gender }) =>
      how === 'brought' ? ruPast(gender, 'принёс', 'принесл') : ruPast(gender, how === 'made' ? 'сделал' : 'истратил'),
    yielded: (things) => `Хозяйство принесло ${things}.`,
    upkeep: (things) => `Костёр и еда обошлись в ${things}.`,
  },
});

/** What one pair of hands did: the wanderer's own, or a settler's. */
interface Labour extends Record<Handling, Lot[]> {
  readonly who: Subject;
  readonly deeds: Set<Deed>;
  readonly searches: EventOf<'worked'>[];
}

const UPKEEP: readonly ItemCause[] = ['fire', 'meal', 'settlers'];

function wordLabour(labour: Labour, names: Names): string {
  const say = words[names.language];
  const { who, deeds, searches } = labour;
  const luckAt = (deed: Deed): string => {
    const found = searches.filter(({ work }) => work === deed).map((search) => search.found);
    if (!found.includes(false)) return '';
    return ` ${found.includes(true) ? say.notAlways : say.inVain}`;
  };
  const work = [...deeds]
    .filter((deed) => deed !== 'rest' && deed !== 'sleep' && names.ruleset.actions.known(deed))
    .map((deed) => wordDeed(who, deed, names) + luckAt(deed));
  const things = HANDLINGS.filter((how) => labour[how].length > 0).map(
    (how) => `${say.handled(how, who)} ${names.lots(labour[how], 'acc')}`,
  );
  const told = [names.list(work), things.join('; ')].filter(Boolean).join(': ');
  return told && `${capitalised(who.name)} ${told}.`;
}

/**
 * The chores of a wanderer and their settlers, in a few sentences. What was found is never set off against what was
 * used. A single day's meal and fire go without saying.
 */
export function wordChores(events: readonly WastesEvent[], wanderer: string, names: Names): string {
  const say = words[names.language];
  const labourOf = (who: Subject): Labour => ({ who, deeds: new Set(), searches: [], brought: [], made: [], used: [] });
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
      else (event.wanderer ? own : settler)?.[to ? (cause === 'craft' ? 'made' : 'brought') : 'used'].push(...lots);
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
