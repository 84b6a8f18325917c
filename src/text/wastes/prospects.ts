import { capitalised } from '../../game/letters.ts';
import type { Prospect, Source } from '../../wastes/analysis/forecast/prospects.ts';
import { phrases, ruPlural } from '../phrases.ts';
import { formatPoint, type Names } from './names.ts';

export const prospectWords = phrases({
  en: {
    title: 'Worth making',
    ready: 'Can be made now',
    near: 'One find away',
    more: (count: number) => `${count} more`,
    readyNow: (things: string) => `Now: ${things}.`,
    lacks: (things: string) => `You lack ${things}.`,
    here: (work: string) => `Try here: ${work}.`,
    place: (work: string, place: string, legs: number) =>
      `${work}: ${place}, ${legs} ${legs === 1 ? 'Leg' : 'Legs'} away.`,
    elsewhere: (work: string, places: string) => `${work}, in other country: ${places}.`,
    recipe: (things: string) => `It is made from ${things}.`,
    creature: (creatures: string) => `It is among the spoils of: ${creatures}.`,
    nowhere: 'You know of nowhere to find it.',
  },
  ru: {
    title: 'Что стоит сделать',
    ready: 'Можно прямо сейчас',
    near: 'Не хватает одной находки',
    more: (count) => `Ещё ${count}`,
    readyNow: (things) => `Уже можно: ${things}.`,
    lacks: (things) => `Нужно добыть ${things}.`,
    here: (work) => `Поищите здесь: ${work}.`,
    place: (work, place, legs) =>
      `${work}: ${place}, в ${legs} ${ruPlural(legs, 'Переходе', 'Переходах', 'Переходах')} отсюда.`,
    elsewhere: (work, places) => `${work} в других краях: ${places}.`,
    recipe: (things) => `Можно сделать, на это уйдёт: ${things}.`,
    creature: (creatures) => `Бывает среди трофеев: ${creatures}.`,
    nowhere: 'Где такое взять, пока неизвестно.',
  },
});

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

export function nameProspect({ action, id }: Prospect, names: Names): string {
  return action === 'craft' ? names.recipe(id) : names.thing('structures', id);
}

/** «Нужно добыть кость. Поищите здесь: Охота.» */
export function wordLack({ item, count, source }: NonNullable<Prospect['lacks']>, names: Names): string {
  return `${prospectWords[names.language].lacks(names.counted(item, count, 'acc'))} ${capitalised(wordSource(source, names))}`;
}
