import { capitalised, uncapitalised } from '../../../game/letters.ts';
import type { Deed } from '../../../wastes/model/campaign.ts';
import type { EventOf, WastesEvent } from '../../../wastes/model/events.ts';
import { OWN } from '../../../wastes/model/orders.ts';
import { WORKS } from '../../../wastes/ruleset/index.ts';
import { ruPast } from '../../phrases.ts';
import { type Names, type Subject, signed, withMinus } from '../names.ts';
import { wordAction } from '../orders.ts';
import { wordBar, wordOrderBar } from '../refusals.ts';
import { did, faces, possessive, type Sentences, worker } from './sentence.ts';

const DONE_EN: Readonly<Record<Deed, string>> = {
  sleep: 'slept',
  rest: 'rested',
  guard: 'stood guard',
  gather: 'went gathering',
  craft: 'worked at a craft',
  treat: 'saw to the wounds',
  travel: 'took the road',
  kindle: 'worked on a fire',
  scout: 'scouted around',
  sortie: 'went on a sortie',
  hunt: 'went hunting',
  build: 'worked on a structure',
  extract: 'looked for materials',
  fight: 'fought',
  own: 'saw to an errand',
  'own-calm': 'did something of {their} own, a Calm Action',
  'own-simple': 'did something of {their} own, a Simple Action',
  'own-heavy': 'did something of {their} own, a Heavy Action',
  'story-calm': 'dealt with what had come up',
  'story-simple': 'dealt with what had come up',
  'story-heavy': 'dealt with what had come up',
};

/** The masculine verb, and what follows it. */
const DONE_RU: Readonly<Record<Deed, readonly [verb: string, rest?: string]>> = {
  sleep: ['спал'],
  rest: ['отдыхал'],
  guard: ['стоял', ' на страже'],
  gather: ['ходил', ' за припасами'],
  craft: ['мастерил'],
  treat: ['лечил', ' раны'],
  travel: ['шагал', ' по Пыльному пути'],
  kindle: ['возился', ' с костром'],
  scout: ['разведал', ' окрестности'],
  sortie: ['отправился', ' на Вылазку'],
  hunt: ['охотился'],
  build: ['занимался', ' стройкой'],
  extract: ['добывал', ' материалы'],
  fight: ['сражался'],
  own: ['выполнял', ' поручение'],
  'own-calm': ['занимался', ' своим делом (Спокойное Действие)'],
  'own-simple': ['занимался', ' своим делом (Простое Действие)'],
  'own-heavy': ['занимался', ' своим делом (Тяжёлое Действие)'],
  'story-calm': ['разбирался', ' со случившимся'],
  'story-simple': ['разбирался', ' со случившимся'],
  'story-heavy': ['разбирался', ' со случившимся'],
};

/** «охотилась», "went hunting": a deed without its subject. */
export function wordDeed(who: Subject, deed: Deed, names: Names): string {
  if (names.ruleset.opportunities.get(deed)) {
    const what = uncapitalised(names.action(deed));
    return names.language === 'en' ? `set out to ${what}` : `${ruPast(who.gender, 'решил')} ${what}`;
  }
  // Our verbs are for our Actions. One that a pack names is called by that name.
  const ours = !names.pack.actions?.[deed];
  if (names.language === 'en')
    return (ours && DONE_EN[deed]?.replace('{their}', possessive(who))) || `spent this time on “${names.action(deed)}”`;
  const [verb, rest = ''] = (ours && DONE_RU[deed]) || ['занимался', ` делом «${names.action(deed)}»`];
  return ruPast(who.gender, verb) + rest;
}

export function isSearch(deed: Deed, { ruleset }: Names): boolean {
  return WORKS.some((work) => work === deed) && ruleset.actions.get(deed)?.builtIn === true;
}

const IN_VAIN = { en: ' and found nothing', ru: ', но впустую' } as const;

function done(who: Subject, deed: Deed, names: Names): string {
  return `${capitalised(who.name)} ${wordDeed(who, deed, names)}`;
}

/** W6.5: a master on a sortie is not told the roll, so a settler's search is known to be vain only by what does not follow. */
export function wordVainSearch(event: WastesEvent, next: WastesEvent | undefined, names: Names): string | undefined {
  if (event.type !== 'settler-acted' || !isSearch(event.action.id, names)) return undefined;
  if (next?.type === 'worked' || (next?.type === 'items-moved' && next.cause === event.action.id)) return undefined;
  const who = { name: names.text(event.name), gender: event.gender };
  return `${done(who, event.action.id, names)}${IN_VAIN[names.language]}.`;
}

