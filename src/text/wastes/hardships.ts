import type { Omen, SeenPlace } from '../../wastes/model/campaign.ts';
import type { Readiness } from '../../wastes/rules/stories/hardships.ts';
import { entryOf, type Hardship } from '../../wastes/ruleset/index.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { phrases, ruCount } from '../phrases.ts';
import { formatPoint, type Names } from './names.ts';

export const hardshipWords = phrases({
  en: {
    begins: (days: number): string => (days === 1 ? 'tomorrow' : `in ${days} days`),
    tonight: 'tonight',
    span: (from: number, to: number): string => (from === to ? `day ${from}` : `days ${from}–${to}`),
    anyOne: 'Any one of these will do. The first that holds is taken, at the end of each day.',
    readiness: {
      ready: 'ready',
      orders: 'up to your orders',
      short: 'not enough for every day',
      lacking: 'not yet',
    } satisfies Record<Readiness, string>,
    unready: 'no answer yet',
    food: (units: number): string => `food −${units}`,
    otherwise: (toll: string): string => `With no answer, each day: ${toll}.`,
    unanswered: (title: string): string => `${title}: these orders leave you with no answer to it.`,
    rumour: (place: string): string => `Rumour: ${place}`,
    aim: (title: string, step: string): string => `${title}. Next: ${step}`,
  },
  ru: {
    begins: (days) => (days === 1 ? 'завтра' : `через ${ruCount(days, 'день', 'дня', 'дней')}`),
    tonight: 'сегодня',
    span: (from, to) => (from === to ? `день ${from}` : `дни ${from}–${to}`),
    anyOne: 'Хватит любого способа. В конце каждого дня в ход идёт первый подходящий.',
    readiness: { ready: 'готово', orders: 'дело за заявкой', short: 'на все дни не хватит', lacking: 'пока нет' },
    unready: 'вы не готовы',
    food: (units) => `еда −${units}`,
    otherwise: (toll) => `Иначе каждый день: ${toll}.`,
    unanswered: (title) => `${title}: с такой заявкой вам нечем ответить.`,
    rumour: (place) => `По слухам: ${place}`,
    aim: (title, step) => `${title}. Дальше: ${step}`,
  },
});

export function hardshipTitle(id: string, names: Names): string {
  return names.text(entryOf(names.pack.hardships ?? {}, id)?.title ?? '…');
}

/** «Мороз — через 6 дней (дни 11–13)» */
export function wordOmen({ hardship, from, to }: Omen, day: number, names: Names): string {
  const say = hardshipWords[names.language];
  return `${hardshipTitle(hardship, names)} — ${from > day ? say.begins(from - day) : say.tonight} (${say.span(from, to)})`;
}

function wordToll({ states = {}, food, lose = {} }: Hardship['otherwise'], names: Names): string {
  const say = hardshipWords[names.language];
  const parts = [
    ...Object.entries(states).map(([id, by]) => `${names.state(id)} ${by > 0 ? '+' : '−'}${Math.abs(by)}`),
    ...Object.entries(lose).map(([id, count]) => `${names.item(id)} −${count}`),
    ...(food ? [say.food(food)] : []),
  ];
  return parts.length > 0 ? say.otherwise(parts.join(', ')) : '';
}

export interface WordedHardship {
  readonly id: string;
  readonly heading: string;
  readonly upon: boolean;
  /** That of its readiest answer. */
  readonly readiness: Readiness;
  readonly answers: readonly { readonly text: string; readonly readiness: Readiness }[];
  readonly toll: string;
}

const READIEST: readonly Readiness[] = ['ready', 'orders', 'short'];

export function wordHardships({ hardships }: WandererView, day: number, names: Names): WordedHardship[] {
  return hardships.flatMap((ahead) => {
    const rule = entryOf(names.pack.hardships ?? {}, ahead.hardship);
    if (!rule) return [];
    return {
      id: ahead.hardship,
      heading: wordOmen(ahead, day, names),
      upon: ahead.from <= day,
      readiness: READIEST.find((readiness) => ahead.answers.includes(readiness)) ?? 'lacking',
      answers: rule.answers.map(({ text }, index) => ({
        text: names.text(text),
        readiness: ahead.answers[index] ?? 'lacking',
      })),
      toll: wordToll(rule.otherwise, names),
    };
  });
}

export function wordRumour(place: SeenPlace, names: Names): string {
  return hardshipWords[names.language].rumour(`${names.place(place)} ${formatPoint(place.at)}`);
}

/** The first step that is left of each aim that the wanderer has chosen. */
export function wordNextSteps({ aims }: WandererView, names: Names): string[] {
  return aims.flatMap(({ id, steps, chosen, reached }) => {
    const aim = entryOf(names.pack.aims, id);
    const next = chosen && !reached && aim?.steps[steps.indexOf(false)];
    if (!aim || !next) return [];
    const title = `${names.text(aim.title)} ${steps.filter(Boolean).length}/${steps.length}`;
    return hardshipWords[names.language].aim(title, names.text(next.text));
  });
}
