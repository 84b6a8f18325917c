import type { EventOf } from '../../../wastes/model/events.ts';
import type { Direction } from '../../../wastes/model/grid.ts';
import { enCount, ruCount, ruPast } from '../../phrases.ts';
import type { Names } from '../names.ts';
import { did, faces, type Sentences } from './sentence.ts';

function landmarksIn({ places }: EventOf<'seen'>, names: Names): string {
  return names.list(places.filter((place) => place.name || place.landmark).map((place) => names.place(place)));
}

/** Steps along the road as one sentence, with the Places gone in each direction. */
export function wordRoadWalked(steps: readonly EventOf<'moved'>[], n: Names): string {
  const stretches: { direction: Direction; places: number }[] = [];
  for (const { direction } of steps) {
    const last = stretches.at(-1);
    if (last && last.direction === direction) last.places++;
    else if (direction) stretches.push({ direction, places: 1 });
  }
  const who = n.who(steps[0]?.wanderer ?? '');
  const ru = n.language === 'ru';
  const gone = stretches.map(({ direction, places }) =>
    ru
      ? ` ${ruCount(places, 'Место', 'Места', 'Мест')} на ${n.terms.directions[direction]}`
      : ` ${enCount(places, 'Place')} ${direction}`,
  );
  return ru
    ? `${did(who, 'прошёл', 'прошл')} по Пыльному пути${gone.join(', потом')}.`
    : `${who.name} followed the Dusty Road${gone.join(', then')}.`;
}

export const travelSentences: Sentences<
  'arrived' | 'departed' | 'course' | 'moved' | 'hard-camp' | 'destination-ended' | 'seen'
> = {
  arrived: {
    en: (e, n) => `${n.who(e.wanderer).name} came to the Wastes.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'пришёл', 'пришл')} в Пустоши.`,
  },
  departed: {
    en: (e, n) => `${n.who(e.wanderer).name} left the Wastes.`,
    ru: (e, n) => `${did(n.who(e.wanderer), 'покинул')} Пустоши.`,
  },
  course: {
    en: (e, n) =>
      `${n.group(e.wanderers).name} ${e.meant === e.went ? 'held the course' : `meant to go ${e.meant}, but strayed ${e.went}`} (no compass${e.named ? ', by the Guide’s word' : faces(e, n)}).`,
    ru: (e, n) => {
      const who = n.group(e.wanderers);
      const { directions } = n.terms;
      const strayed = `${did(who, 'шёл', 'шл')} на ${directions[e.meant]}, но ${ruPast(who.gender, 'сбился')} на ${directions[e.went]}`;
      return `${e.meant === e.went ? `${did(who, 'не сбился')} с пути` : strayed} (без компаса${e.named ? ', по слову Проводника' : faces(e, n)}).`;
    },
  },
  moved: {
    en: (e, n) => {
      const way = e.direction ? ` ${e.direction}` : '';
      const went = {
        leg: `made a Leg${way}`,
        road: `followed the Dusty Road${way}`,
        sortie: `went on a sortie${way}`,
        return: 'came back from the sortie',
        fled: 'fell back to where the Leg began',
        guide: 'was moved by the Guide',
      };
      return `${n.who(e.wanderer).name} ${went[e.cause]}.`;
    },
    ru: (e, n) => {
      const who = n.who(e.wanderer);
      const way = e.direction ? ` на ${n.terms.directions[e.direction]}` : '';
      return {
        leg: `${did(who, 'совершил')} Переход${way}.`,
        road: `${did(who, 'прошёл', 'прошл')} по Пыльному пути${way}.`,
        sortie: `${did(who, 'отправился')} на Вылазку${way}.`,
        return: `${did(who, 'вернулся')} с Вылазки.`,
        fled: `${did(who, 'отступил')} туда, где начался Переход.`,
        guide: `${did(who, 'оказался')} в другом Месте — по слову Проводника.`,
      }[e.cause];
    },
  },
  'hard-camp': {
    en: (e, n) => `${n.group(e.wanderers).name} had a hard time making camp.`,
    ru: (e, n) => `${did(n.group(e.wanderers), 'с трудом устроил')} Стоянку.`,
  },
  'destination-ended': {
    en: (e, n) =>
      `${n.who(e.wanderer).name} ${{ arrived: 'reached the destination', event: 'broke off the journey, and waits for new orders', blocked: 'can go no further, and waits for new orders' }[e.why]}.`,
    ru: (e, n) => {
      const who = n.who(e.wanderer);
      if (e.why === 'arrived') return `${did(who, 'добрался')} до цели.`;
      return `${e.why === 'event' ? `${did(who, 'прервал')} путь` : `${did(who, 'не смог', 'не смогл')} идти дальше`}: нужна новая заявка.`;
    },
  },
  seen: {
    en: (e, n) => {
      const [{ name }, found] = [n.who(e.wanderer), landmarksIn(e, n)];
      if (e.cause === 'here') return found ? `${name} came upon: ${found}.` : null;
      if (e.cause === 'road') return found ? `${name} made out, by the road: ${found}.` : null;
      // A spyglass looks at every step, unasked.
      if (e.cause === 'spyglass' && !found) return null;
      const how = {
        spyglass: 'looked through the spyglass',
        scout: 'scouted around',
        story: 'learnt the lie of the land',
        shown: 'was shown new Places',
      };
      return `${name} ${how[e.cause]}.${found && ` New on the map: ${found}.`}`;
    },
    ru: (e, n) => {
      const [who, found] = [n.who(e.wanderer), landmarksIn(e, n)];
      if (e.cause === 'here') return found ? `${did(who, 'вышел', 'вышл')} к приметному месту: ${found}.` : null;
      if (e.cause === 'road') return found ? `${did(who, 'разглядел')}, что лежит у дороги: ${found}.` : null;
      if (e.cause === 'spyglass' && !found) return null;
      const how = {
        spyglass: `${did(who, 'оглядел')} окрестности в подзорную трубу`,
        scout: `${did(who, 'разведал')} окрестности`,
        story: `${did(who, 'разузнал')} об окрестностях`,
        shown: `${did(who, 'узнал')} о новых Местах`,
      };
      return `${how[e.cause]}.${found && ` Теперь на карте есть ${found}.`}`;
    },
  },
};
