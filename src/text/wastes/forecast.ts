import type { Language } from '../../game/language.ts';
import { capitalised } from '../../game/letters.ts';
import { cripplingStage } from '../../wastes/analysis/forecast/aftermath.ts';
import type { Hindrance } from '../../wastes/analysis/forecast/reading.ts';
import type {
  ExchangeOdds,
  FoodShortage,
  Forecast,
  Provision,
  Raid,
  Risk,
  RiskKind,
  Route,
  Warning,
  WaterShortage,
} from '../../wastes/analysis/forecast/types.ts';
import type { Slot } from '../../wastes/model/orders.ts';
import { enCount, formatPercent, phrases, ruCount } from '../phrases.ts';
import { hardshipTitle, hardshipWords } from './hardships.ts';
import type { Names } from './names.ts';
import { stageWord } from './names.ts';
import { wordBar, wordOrderBar } from './refusals.ts';

const words = phrases({
  en: {
    risks: {
      death: 'Death',
      out: 'Passing out',
      battle: 'A Battle',
      disease: 'Disease',
      astray: 'Going astray',
      'kindle-fails': 'The fire does not catch',
      'treat-fails': 'Treatment fails',
      'empty-handed': 'Nothing found',
      'settlers-empty-handed': 'The settlers find nothing',
    } satisfies Record<RiskKind, string>,
    thirst: {
      none: 'Too little to drink: Thirst will rise.',
      ordered: 'There is water, but the orders say to drink too little: Thirst will rise.',
      limit: 'Even a whole day’s water is too little for this: Thirst will rise.',
    } satisfies Record<WaterShortage, string>,
    hunger: {
      none: 'Too little to eat: Hunger will rise.',
      ordered: 'The orders say to eat too little: Hunger will rise.',
      limit: 'Even a whole day’s food is too little for this: Hunger will rise.',
      gone: 'The food that the orders name is gone, though there is other food: Hunger will rise.',
      uncooked:
        'The food is raw and there is no fire to cook it, so Hunger will rise. Light one, or choose to eat it raw.',
      unfit: 'Your ordinary food is gone. Hunger will rise, unless you choose something else under Meals.',
    } satisfies Record<FoodShortage, string>,
    foodLeft: (food: string): string => `You still have ${food}.`,
    raid: {
      odds: (percent: string): string => `Without one, the odds of an attack are ${percent}.`,
      quiet: 'Tonight, though, none are about.',
      guide: 'Whether any come is for the Guide to say.',
      cost: (fatigue: number, otherwise: number): string =>
        fatigue > otherwise
          ? `Even won without a scratch, that Battle leaves Fatigue at ${fatigue} instead of ${otherwise}.`
          : 'That Battle would risk Wounds, but leave Fatigue as it is.',
      deathDie: 'That calls for the Death Die.',
      glance: (percent: string): string => `Night attack: ${percent}`,
    },
    plain: {
      'raw-food': 'With no fire, the food will be raw, and may bring Disease.',
      'spoiled-food': 'Spoiled meat may bring Disease.',
      'cold-night': 'A cold night with no fire, furs or hut: Cold will rise.',
      'dark-night': 'No fire tonight to keep night creatures off.',
      sleepless: 'A day with no Sleep adds Fatigue.',
      'heavy-load': 'The pack is heavy enough to add Fatigue.',
      'settlers-wanting': 'The store and your pack have too little water or food for the settlers.',
    },
    orders: {
      leg: 'The Leg will not happen.',
      double: 'The Leg will be a single one.',
      fire: 'The fire will not be fed.',
      return: 'The way home will be barred.',
      settler: 'A settler will not do as told.',
    },
    actionFails: (hour: string, action: string): string => `${hour}: ${action} will not happen.`,
    awaitsRuling: (hour: string): string =>
      `${hour}: the Guide will rule on this Action. The forecast counts it as an empty slot, but it may tire you as work does.`,
    lostTo: {
      story: 'this time goes on the Story',
      battle: 'this time is lost to the Battle',
      swoon: 'you will still lie unconscious',
    },
    hindered: (state: string, stage: string): string => `${state} will reach ${stage}, which makes rolls harder.`,
    roadUnseen: (hour: string): string =>
      `${hour}: you have not seen the road that far. The forecast takes it to go on; if it ends or turns, you will rest instead.`,
    nothingNamed: (hour: string): string => `${hour}: nothing is named, so nothing will be made.`,
    deathDie: (state: string, stage: string): string =>
      `${state} will end the day at ${stage}: that calls for the Death Die.`,
    weakened: (state: string, stage: string): string => `${state} will reach ${stage}, which bars some Actions.`,
    spoils: (what: string): string => `By dawn ${what} will spoil.`,
    stow: {
      lacked: 'It is in your pack: put it in the store.',
      load: 'Put what you can spare in the store first.',
    },
    likelihood: (percent: string): string => `(${percent} likely)`,
    sampled: 'These odds are close estimates.',
    withoutBattle: 'The other numbers are for a day without a Battle.',
    onTheWay: 'Attacks and Stories on the way are not counted.',
    fleeing: 'To flee from a Battle is to go back to where the Leg began.',
    unseenPlace: 'You cannot see from here what lies where you are going, so the forecast counts on nothing there.',
    days: (days: number): string => `${enCount(days, 'day')} on the way, if nothing happens.`,
    water: 'Water',
    food: 'Food',
    provision: (what: string, { needed, carried }: Provision): string =>
      `${what}: ${needed} needed, ${carried} fit to use in the pack.`,
    fires: (nights: number, of: number): string =>
      nights === 0
        ? 'No night of the way has a fire to keep creatures off.'
        : nights === of
          ? 'Every night has a fire.'
          : `Nights with a fire: ${nights} of ${of}.`,
    unsure: 'With no iron or no dry wood, it may not catch.',
    atOnce: (day: number): string => `Setting out plays day ${day} at once.`,
    asOrders: (day: number): string => `Setting out counts as your orders, from day ${day} until you arrive.`,
    fatigue: (stage: number): string => `Fatigue on arrival: ${stage}.`,
    enough: 'The pack is enough.',
    notEnough: 'The pack is not enough.',
    deadly: (day: number, state: string): string => `On day ${day} of the way, ${state} calls for the Death Die.`,
    astray: (percent: string): string => `With no compass, the odds of going astray are ${percent}.`,
    unseen: (count: number): string => `${enCount(count, 'Place')} on the way ${count === 1 ? 'is' : 'are'} unseen.`,
    blocked: (day: number): string => `The journey stops on day ${day}.`,
    exchange: {
      routs: 'drive all off',
      flees: 'get away',
      hits: 'wound',
      fells: 'finish',
      scares: 'scare off',
      robbed: 'be robbed',
      wounded: 'be wounded',
      deathDie: 'Death Die',
    },
    safe: 'no risk',
  },
  ru: {
    risks: {
      death: 'Смерть',
      out: 'Потеря сознания',
      battle: 'Бой',
      disease: 'Болезнь',
      astray: 'Сбиться с пути',
      'kindle-fails': 'Огонь не займётся',
      'treat-fails': 'Лечение не поможет',
      'empty-handed': 'Ничего не найти',
      'settlers-empty-handed': 'Поселенцы ничего не найдут',
    },
    thirst: {
      none: 'Воды не хватит: Жажда усилится.',
      ordered: 'Вода есть, но в заявке её слишком мало: Жажда усилится.',
      limit: 'На такой день не хватит и полной нормы воды: Жажда усилится.',
    },
    hunger: {
      none: 'Еды не хватит: Голод усилится.',
      ordered: 'В заявке слишком мало еды: Голод усилится.',
      limit: 'На такой день не хватит и полной нормы еды: Голод усилится.',
      gone: 'Еда, названная в заявке, кончилась, хотя есть другая: Голод усилится.',
      uncooked:
        'Еда сырая, а приготовить её не на чем: Голод усилится. Разведите огонь или выберите её сами, чтобы съесть сырой.',
      unfit: 'Обычная еда кончилась. Голод усилится, если не выбрать другую в разделе «Еда и питьё».',
    },
    foodLeft: (food) => `У вас есть ${food}.`,
    raid: {
      odds: (percent) => `Без огня вероятность нападения — ${percent}.`,
      quiet: 'Впрочем, этой ночью их поблизости нет.',
      guide: 'Придут ли они, решает Проводник.',
      cost: (fatigue, otherwise) =>
        fatigue > otherwise
          ? `Даже после победы без единой царапины Усталость будет ${fatigue} вместо ${otherwise}.`
          : 'Такой Бой грозит Ранами, но Усталости не прибавит.',
      deathDie: 'Тогда придётся бросать Кость Смерти.',
      glance: (percent) => `Нападение ночью: ${percent}`,
    },
    plain: {
      'raw-food': 'Без огня еда останется сырой — можно заболеть.',
      'spoiled-food': 'От испорченного мяса можно заболеть.',
      'cold-night': 'Ночь холодная, а ни огня, ни мехов, ни хижины нет: Холод усилится.',
      'dark-night': 'Ночью не будет огня, и ночных тварей нечем отпугнуть.',
      sleepless: 'Сутки без Сна прибавят Усталости.',
      'heavy-load': 'Котомка так тяжела, что прибавит Усталости.',
      'settlers-wanting': 'Поселенцам не хватит воды или еды ни в общем запасе, ни в вашей котомке.',
    },
    orders: {
      leg: 'Переход не состоится.',
      double: 'Двойного Перехода не выйдет.',
      fire: 'Подложить дров не получится.',
      return: 'Вернуться домой не получится.',
      settler: 'Поселенец не выполнит поручение.',
    },
    actionFails: (hour, action) => `${hour}: Действие «${action}» сорвётся.`,
    awaitsRuling: (hour) =>
      `${hour}: это Действие рассудит Проводник. Прогноз считает, что вы отдыхаете, но оно может утомить, как работа.`,
    lostTo: {
      story: 'это время уйдёт на Историю',
      battle: 'это время отнял Бой',
      swoon: 'вы ещё не придёте в себя',
    },
    hindered: (state, stage) => `К концу дня — ${state} на стадии ${stage}: броски станут труднее.`,
    roadUnseen: (hour) =>
      `${hour}: так далеко дорогу отсюда не видно. Прогноз считает, что она идёт дальше; если она оборвётся или свернёт, вы будете отдыхать.`,
    nothingNamed: (hour) => `${hour}: не сказано, что делать, и труд пропадёт впустую.`,
    deathDie: (state, stage) => `К концу дня — ${state} на стадии ${stage}: придётся бросать Кость Смерти.`,
    weakened: (state, stage) => `К концу дня — ${state} на стадии ${stage}: часть Действий станет не по силам.`,
    spoils: (what) => `К рассвету испортится: ${what}.`,
    stow: {
      lacked: 'Нужное лежит у вас в котомке: переложите его туда.',
      load: 'Сначала выложите лишнее в общий запас.',
    },
    likelihood: (percent) => `(Вероятность — ${percent}.)`,
    sampled: 'Вероятности приблизительные.',
    withoutBattle: 'Остальные числа — для дня без Боя.',
    onTheWay: 'Нападения и Истории в пути прогноз не учитывает.',
    fleeing: 'Кто бежит из Боя, возвращается туда, где начался Переход.',
    unseenPlace: 'Отсюда не видно, что ждёт там, куда вы идёте, поэтому прогноз ни на что там не рассчитывает.',
    days: (days) => `${ruCount(days, 'день', 'дня', 'дней')} пути, если ничего не случится.`,
    water: 'Вода',
    food: 'Еда',
    provision: (what, { needed, carried }) => `${what}: нужно ${needed}, годного в котомке — ${carried}.`,
    fires: (nights, of) =>
      nights === 0
        ? 'Все ночи в пути пройдут без костра, и тварей нечем отпугнуть.'
        : nights === of
          ? 'Костёр будет каждую ночь.'
          : `Ночей с костром: ${nights} из ${of}.`,
    unsure: 'Без железа или сухих дров он может не заняться.',
    atOnce: (day) => `День ${day} будет сыгран сразу.`,
    asOrders: (day) => `Путь заменит вам заявки с ${day}-го дня и до прибытия.`,
    fatigue: (stage) => `Усталость в конце пути: ${stage}.`,
    enough: 'Припасов хватит.',
    notEnough: 'Припасов не хватит.',
    deadly: (day, state) => `На ${day}-й день пути придётся бросать Кость Смерти: ${state}.`,
    astray: (percent) => `Без компаса вероятность сбиться с пути — ${percent}.`,
    unseen: (count) => `По дороге ${ruCount(count, 'неизведанное Место', 'неизведанных Места', 'неизведанных Мест')}.`,
    blocked: (day) => `На ${day}-й день путь прервётся.`,
    exchange: {
      routs: 'отогнать всех',
      flees: 'уйти',
      hits: 'ранить',
      fells: 'одолеть',
      scares: 'спугнуть',
      robbed: 'лишиться припасов',
      wounded: 'получить Рану',
      deathDie: 'Кость Смерти',
    },
    safe: 'без риска',
  },
});

