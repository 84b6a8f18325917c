import type { Halt } from '../../../wastes/analysis/forecast/halt.ts';
import type { EventType, ItemCause, WastesEvent } from '../../../wastes/model/events.ts';
import { phrases } from '../../phrases.ts';
import type { Names } from '../names.ts';
import { type ReportLine, reportOf } from './index.ts';

export const haltWords = phrases<Record<Halt | 'stopped', string>>({
  en: {
    event: 'Something has happened.',
    danger: 'It is too dangerous to go on like this.',
    warning: 'The forecast has a warning for today.',
    revised: 'Yesterday’s orders no longer fit.',
    landmark: 'The road has brought you to a Place worth a look.',
    hardship: 'A hardship is two days off. Are you ready?',
    long: 'A week has gone by. Time to look around.',
    unforeseen: 'Today’s forecast could not be worked out, so the day is left to you.',
    stopped: 'You have stopped.',
  },
  ru: {
    event: 'Случилось важное: прочтите, прежде чем продолжать.',
    danger: 'Дальше так жить опасно.',
    warning: 'В прогнозе на сегодня — предупреждение.',
    revised: 'Вчерашняя заявка больше не годится.',
    landmark: 'Дорога привела к приметному месту. Осмотритесь.',
    hardship: 'До невзгоды два дня. Вы готовы?',
    long: 'Прошла неделя. Пора оглядеться.',
    unforeseen: 'Прогноз на сегодня составить не удалось, так что решать вам.',
    stopped: 'Вы остановились.',
  },
});

const CHORES: readonly ItemCause[] = [
  'gather',
  'hunt',
  'extract',
  'craft',
  'build',
  'treat',
  'action',
  'fire',
  'light',
  'meal',
  'structure',
  'settlers',
];

const UNREMARKABLE: readonly EventType[] = ['worked', 'meal', 'fire-burned', 'fire-changed', 'settler-acted'];

/** A chore that went as chores do. A type of event that is not named here is never one. */
export function isChore(event: WastesEvent): boolean {
  switch (event.type) {
    case 'acted':
      return !event.failed && !event.forced;
    case 'items-moved':
      return CHORES.includes(event.cause);
    case 'kindled':
      return event.success;
    case 'risk-checked':
    case 'influence-rolled':
      return !event.struck;
    default:
      return UNREMARKABLE.includes(event.type);
  }
}

/** The forecast warns of these, or they only show how the work is getting on. */
const FORESEEN: readonly EventType[] = ['day-opened', 'state-changed', 'treated', 'performed', 'moved', 'seen'];

function isEventful(event: WastesEvent): boolean {
  if (event.type === 'built') return event.steps >= event.of;
  if (event.type === 'acted') return !!event.failed || event.forced === 'out';
  return !isChore(event) && !FORESEEN.includes(event.type);
}

/** The lines of a day's report that are a reason to stop repeating it. */
export function eventsIn(entries: Parameters<typeof reportOf>[0], names: Names): ReportLine[] {
  return reportOf(entries, names).filter(({ event, minor }) => !minor && isEventful(event));
}

const OWN_BUSINESS: readonly string[] = ['items-moved', 'state-changed', 'risk-checked', 'seen', 'moved', 'kindled'];
const ROUTINE: readonly string[] = ['day-opened', 'joined', 'configured', 'home-chosen', 'round-fought'];
const LOSSES: readonly string[] = ['spoiled', 'theft', 'dash', 'thrown', 'story', 'death', 'guide', 'handed'];

function isAbout(event: WastesEvent, wanderer: string): boolean {
  if (event.type !== 'items-moved') return 'wanderer' in event && event.wanderer === wanderer;
  const packs = [event.from, event.to].flatMap((holder) => (holder?.kind === 'pack' ? holder.wanderer : []));
  return packs.length > 0 ? packs.includes(wanderer) : [undefined, wanderer].includes(event.wanderer);
}

/** Whether a line belongs in the short telling of a day: not what went as ordered, nor another's own business. */
export function isNews(event: WastesEvent, wanderer: string): boolean {
  if (isChore(event) || ROUTINE.includes(event.type)) return false;
  if (event.type === 'acted') return event.wanderer === wanderer && (!!event.failed || event.forced === 'out');
  if (event.type === 'items-moved' && !event.to && !LOSSES.includes(event.cause)) return false;
  return !OWN_BUSINESS.includes(event.type) || isAbout(event, wanderer);
}
