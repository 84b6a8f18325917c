import { capitalised } from '../../game/letters.ts';
import type { Prospect, Source } from '../../wastes/analysis/forecast/prospects.ts';
import type { Benefit, Purpose } from '../../wastes/analysis/forecast/uses.ts';
import { entryOf, type Text } from '../../wastes/ruleset/index.ts';
import { phrases, ruCount, ruPlural } from '../phrases.ts';
import { hardshipTitle } from './hardships.ts';
import { formatPoint, type Names } from './names.ts';

export const prospectWords = phrases({
  en: {
    title: 'Worth making',
    ready: 'Can be made now',
    near: 'One find away',
    more: (count: number) => `${count} more`,
    trifles: (count: number) => `Only things of little use: ${count}`,
    readyNow: (things: string) => `Now: ${things}.`,
    lacks: (things: string) => `You lack ${things}.`,
    here: (work: string) => `Try here: ${work}.`,
    place: (work: string, place: string, legs: number) =>
      `${work}: ${place}, ${legs} ${legs === 1 ? 'Leg' : 'Legs'} away.`,
    elsewhere: (work: string, places: string) => `${work}, in other country: ${places}.`,
    recipe: (things: string) => `It is made from ${things}.`,
    creature: (creatures: string) => `It is among the spoils of: ${creatures}.`,
    nowhere: 'You know of nowhere to find it.',
    nothing: 'Nothing is within one find of being made. Gather, hunt or extract, and look again.',
    takes: (things: string) => `It takes ${things}.`,
    steps: (count: number, things: string) => `${count} steps to go, each taking ${things}.`,
    kindle: 'Light a fire first.',
    purposes: {
      hardship: (title: string) => `Against “${title}”`,
      windfall: (title: string) => `For “${title}”`,
      aim: (title: string) => `For your aim, “${title}”`,
    },
  },
  ru: {
    title: 'Что стоит сделать',
    ready: 'Можно прямо сейчас',
    near: 'Не хватает одной находки',
    more: (count) => `Ещё ${count}`,
    trifles: (count) => `Только мелочи: ${count}`,
    readyNow: (things) => `Уже можно: ${things}.`,
    lacks: (things) => `Нужно добыть ${things}.`,
    here: (work) => `Поищите здесь: ${work}.`,
    place: (work, place, legs) =>
      `${work}: ${place}, в ${legs} ${ruPlural(legs, 'Переходе', 'Переходах', 'Переходах')} отсюда.`,
    elsewhere: (work, places) => `${work} в других краях: ${places}.`,
    recipe: (things) => `Можно сделать, на это уйдёт: ${things}.`,
    creature: (creatures) => `Бывает среди трофеев: ${creatures}.`,
    nowhere: 'Где такое взять, пока неизвестно.',
    nothing: 'Пока мастерить не из чего. Займитесь собирательством, охотой или добычей и загляните снова.',
    takes: (things) => `Уйдёт: ${things}.`,
    steps: (count, things) => `${ruCount(count, 'шаг', 'шага', 'шагов')} работы, на каждый: ${things}.`,
    kindle: 'Сначала разведите костёр.',
    purposes: {
      hardship: (title) => `К невзгоде «${title}»`,
      windfall: (title) => `К оказии «${title}»`,
      aim: (title) => `Для цели «${title}»`,
    },
  },
});

const benefitWords = phrases({
  en: {
    weapon: 'blows',
    thrown: 'throwing',
    bonus: (what: string, bonus: number, was: number) => `${what} +${bonus}${was ? ` in place of +${was}` : ''}`,
    iron: 'strikes a spark',
    warm: 'keeps off a cold night',
    compass: 'keeps you on course',
    spyglass: 'shows the land around',
    lamp: 'light for work on any night',
    carries: 'lightens your load',
    water: 'safe to drink',
    food: 'food',
    keeps: 'does not spoil',
    fuel: 'fuel',
    light: 'light for one Action at night',
    bandage: 'makes treating a Wound sure',
    medicine: 'cures sickness',
    walls: 'sleepers are not surprised',
    guards: 'keeps thieves off, and halves attacks by day',
    spring: 'safe water in this Place',
    eases: (states: string) => `lowers ${states}`,
    yields: (things: string) => `gives ${things} each morning`,
    converts: (from: string, to: string) => `turns ${from} into ${to}`,
    enables: {
      items: (things: string) => `used in the recipe for ${things}`,
      structures: (things: string) => `needed to build the ${things}`,
    },
  },
  ru: {
    weapon: 'удар',
    thrown: 'метание',
    bonus: (what, bonus, was) => `${what} +${bonus}${was ? ` вместо +${was}` : ''}`,
    iron: 'высекает искру',
    warm: 'спасает от ночного холода',
    compass: 'не даёт сбиться с пути',
    spyglass: 'показывает окрестности',
    lamp: 'светит для работы каждую ночь',
    carries: 'облегчает ношу',
    water: 'можно пить',
    food: 'еда',
    keeps: 'не портится',
    fuel: 'топливо',
    light: 'свет на одно ночное Действие',
    bandage: 'Рана лечится наверняка',
    medicine: 'лечит хворь',
    walls: 'спящих не застанут врасплох',
    guards: 'не пускает воров, а днём нападают вдвое реже',
    spring: 'чистая вода на этом Месте',
    eases: (states) => `снижает: ${states}`,
    yields: (things) => `каждое утро даёт ${things}`,
    converts: (from, to) => `превращает ${from} в ${to}`,
    enables: {
      items: (things) => `понадобится, чтобы получить ${things}`,
      structures: (things) => `понадобится, чтобы построить ${things}`,
    },
  },
});