function warningText(warning: Warning, names: Names): string {
  const say = words[names.language];
  const { hours } = names.terms;
  switch (warning.kind) {
    case 'action-fails':
      return `${say.actionFails(hours[warning.slot], names.action(warning.action))} ${wordBar(warning.why, names)}`;
    case 'order-fails':
      return `${say.orders[warning.order]} ${wordOrderBar(warning, names)}`;
    case 'awaits-ruling':
      return say.awaitsRuling(hours[warning.slot]);
    case 'action-lost':
      return `${hours[warning.slot]}: ${say.lostTo[warning.to]}.`;
    case 'road-unseen':
      return say.roadUnseen(hours[warning.slot]);
    case 'nothing-named':
      return say.nothingNamed(hours[warning.slot]);
    case 'death-die':
      return say.deathDie(names.state(warning.state), stageWord(warning.state, warning.stage, names));
    case 'weakened':
      return say.weakened(names.state(warning.state), stageWord(warning.state, warning.stage, names));
    case 'hardship':
      return hardshipWords[names.language][warning.grave ? 'unanswered' : 'missed'](
        hardshipTitle(warning.hardship, names),
      );
    case 'spoils':
      return say.spoils(names.counted(warning.item, warning.count));
    case 'short-of-water':
      return say.thirst[warning.cause];
    case 'short-of-food': {
      const left = names.list((warning.left ?? []).map((item) => names.item(item)));
      return say.hunger[warning.cause] + (left && ` ${say.foodLeft(left)}`);
    }
    default:
      return say.plain[warning.kind];
  }
}

