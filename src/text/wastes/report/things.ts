import type { Holder } from '../../../wastes/model/campaign.ts';
import type { EventOf } from '../../../wastes/model/events.ts';
import { ruPast } from '../../phrases.ts';
import type { Names, Subject } from '../names.ts';
import { anyOf } from '../rules/condition-text.ts';
import { did, pronoun, type Sentences } from './sentence.ts';

type Moved = EventOf<'items-moved'>;

function ownerOf(holder: Holder | null, names: Names): Subject | undefined {
  return holder?.kind === 'pack' ? names.who(holder.wanderer) : undefined;
}

function actorOf(event: Moved, names: Names): Subject {
  return ownerOf(event.from, names) ?? ownerOf(event.to, names) ?? names.who(event.wanderer ?? '');
}

function courseOf({ lots }: Moved, { pack }: Names): 'drink' | 'food' | 'medicine' {
  const item = pack.items[lots[0]?.item ?? ''];
  if (item?.water) return 'drink';
  return item?.medicine ? 'medicine' : 'food';
}

function handedEn(e: Moved, n: Names): string {
  const [who, things] = [actorOf(e, n).name, n.lots(e.lots)];
  if (e.to?.kind === 'store') return `${who} put ${things} in the store.`;
  if (e.to?.kind === 'ground') return `${who} left ${things} on the ground.`;
  if (e.from?.kind === 'pack') return `${who} gave ${ownerOf(e.to, n)?.name} ${things}.`;
  return `${who} took ${things} from the ${e.from?.kind}.`;
}

function handedRu(e: Moved, n: Names): string {
  const [who, taker, things] = [actorOf(e, n), ownerOf(e.to, n), n.lots(e.lots, 'acc')];
  if (e.to?.kind === 'store') return `${did(who, 'положил')} в общий запас ${things}.`;
  if (!taker) return `${did(who, 'оставил')} на земле ${things}.`;
  if (e.from?.kind === 'pack') return `${did(who, 'передал')}, а ${did(taker, 'взял')} ${things}.`;
  return e.from?.kind === 'store'
    ? `${did(who, 'взял')} из общего запаса ${things}.`
    : `${did(who, 'подобрал')} ${things}.`;
}

/** W6.4: what keeps thieves off. */
export function wordWatch(atNight: boolean, n: Names): string {
  const walls = Object.entries(n.pack.structures).flatMap(([id, { guards }]) =>
    guards ? n.thing('structures', id) : [],
  );
  const guard = n.action('guard') + (atNight ? (n.language === 'ru' ? ' ночью' : ' at night') : '');
  if (n.language === 'ru') return `От воров убережёт ${anyOf([guard, ...walls], 'ru')}.`;
  return `${anyOf([guard, ...walls.map((wall) => `a ${wall}`)], 'en')} keeps thieves off.`;
}

/** W6.4: who robbed a camp, and what would have kept them off. A theft in Battle has been told by its blow. */
function aboutThief({ rule, thief, slot }: Moved, n: Names): string {
  if (rule !== 'W6.4') return '';
  const watch = ` ${wordWatch(slot === 'night', n)}`;
  if (!thief) return watch;
  const who = n.creature(thief);
  return n.language === 'ru'
    ? ` Судя по следам, ${ruPast(who.gender, 'приходил')} ${who.name}.${watch}`
    : ` The tracks are those of ${who.name}.${watch}`;
}

function movedEn(e: Moved, n: Names): string | null {
  const [who, things, gained] = [actorOf(e, n).name, n.lots(e.lots), e.to !== null];
  const holder = e.to ?? e.from;
  const whose = holder?.kind === 'pack' ? `${who}’s pack` : `the ${holder?.kind}`;
  const stored = holder?.kind === 'store' ? (gained ? ' for the store' : ' from the store') : '';
  switch (e.cause) {
    case 'handed':
      return handedEn(e, n);
    case 'kit':
      return `${who} set out with ${things}.`;
    case 'gather':
    case 'hunt':
    case 'extract':
      return `That brought ${things}${stored}.`;
    case 'craft':
      return gained ? `The work made ${things}${stored}.` : `It took ${things}${stored}.`;
    case 'build':
    case 'treat':
      return `It took ${things}${stored}.`;
    case 'fire':
      return `The fire took ${things}${stored}.`;
    case 'light':
      return `${who} burnt ${things}${stored} for light.`;
    case 'meal':
      return `${who} ${{ drink: 'drank', food: 'ate', medicine: 'took' }[courseOf(e, n)]} ${things}${stored}.`;
    case 'spoiled':
      return gained ? null : `In ${whose}, ${things} went bad.`;
    case 'structure':
      return gained ? `The Shelter added ${things} to the store.` : `The Shelter worked up ${things} from the store.`;
    case 'settlers':
      return gained ? `The settlers brought ${things}.` : `The settlers had ${things}.`;
    case 'torch':
      return `${who} set fire to ${things}.`;
    case 'bait':
      return `${who} threw down ${things}.`;
    case 'dash':
      return `${who} dropped ${things} to run the faster.`;
    case 'thrown':
      return `${who} never got back what ${pronoun(actorOf(e, n))} had thrown: ${things}.`;
    case 'loot':
      return `${who} took the spoils: ${things}.`;
    case 'theft':
      return gained
        ? `Stolen things came back to ${whose}: ${things}.`
        : `Stolen from ${whose}: ${things}.${aboutThief(e, n)}`;
    case 'death':
      return `${who}’s things lie where ${pronoun(actorOf(e, n))} fell: ${things}.`;
    case 'story':
    case 'action':
    case 'invention':
      return gained ? `${who} gained ${things}.` : `It cost ${who} ${things}.`;
    case 'guide':
      return gained ? `The Guide added ${things} to ${whose}.` : `The Guide took ${things} from ${whose}.`;
  }
}

