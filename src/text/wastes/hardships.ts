import type { AnswerForecast, Forecast } from '../../wastes/analysis/forecast/types.ts';
import type { Omen, SeenPlace } from '../../wastes/model/campaign.ts';
import { distanceBetween, headingTo, keyOf, type Point } from '../../wastes/model/grid.ts';
import { type Readiness, WANT_FATIGUE } from '../../wastes/rules/stories/hardships.ts';
import { fitsPast } from '../../wastes/rules/stories/tidings.ts';
import { endsTheRoad, type Mileposts } from '../../wastes/rules/travel/mileposts.ts';
import { entryOf, type Hardship, type HardshipAnswer, hasToll, isWindfall } from '../../wastes/ruleset/index.ts';
import type { WandererView } from '../../wastes/view/types.ts';
import { enCount, formatPercent, phrases, ruCount } from '../phrases.ts';
import { formatPoint, type Names } from './names.ts';
import { joinStake, stakeParts } from './stakes.ts';

/**
 * An answer that is ready may still have a price, which "ready" would hide, and one may lack only being `away`.
 * On the hardship's own days the forecast knows more: the present orders have `taken` it, will `maybe` take it as the
 * dice fall, leave it `unused` for another, or must be changed (`reorder`).
 */
export type Standing = Readiness | 'paid' | 'taken' | 'maybe' | 'unused' | 'reorder' | 'away';