function raidSentences({ probability, fatigue, otherwise, deathDie }: Raid, language: Language): string[] {
  const say = words[language].raid;
  if (probability === 0) return [say.quiet];
  const odds = probability === null ? say.guide : say.odds(formatPercent(probability));
  return [odds, say.cost(fatigue, otherwise), ...(deathDie ? [say.deathDie] : [])];
}

/** A warning that hangs on a die is followed by its odds. */
export function wordWarning(warning: Warning, names: Names): string {
  const { language } = names;
  return [
    warningText(warning, names),
    ...(warning.probability < 1 ? [words[language].likelihood(formatPercent(warning.probability))] : []),
    ...(warning.stow ? [words[language].stow[warning.kind === 'order-fails' ? 'lacked' : 'load']] : []),
    ...(warning.kind === 'dark-night' && warning.raid ? raidSentences(warning.raid, language) : []),
  ].join(' ');
}

export function wordHindrance({ state, stage, probability }: Hindrance, names: Names): string {
  const say = words[names.language];
  const odds = probability < 1 ? ` ${say.likelihood(formatPercent(probability))}` : '';
  return say.hindered(names.state(state), stageWord(state, stage, names)) + odds;
}

/** What has taken a slot before any order can, if something surely has. */
export function wordLostSlot({ warnings }: Forecast, slot: Slot, language: Language): string | undefined {
  const lost = warnings.filter((warning) => warning.kind === 'action-lost').find((warning) => warning.slot === slot);
  return lost?.probability === 1 ? capitalised(words[language].lostTo[lost.to]) : undefined;
}