/** Of all that a material goes into. */
const EXAMPLES = 3;

function wordBenefit(benefit: Benefit, names: Names): string {
  const say = benefitWords[names.language];
  if ('bonus' in benefit) {
    const { kind, bonus, was } = benefit;
    return say.bonus(kind === 'weapon' || kind === 'thrown' ? say[kind] : names.action(kind), bonus, was);
  }
  switch (benefit.kind) {
    case 'eases':
      return say.eases(names.list(benefit.states.map((id) => names.state(id))));
    case 'yields':
      return say.yields(names.counts(benefit.items, 'acc'));
    case 'converts':
      return say.converts(names.item(benefit.from, 'acc'), names.item(benefit.to, 'acc'));
    case 'enables':
      return (['items', 'structures'] as const)
        .flatMap((part) => {
          const things = new Set(
            benefit.things.flatMap((one) => (one.part === part ? names.thing(part, one.id, 'acc') : [])),
          );
          return things.size > 0 ? say.enables[part](names.list([...things].slice(0, EXAMPLES))) : [];
        })
        .join('; ');
    default:
      return say[benefit.kind];
  }
}

/** «Удар +2 вместо +1, Охота +1.» With nothing to count, it is what the pack says of the thing. */
export function wordUse({ benefits, thing: { part, id } }: Prospect, names: Names): string {
  if (benefits.length > 0) return `${capitalised(benefits.map((benefit) => wordBenefit(benefit, names)).join(', '))}.`;
  return names.text(entryOf<{ readonly text?: Text }>(names.pack[part], id)?.text ?? '');
}

export function wordPurpose({ kind, id }: Purpose, names: Names): string {
  const title = kind === 'aim' ? names.text(entryOf(names.pack.aims, id)?.title ?? '…') : hardshipTitle(id, names);
  return prospectWords[names.language].purposes[kind](title);
}

function wordSource(source: Source | null, names: Names): string {
  const say = prospectWords[names.language];
  if (!source) return say.nowhere;
  if (source.kind === 'recipe') return say.recipe(names.counts(source.from));
  if (source.kind === 'creature')
    return say.creature(source.creatures.map((id) => names.thing('creatures', id)).join(', '));
  const work = names.action(source.work);
  if (source.kind === 'terrain') return say.elsewhere(work, source.terrains.map((id) => names.terrain(id)).join(', '));
  if (source.kind === 'landmark')
    return say.elsewhere(work, source.landmarks.map((id) => names.thing('landmarks', id)).join(', '));
  const { place, legs } = source;
  return legs === 0 ? say.here(work) : say.place(work, `${names.place(place)} ${formatPoint(place.at)}`, legs);
}

export function nameProspect({ thing }: Prospect, names: Names): string {
  return names.thing(thing.part, thing.id);
}

/** «Нужно добыть кость. Поищите здесь: Охота.» */
export function wordLack({ item, count, source }: NonNullable<Prospect['lacks']>, names: Names): string {
  return `${prospectWords[names.language].lacks(names.counted(item, count, 'acc'))} ${capitalised(wordSource(source, names))}`;
}

/** What stands between the wanderer and the thing. */
export function wordPrice({ cost, steps, kindle, lacks }: Prospect, names: Names): string {
  const say = prospectWords[names.language];
  const things = names.counts(cost);
  const takes = steps > 1 ? say.steps(steps, things) : !lacks && say.takes(things);
  return [things && takes, lacks ? wordLack(lacks, names) : kindle && say.kindle].filter(Boolean).join(' ');
}