export const hardshipWords = phrases({
  en: {
    begins: (days: number): string => (days === 1 ? 'tomorrow' : `in ${days} days`),
    tonight: 'today',
    lasts: (to: number): string => `until day ${to}`,
    span: (from: number, to: number): string => (from === to ? `day ${from}` : `days ${from}–${to}`),
    anyOne: 'Any one of these will do. The first that holds is taken, at the end of each day.',
    anyOneOrNone:
      'A windfall: nothing is lost by letting it pass. The first of these that holds is taken, at the end of each day.',
    want: (fatigue: string): string => `With less than half of the food that it takes: ${fatigue} +${WANT_FATIGUE}.`,
    price: (price: string, daily: boolean): string => `${daily ? 'each day' : 'its price'}: ${price}`,
    unlessOrdered: (price: string): string => `without orders for it, ${price}`,
    local: (legs: number): string => `It reaches no farther than ${enCount(legs, 'Leg')} from where you heard of it.`,
    again: (title: string): string => `${title}: the same as yesterday.`,
    windfall: 'a windfall',
    readiness: {
      ready: 'ready',
      paid: 'ready, at a price',
      orders: 'depends on your orders',
      short: 'stock runs out too soon',
      lacking: 'something is missing',
      taken: 'met by these orders',
      maybe: 'hangs on a die',
      unused: 'not needed today',
      reorder: 'needs other orders',
      away: 'you must walk farther',
    } satisfies Record<Standing, string>,
    unready: 'no answer yet',
    unmet: 'not met by these orders',
    takes: (title: string, way: string): string => `${title}: these orders meet it with “${way}”.`,
    upshot: (parts: string): string => `That comes to: ${parts}.`,
    free: 'It costs nothing more.',
    likelihood: (percent: string): string => `(${percent} likely)`,
    otherwise: (toll: string, daily: boolean): string => `With no answer${daily ? ', each day' : ''}: ${toll}.`,
    unanswered: (title: string): string => `${title}: these orders leave you with no answer to it.`,
    missed: (title: string): string => `${title}: these orders let it pass.`,
    reached: (title: string): string => `Aim reached: “${title}”`,
    gone: (legs: number): string => `${enCount(legs, 'Leg')} from the start at the farthest`,
    walked: (places: number, of: number): string => `${places} of ${of} Places walked`,
    roadAhead: (places: number): string => `${enCount(places, 'Place')} of road ahead`,
    atTheEnd: 'you are there',
    posts: (direction: string): string => `The mileposts point ${direction}.`,
    roadBeside: (direction: string): string =>
      `The long road is one Place to the ${direction}. A Leg will take you to it.`,
    roadAway: (point: string): string => `You are off the long road. Its nearest Place is ${point}.`,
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
    want: (fatigue) => `Если еды окажется меньше половины нужного — ${fatigue} +${WANT_FATIGUE}.`,
    price: (price, daily) => `${daily ? 'каждый день' : 'цена'}: ${price}`,
    unlessOrdered: (price) => `без нужной заявки ${price}`,
    local: (legs) =>
      `Это только здесь: отойти можно разве что на ${ruCount(legs, 'Переход', 'Перехода', 'Переходов')}.`,
    again: (title) => `${title}: всё как вчера.`,
    windfall: 'оказия',
    readiness: {
      ready: 'готово',
      paid: 'готово, но с затратами',
      orders: 'зависит от заявки',
      short: 'запаса хватит не на все дни',
      lacking: 'чего-то не хватает',
      taken: 'заявка выручит',
      maybe: 'как ляжет кость',
      unused: 'не понадобится',
      reorder: 'нужна другая заявка',
      away: 'нужно отойти дальше',
    },
    unready: 'вы не готовы',
    unmet: 'заявка не выручит',
    takes: (title, way) => `${title}: с такой заявкой сработает способ «${way}».`,
    upshot: (parts) => `Итог: ${parts}.`,
    free: 'Других затрат нет.',
    likelihood: (percent) => `(Вероятность — ${percent}.)`,
    otherwise: (toll, daily) => `Иначе${daily ? ' каждый день' : ''}: ${toll}.`,
    unanswered: (title) => `${title}: с такой заявкой вам нечем ответить.`,
    missed: (title) => `${title}: с такой заявкой оказия пройдёт мимо.`,
    reached: (title) => `Цель достигнута: «${title}»`,
    gone: (legs) => `позади уже ${ruCount(legs, 'Переход', 'Перехода', 'Переходов')}`,
    walked: (places, of) => `пройдено ${ruCount(places, 'Место', 'Места', 'Мест')} из ${of}`,
    roadAhead: (places) => `впереди ${ruCount(places, 'Место', 'Места', 'Мест')} дороги`,
    atTheEnd: 'вы на месте',
    posts: (direction) => `Верстовые столбы указывают на ${direction}.`,
    roadBeside: (direction) => `Большая дорога совсем рядом: до неё один Переход на ${direction}.`,
    roadAway: (point) => `Вы в стороне от большой дороги. Ближайшее её Место — ${point}.`,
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

/** All that an answer spends and brings. */
function wordWhole({ spend, food, outcome }: HardshipAnswer, names: Names): string {
  return joinStake([...stakeParts({ lose: spend, food }, names), ...stakeParts(outcome, names)]);
}

export interface WordedHardship {
  readonly id: string;
  readonly heading: string;
  /** It is upon them, it has a toll, and the present orders surely leave it unanswered. */
  readonly pressing: boolean;
  readonly windfall: boolean;
  /** How its answers are taken. */
  readonly lead: string;
  /** That of its readiest answer. */
  readonly readiness: Standing;
  /** How it stands, in a word or two. */
  readonly badge: string;
  readonly answers: readonly { readonly text: string; readonly readiness: Standing }[];
  readonly toll: string;
}

const READIEST: readonly Standing[] = ['taken', 'maybe', 'ready', 'paid', 'orders', 'short'];

/** `forecast` is that of the present orders for `day`. */
export function wordHardships(
  { hardships, body }: WandererView,
  day: number,
  names: Names,
  forecast?: Forecast,
): WordedHardship[] {
  const say = hardshipWords[names.language];
  return hardships.flatMap((ahead) => {
    const rule = entryOf(names.pack.hardships ?? {}, ahead.hardship);
    if (!rule) return [];
    const [windfall, toll] = [isWindfall(rule), wordUpshot(rule.otherwise, names)];
    const taken = forecast?.answers?.filter(({ hardship }) => hardship === ahead.hardship) ?? [];
    const missed = forecast?.warnings.find((each) => each.kind === 'hardship' && each.hardship === ahead.hardship);
    const standings = rule.answers.map(({ spend, food, away = 0, outcome }, index): Standing => {
      const readiness = ahead.answers[index] ?? 'lacking';
      const odds = taken.find(({ answer }) => answer === index)?.probability;
      if (odds) return odds === 1 ? 'taken' : 'maybe';
      if (distanceBetween(ahead.at, body.at) < away) return 'away';
      if (readiness !== 'lacking' && taken.length > 0 && !missed) return 'unused';
      if (readiness === 'orders' && missed) return 'reorder';
      const costs = spend || food || hasToll(outcome);
      return readiness === 'ready' && costs ? 'paid' : readiness;
    });
    const unmet = missed?.probability === 1;
    const readiest = taken.length > 0 && !missed ? 'taken' : READIEST.find((each) => standings.includes(each));
    const readiness = (!unmet && readiest) || 'lacking';
    const standing = unmet ? say.unmet : readiness === 'lacking' ? say.unready : say.readiness[readiness];
    // The one that would be taken as matters stand: "at a price" alone would pass for "ready".
    const paid = readiness === 'paid' && rule.answers[standings.indexOf('paid')];
    const price = paid && say.price(wordWhole(paid, names), rule.days > 1);
    const avoidable = standings.slice(0, standings.indexOf('paid')).includes('orders');
    const wants = names.ruleset.roles.fatigue && rule.answers.some(({ outcome }) => outcome.food);
    return {
      id: ahead.hardship,
      heading: wordOmen(ahead, day, names),
      pressing: unmet && !windfall,
      windfall,
      lead: [
        windfall ? say.anyOneOrNone : say.anyOne,
        ...(rule.within === undefined ? [] : [say.local(rule.within)]),
        ...(wants ? [say.want(names.role('fatigue'))] : []),
      ].join(' '),
      readiness,
      badge: windfall ? say.windfall : price ? (avoidable ? say.unlessOrdered(price) : price) : standing,
      answers: rule.answers.flatMap((answer, index) => {
        if (!fitsPast(answer, body.flags)) return [];
        const upshot = wordUpshot(answer.outcome, names);
        return {
          text: `${names.text(answer.text)}${upshot && ` (${upshot})`}`,
          readiness: standings[index] ?? 'lacking',
        };
      }),
      toll: toll && say.otherwise(toll, rule.days > 1),
    };
  });
}

/** The way through a hardship that the orders take, with all that it spends and brings. */
export function wordAnswer({ hardship, answer, probability }: AnswerForecast, names: Names): string {
  const say = hardshipWords[names.language];
  const way = entryOf(names.pack.hardships ?? {}, hardship)?.answers[answer];
  const upshot = way && wordWhole(way, names);
  return [
    say.takes(hardshipTitle(hardship, names), names.text(way?.text ?? '…')),
    upshot ? say.upshot(upshot) : say.free,
    ...(probability < 1 ? [say.likelihood(formatPercent(probability))] : []),
  ].join(' ');
}

export function wordRumour(place: SeenPlace, names: Names): string {
  return hardshipWords[names.language].rumour(`${names.place(place)} ${formatPoint(place.at)}`);
}

const WORTH_A_DETOUR = 10;
const FRESH_DAYS = 3;

/** The map keeps them all; a day's plan needs only the latest while it is fresh and near, and those that lead to the aim. */
export function rumoursInSight(
  { rumours, rumourAge = 0, aims, body }: WandererView,
  { pack }: Names,
): readonly SeenPlace[] {
  const sought = aims.flatMap(
    ({ id, chosen, reached }) => (chosen && !reached && entryOf(pack.aims, id)?.landmarks) || [],
  );
  const fresh = rumours
    .slice(-1)
    .find(({ at }) => rumourAge <= FRESH_DAYS && distanceBetween(at, body.at) <= WORTH_A_DETOUR);
  return rumours.filter((place) => place === fresh || sought.includes(place.landmark ?? ''));
}

/** W7.11: how much of the long road is behind, and which way it goes on. */
function wordMileposts({ ways, walked, length, rejoin }: Mileposts, at: Point, names: Names): [string, string?] {
  const say = hardshipWords[names.language];
  if (walked === length && !rejoin) return [say.atTheEnd];
  const progress = walked > 0 ? say.walked(walked, length) : say.roadAhead(length);
  const way = rejoin ? headingTo(at, rejoin) : ways[keyOf(at)];
  if (rejoin && distanceBetween(at, rejoin) > 1) return [progress, say.roadAway(formatPoint(rejoin))];
  return way ? [progress, (rejoin ? say.roadBeside : say.posts)(names.terms.directions[way])] : [progress];
}

/** The first step that is left of each aim that the wanderer has chosen. */
export function wordNextSteps({ aims, settlers, body, farthest = 0, mileposts }: WandererView, names: Names): string[] {
  return aims.flatMap(({ id, steps, chosen, reached }) => {
    const aim = entryOf(names.pack.aims, id);
    const next = chosen && !reached && aim?.steps[steps.indexOf(false)];
    if (!aim || !next) return [];
    const title = `${names.text(aim.title)} ${steps.filter(Boolean).length}/${steps.length}`;
    const say = hardshipWords[names.language];
    const [byRoad, way] = mileposts && endsTheRoad(aim, names.pack) ? wordMileposts(mileposts, body.at, names) : [];
    const progress =
      (next.when.settlers && `${settlers.length}/${next.when.settlers}`) ||
      (next.when.distance && `${farthest}/${next.when.distance}`) ||
      byRoad ||
      (aim.steps.some(({ when }) => when.distance) && say.gone(farthest));
    return say.aim(title, `${names.text(next.text)}${progress ? ` (${progress})` : ''}${way ? `. ${way}` : ''}`);
  });
}