function movedRu(e: Moved, n: Names): string | null {
  const [who, named, things, gained] = [actorOf(e, n), n.lots(e.lots), n.lots(e.lots, 'acc'), e.to !== null];
  const holder = e.to ?? e.from;
  const whose = { pack: who.name, store: 'общий запас', ground: 'на земле' }[holder?.kind ?? 'ground'];
  const stored = holder?.kind === 'store' ? (gained ? ' в общий запас' : ' из общего запаса') : '';
  switch (e.cause) {
    case 'handed':
      return handedRu(e, n);
    case 'kit':
      return `${did(who, 'взял')} в дорогу ${things}.`;
    case 'gather':
      return `Удалось собрать${stored} ${things}.`;
    case 'hunt':
    case 'extract':
      return `Удалось добыть${stored} ${things}.`;
    case 'craft':
      return gained ? `Удалось сделать${stored} ${things}.` : `Пришлось истратить ${things}${stored}.`;
    case 'build':
    case 'treat':
      return `Пришлось истратить ${things}${stored}.`;
    case 'fire':
      return `Огонь забрал ${things}${stored}.`;
    case 'light':
      return `${did(who, 'сжёг', 'сожгл')} ради света ${things}${stored}.`;
    case 'meal':
      return `${did(who, { drink: 'выпил', food: 'съел', medicine: 'принял' }[courseOf(e, n)])} ${things}${stored}.`;
    case 'spoiled':
      if (gained) return null;
      return holder?.kind === 'pack'
        ? `${did(who, 'не уберёг', 'не уберегл')} от порчи ${things}.`
        : `${holder?.kind === 'store' ? 'В общем запасе' : 'На земле'} не уберегли от порчи ${things}.`;
    case 'structure':
      return gained ? `Хозяйство принесло ${things}.` : `В хозяйстве пустили в дело ${things}.`;
    case 'settlers':
      return gained ? `Поселенцы принесли ${things}.` : `Поселенцам выдали ${things}.`;
    case 'torch':
      return `${did(who, 'запалил')} ${things}.`;
    case 'bait':
      return `${did(who, 'швырнул')} врагу ${things}.`;
    case 'dash':
      return `${did(who, 'бросил')} на бегу ${things}.`;
    case 'thrown':
      return `Подобрать ${things} после броска не удалось.`;
    case 'loot':
      return `${did(who, 'забрал')} трофеи: ${things}.`;
    case 'theft':
      if (gained) return `Украденное вернулось (${whose}): ${named}.`;
      return holder?.kind === 'pack'
        ? `${did(who, 'хватился')} пропажи: стащили ${things}.${aboutThief(e, n)}`
        : `Из общего запаса стащили ${things}.${aboutThief(e, n)}`;
    case 'death':
      return `Там, где ${who.name} ${ruPast(who.gender, 'погиб', 'погибл')}, остались вещи: ${named}.`;
    case 'story':
      if (gained) return `${did(who, 'получил')} ${things}.`;
      // What a Story takes may be paid, lent or lost. The phrase that covers all has no place for a name.
      return n.alone
        ? `${holder?.kind === 'pack' ? 'Котомка полегчала' : 'Общий запас убавился'} на ${things}.`
        : `${did(who, 'потерял')} ${things}.`;
    case 'action':
    case 'invention':
      return `${did(who, gained ? 'получил' : 'истратил')} ${things}.`;
    case 'guide':
      return `Проводник ${gained ? 'добавил' : 'убрал'} ${things} (${whose}).`;
  }
}

export const thingSentences: Sentences<'items-moved' | 'theft-foiled'> = {
  'items-moved': { en: movedEn, ru: movedRu },
  'theft-foiled': {
    en: () => 'A thief came near, found the place guarded, and slipped away.',
    ru: () => 'Вор подобрался было близко, но запас оказался под охраной.',
  },
};