/** The odds of an attack in the night, all told; nothing when it has none. */
export function wordRaidOdds({ warnings }: Forecast, language: Language): string | undefined {
  const dark = warnings.find((warning) => warning.kind === 'dark-night');
  const odds = dark?.raid?.probability && dark.raid.probability * dark.probability;
  return odds ? words[language].raid.glance(formatPercent(odds)) : undefined;
}

export function riskName(kind: RiskKind, language: Language): string {
  return words[language].risks[kind];
}

export function wordRisk({ kind, probability }: Risk, language: Language): string {
  return `${riskName(kind, language)}: ${formatPercent(probability)}`;
}

/** What a reader should know about the forecast's own limits. */
export function forecastNotes({ exact, risks, unseen, did }: Forecast, language: Language): string[] {
  const say = words[language];
  return [
    ...(risks.some(({ kind, probability }) => kind === 'battle' && probability < 1) ? [say.withoutBattle] : []),
    ...(did ? (did.includes('travel') ? [say.onTheWay] : []) : [`${say.onTheWay} ${say.fleeing}`]),
    ...(unseen ? [say.unseenPlace] : []),
    ...(exact ? [] : [say.sampled]),
  ];
}

export function wordRoute(route: Route, names: Names): string[] {
  const say = words[names.language];
  if (route.blocked) return [`${say.blocked(route.days.length + 1)} ${wordBar(route.blocked, names)}`];
  return [
    say.days(route.days.length),
    ...(route.deadly ? [say.deadly(route.deadly.day, names.state(route.deadly.state))] : []),
    say.provision(say.water, route.water),
    say.provision(say.food, route.food),
    route.enough ? say.enough : say.notEnough,
    [say.fires(route.fires.nights, route.days.length), ...(route.fires.sure ? [] : [say.unsure])].join(' '),
    say.fatigue(route.fatigue),
    ...(route.astray > 0 ? [say.astray(formatPercent(route.astray))] : []),
    ...(route.unseen > 0 ? [say.unseen(route.unseen)] : []),
  ];
}