function sumOfWork(event: EventOf<'worked'>, names: Names): string {
  const [skill, tool, states, wear, total] =
    names.language === 'ru'
      ? ['умение', 'инструмент', 'Состояния', 'Место оскудело', 'итого']
      : ['skill', 'tool', 'States', 'a worn Place', 'total'];
  const terms = [
    [skill, event.skill ?? 0],
    [tool, event.tool],
    [states, -event.penalty],
    [wear, -Math.abs(event.wear)],
  ] as const;
  const counted = terms.filter(([, by]) => by !== 0).map(([cause, by]) => `, ${cause} ${signed(by)}`);
  const sum = (
    faces({ rolls: event.rolls?.filter(({ purpose }) => purpose === event.work) }, names) +
    counted.join('') +
    (counted.length > 0 ? `, ${total} ${withMinus(event.total)}` : '')
  ).slice(2);
  return sum && ` (${sum})`;
}

function performed(event: EventOf<'performed'>, names: Names): string | null {
  const { success, penalty, chance, text } = event;
  const [luck, nothing, states, odds] =
    names.language === 'ru' ? ['удача', 'неудача', 'Состояния', 'Шанс'] : ['success', 'no luck', 'States', 'Chance'];
  const tried = chance
    ? `${worker(event, names).name}, ${odds} ${[chance].flat().join(':')}`
    : names.action(event.action);
  const sum = faces(event, names).slice(2) + (penalty ? `, ${states} ${signed(-penalty)}` : '');
  const rolled = success !== undefined && `${tried}: ${success ? luck : nothing} (${sum}).`;
  return [rolled, text && names.text(text)].filter(Boolean).join(' ') || null;
}

const FAILED_ORDER = {
  en: {
    leg: 'could not set out',
    double: 'could not make a double Leg',
    fire: 'could not tend the fire',
    return: 'could not get home',
    settler: 'could not set a settler to work',
  },
  ru: {
    leg: 'выйти в Переход',
    double: 'пройти двойной Переход',
    fire: 'заняться костром',
    return: 'вернуться домой',
    settler: 'дать поселенцу работу',
  },
} as const;

export const actionSentences: Sentences<
  | 'acted'
  | 'order-failed'
  | 'worked'
  | 'declared'
  | 'performed'
  | 'built'
  | 'treated'
  | 'recipe-learnt'
  | 'settler-came'
  | 'settler-acted'
  | 'settler-changed'
