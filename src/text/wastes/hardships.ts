import type { Omen, SeenPlace } from '../../wastes/model/campaign.ts';
import type { Readiness } from '../../wastes/rules/stories/hardships.ts';
import { entryOf, type Hardship, isWindfall } from '../../wastes/ruleset/index.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { phrases, ruCount } from '../phrases.ts';
import { formatPoint, type Names } from './names.ts';
import { joinStake, stakeParts } from './stakes.ts';

/** An answer that is ready may still have a price, which "ready" would hide. */
export type Standing = Readiness | 'paid';

export const hardshipWords = phrases({
  en: {
    begins: (days: number): string => (days === 1 ? 'tomorrow' : `in ${days} days`),
    tonight: 'today',
    lasts: (to: number): string => `until day ${to}`,
    span: (from: number, to: number): string => (from === to ? `day ${from}` : `days ${from}–${to}`),
    anyOne: 'Any one of these will do. The first that holds is taken, at the end of each day.',
    anyOneOrNone:
      'A windfall: nothing is lost by letting it pass. The first of these that holds is taken, at the end of each day.',
    windfall: 'a windfall',
    readiness: {
      ready: 'ready',
      paid: 'you can pay',
      orders: 'order it on the day',
      short: 'stock runs out too soon',
      lacking: 'not yet',
    } satisfies Record<Standing, string>,
    unready: 'no answer yet',
    otherwise: (toll: string): string => `With no answer, each day: ${toll}.`,
    unanswered: (title: string): string => `${title}: these orders leave you with no answer to it.`,
    missed: (title: string): string => `${title}: these orders let it pass.`,
    rumour: (place: string): string => `Rumour: ${place}`,
    aim: (title: string, step: string): string => `${title}. Next: ${step}`,
  },
  ru: {
    begins: (days) => (days === 1 ? 'завтра' : `через ${ruCount(days, 'день', 'дня', 'дней')}`),
    tonight: 'сегодня',
    lasts: (to) => `по ${to}-й день`,
    span: (from, to) => (from === to ? `день ${from}` : `дни ${from}–${to}`),
    anyOne: 'Хватит любого способа. В конце каждого дня в ход идёт первый подходящий.',
    anyOneOrNone: 'Оказию можно и пропустить. В конце каждого дня в ход идёт первый подходящий способ.',
    windfall: 'оказия',
    readiness: {
      ready: 'готово',
      paid: 'есть чем заплатить',
      orders: 'впишите в заявку',
      short: 'запаса хватит не на все дни',
      lacking: 'пока нет',
    },
    unready: 'вы не готовы',
    otherwise: (toll) => `Иначе каждый день: ${toll}.`,
    unanswered: (title) => `${title}: с такой заявкой вам нечем ответить.`,
    missed: (title) => `${title}: с такой заявкой оказия пройдёт мимо.`,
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
  const title = hardshipTitle(hardship, names);
  if (from > day) return `${title} — ${say.begins(from - day)} (${say.span(from, to)})`;
  return `${title} — ${say.tonight}${to > day ? `, ${say.lasts(to)}` : ''}`;
}

/** A plan needs to know what each way brings. */
function wordUpshot(outcome: Hardship['otherwise'], names: Names): string {
  return joinStake(stakeParts(outcome, names));
}

export interface WordedHardship {
  readonly id: string;
  readonly heading: string;
  readonly upon: boolean;
  readonly windfall: boolean;
  /** How its answers are taken. */
  readonly lead: string;
  /** That of its readiest answer. */
  readonly readiness: Standing;
  readonly answers: readonly { readonly text: string; readonly readiness: Standing }[];
  readonly toll: string;
}

const READIEST: readonly Standing[] = ['ready', 'paid', 'orders', 'short'];

export function wordHardships({ hardships, body }: WandererView, day: number, names: Names): WordedHardship[] {
  const say = hardshipWords[names.language];
  const has = (flag: string): boolean => body.flags[flag] !== undefined;
  return hardships.flatMap((ahead) => {
    const rule = entryOf(names.pack.hardships ?? {}, ahead.hardship);
    if (!rule) return [];
    const [windfall, toll] = [isWindfall(rule), wordUpshot(rule.otherwise, names)];
    const standings = rule.answers.map(({ spend, food }, index): Standing => {
      const readiness = ahead.answers[index] ?? 'lacking';
      return readiness === 'ready' && (spend || food) ? 'paid' : readiness;
    });
    return {
      id: ahead.hardship,
      heading: wordOmen(ahead, day, names),
      upon: ahead.from <= day,
      windfall,
      lead: windfall ? say.anyOneOrNone : say.anyOne,
      readiness: READIEST.find((readiness) => standings.includes(readiness)) ?? 'lacking',
      answers: rule.answers.flatMap(({ text, needs: { flags = [], notFlags = [] } = {}, outcome }, index) => {
        // As in a Story, a way that hangs on another past is left out.
        if (!flags.every(has) || notFlags.some(has)) return [];
        const upshot = wordUpshot(outcome, names);
        return { text: `${names.text(text)}${upshot && ` (${upshot})`}`, readiness: standings[index] ?? 'lacking' };
      }),
      toll: toll && say.otherwise(toll),
    };
  });
}

export function wordRumour(place: SeenPlace, names: Names): string {
  return hardshipWords[names.language].rumour(`${names.place(place)} ${formatPoint(place.at)}`);
}

/** The map keeps them all; a day's plan needs only the freshest, and those that lead to the aim. */
export function rumoursInSight({ rumours, aims }: WandererView, { pack }: Names): readonly SeenPlace[] {
  const sought = aims.flatMap(
    ({ id, chosen, reached }) => (chosen && !reached && entryOf(pack.aims, id)?.landmarks) || [],
  );
  return rumours.filter((place) => place === rumours.at(-1) || sought.includes(place.landmark ?? ''));
}

/** The first step that is left of each aim that the wanderer has chosen. */
export function wordNextSteps({ aims, settlers }: WandererView, names: Names): string[] {
  return aims.flatMap(({ id, steps, chosen, reached }) => {
    const aim = entryOf(names.pack.aims, id);
    const next = chosen && !reached && aim?.steps[steps.indexOf(false)];
    if (!aim || !next) return [];
    const title = `${names.text(aim.title)} ${steps.filter(Boolean).length}/${steps.length}`;
    const count = next.when.settlers ? ` (${settlers.length}/${next.when.settlers})` : '';
    return hardshipWords[names.language].aim(title, names.text(next.text) + count);
  });
}