/** What the order to set out does to the day for which orders are due. */
export function wordSettingOut({ atOnce }: Route, day: number, language: Language): string {
  return words[language][atOnce ? 'atOnce' : 'asOrders'](day);
}

/** "Wounds 3+:": what a move's `crippled` is the odds of. Nothing, where no stage of Wounds is that bad. */
export function wordCrippled(names: Names): string | undefined {
  const [wounds, stage] = [names.ruleset.roles.wounds, cripplingStage(names.ruleset)];
  return wounds && Number.isFinite(stage) ? `${names.staged(wounds, stage)}+:` : undefined;
}

const EXCHANGE = ['routs', 'flees', 'hits', 'fells', 'scares', 'robbed', 'wounded', 'crippled', 'deathDie'] as const;

export type ExchangePart = (typeof EXCHANGE)[number];

/** The odds of a move that are worth telling. A foe that is only scared off is not told as felled: it leaves no loot. */
export function exchangeParts(odds: ExchangeOdds): [ExchangePart, number][] {
  const { hits, fells, scares = 0 } = odds;
  const told = { ...odds, hits: hits === fells ? 0 : hits, fells: fells - scares };
  return EXCHANGE.map((part): [ExchangePart, number] => [part, told[part] ?? 0]).filter(([, odds]) => odds > 0);
}

/** "Wound 42% · finish 17% · be wounded 42%", leaving out what cannot happen. */
export function wordExchange(odds: ExchangeOdds, names: Names): string {
  const { exchange, safe } = words[names.language];
  const labels = { ...exchange, crippled: wordCrippled(names) };
  const parts = exchangeParts(odds).flatMap(([part, probability]) =>
    labels[part] ? `${labels[part]} ${formatPercent(probability)}` : [],
  );
  return capitalised(parts.join(' · ') || safe);
}