> = {
  acted: {
    en: (e, n) => {
      const who = n.who(e.wanderer);
      if (e.failed)
        return `${done(who, e.deed, n)} instead of ${e.failed.action.id === OWN ? `an Action in ${possessive(who)} own words` : `“${wordAction(e.failed.action, n)}”`}. ${wordBar(e.failed.why, n)}`;
      if (e.forced === 'out') return `${who.name} lay unconscious.`;
      if (e.forced === 'return') return `${who.name} made the way back.`;
      if (e.forced === 'owed' && e.deed === 'fight') return `${who.name} lost this time to the Battle.`;
      return `${done(who, e.deed, n)}.`;
    },
    ru: (e, n) => {
      const who = n.who(e.wanderer);
      if (e.failed)
        return `${done(who, e.deed, n)}, хотя в заявке было ${e.failed.action.id === OWN ? 'Действие своими словами' : `«${wordAction(e.failed.action, n)}»`}. ${wordBar(e.failed.why, n)}`;
      if (e.forced === 'out') return `${did(who, 'лежал')} без чувств.`;
      if (e.forced === 'return') return `${did(who, 'возвращался')} с Вылазки.`;
      if (e.forced === 'owed' && e.deed === 'fight') return `${did(who, 'потратил')} это время на Бой.`;
      return `${done(who, e.deed, n)}.`;
    },
  },
  'order-failed': {
    en: (e, n) => `${n.who(e.wanderer).name} ${FAILED_ORDER.en[e.order]}. ${wordOrderBar(e, n)}`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'не смог', 'не смогл')} ${FAILED_ORDER.ru[e.order]}. ${wordOrderBar(e, n)}`,
  },
  worked: {
    en: (e, n) => `${done(worker(e, n), e.work, n)}${e.found ? '' : IN_VAIN.en}${sumOfWork(e, n)}.`,
    ru: (e, n) => `${done(worker(e, n), e.work, n)}${e.found ? '' : IN_VAIN.ru}${sumOfWork(e, n)}.`,
  },
  declared: {
    en: (e, n) => `${worker(e, n).name}, for the Guide alone: “${e.text}”`,
    ru: (e, n) => `${worker(e, n).name} — только для Проводника: «${e.text}»`,
  },
  performed: { en: performed, ru: performed },
  built: {
    en: (e, n) => {
      const structure = n.thing('structures', e.structure);
      if (!e.wanderer && !e.settler) return `The ${structure} stands at step ${e.steps} of ${e.of}.`;
      const { name } = worker(e, n);
      return e.steps >= e.of
        ? `${name} finished the ${structure}.`
        : `${name} worked on the ${structure}: step ${e.steps} of ${e.of}.`;
    },
    ru: (e, n) => {
      if (!e.wanderer && !e.settler)
        return `${capitalised(n.thing('structures', e.structure))}: шаг ${e.steps} из ${e.of}.`;
      const structure = n.thing('structures', e.structure, 'acc');
      return e.steps >= e.of
        ? `${did(worker(e, n), 'достроил')} ${structure}.`
        : `${did(worker(e, n), 'строил')} ${structure}: шаг ${e.steps} из ${e.of}.`;
    },
  },
  treated: {
    en: (e, n) => {
      const whose =
        e.patient === e.wanderer && !e.settler ? `${possessive(n.who(e.patient))} own` : `${n.who(e.patient).name}’s`;
      const how = e.bandage ? 'with a bandage' : `with no bandage${faces(e, n)}`;
      return `${worker(e, n).name} treated ${whose} Wounds${e.success ? '' : ' in vain'} (${how}).`;
    },
    ru: (e, n) => {
      const healer = worker(e, n);
      const patient = n.who(e.patient);
      const how = e.bandage ? 'с бинтом' : `без бинта${faces(e, n)}`;
      if (e.patient === e.wanderer && !e.settler)
        return `${did(healer, 'обработал')} свои раны${e.success ? '' : ', но это не помогло'} (${how}).`;
      const result = e.success
        ? `и ${did(patient, 'пошёл', 'пошл')} на поправку`
        : `но ${patient.name} не ${ruPast(patient.gender, 'почувствовал')} облегчения`;
      return `${did(healer, 'взялся')} лечить, ${result} (${how}).`;
    },
  },
  'recipe-learnt': {
    en: (e, n) => `${n.who(e.wanderer).name} learnt a recipe: ${n.recipe(e.recipe)}.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'научился')} делать ${n.recipe(e.recipe, 'acc')}.`,
  },
  'settler-came': {
    en: ({ settler }, n) => `${n.who(settler.master).name} took in a settler: ${n.text(settler.name)}.`,
    ru: ({ settler }, n) =>
      `${did(n.who(settler.master), 'приютил')} ещё одну душу: ${n.text(settler.name)} теперь среди поселенцев.`,
  },
  'settler-acted': {
    en: (e, n) => `${done({ name: n.text(e.name), gender: e.gender }, e.action.id, n)}.`,
    ru: (e, n) => `${done({ name: n.text(e.name), gender: e.gender }, e.action.id, n)}.`,
  },
  'settler-changed': {
    en: ({ settler, mood }, n) =>
      `${n.text(settler.name)} ${{ fed: 'has food and water again', wanting: 'went without food or water', disobedient: 'has gone without for too long, and no longer obeys', left: 'left for good' }[mood]}.`,
    ru: ({ settler, mood }, n) => {
      const who = { name: n.text(settler.name), gender: settler.gender };
      return {
        fed: `${did(who, 'наелся')} и ${ruPast(who.gender, 'напился')}.`,
        wanting: `${did(who, 'остался')} без еды или воды.`,
        disobedient: `${did(who, 'устал')} терпеть лишения и ${ruPast(who.gender, 'перестал')} слушаться.`,
        left: `${did(who, 'ушёл', 'ушл')} насовсем.`,
      }[mood];
    },
  },
};
