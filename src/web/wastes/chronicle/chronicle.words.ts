import { enCount, phrases, ruCount, ruPast } from '../../../text/phrases.ts';
import type { Subject } from '../../../text/wastes/names.ts';
import { did } from '../../../text/wastes/report/sentence.ts';

export const chronicleWords = phrases({
  en: {
    chronicle: 'A chronicle of the Wastes',
    soFar: 'The chronicle so far',
    length: (days: number, places: number) => `${enCount(days, 'day')} · ${enCount(places, 'Place')} on the map`,
    map: (landmarks: string) => `The map of the journey. ${landmarks}`,
    wanderers: 'Those who wandered',
    days: 'How it went',
    fallen: (_who: Subject): string => 'lies in the Wastes',
    legs: (count: number) => enCount(count, 'Leg'),
    road: (count: number) => `${enCount(count, 'Place')} by road`,
    came: (outcome: string) => `What came of it: ${outcome}`,
    deaths: (count: number) => enCount(count, 'death'),
    fates: (count: number) => `${enCount(count, 'Fate')} spent`,
    felled: (foes: string) => `felled: ${foes}`,
    stayed: 'a quiet life',
    arrived: (who: Subject) => `${who.name} came to the Wastes.`,
    reborn: (who: Subject) => `${who.name} came back to life.`,
    shelter: (who: Subject) => `${who.name} founded a Shelter.`,
    built: (who: Subject, what: string) => `${who.name} finished the ${what}.`,
    settler: (who: Subject, name: string) => `${who.name} took in a settler, ${name}.`,
    story: (who: Subject, title: string, chose: string) =>
      chose ? `In “${title}”, ${who.name} chose: “${chose}”.` : `${who.name} had a part in “${title}”.`,
    landmark: (who: Subject, name: string) => `${who.name} reached ${name}.`,
    deed: (who: Subject, deed: string) => `${who.name} earned a Fate: “${deed}”`,
    victory: (who: Subject, foes: Subject) => `${who.name} won a Battle against ${foes.name}.`,
    aim: (who: Subject, title: string) => `${who.name} reached the aim “${title}”.`,
    print: 'Print',
    save: 'Save as a page',
    copy: 'Copy the text',
  },
  ru: {
    chronicle: 'Летопись Пустошей',
    soFar: 'Летопись на сегодня',
    length: (days, places) =>
      `${ruCount(days, 'день', 'дня', 'дней')} · ${ruCount(places, 'Место', 'Места', 'Мест')} на карте`,
    map: (landmarks) => `Карта странствия. ${landmarks}`,
    wanderers: 'Кто странствовал',
    days: 'Как это было',
    fallen: ({ gender }) => `${ruPast(gender, 'остался')} в Пустошах навсегда`,
    legs: (count) => ruCount(count, 'Переход', 'Перехода', 'Переходов'),
    road: (count) => `${ruCount(count, 'Место', 'Места', 'Мест')} по Пыльному пути`,
    came: (outcome) => `Вышло так. ${outcome}`,
    deaths: (count) => ruCount(count, 'смерть', 'смерти', 'смертей'),
    fates: (count) => ruCount(count, 'потраченный Жребий', 'потраченных Жребия', 'потраченных Жребиев'),
    felled: (foes) => `среди поверженных: ${foes}`,
    stayed: 'тихая жизнь',
    arrived: (who) => `${did(who, 'пришёл', 'пришл')} в Пустоши.`,
    reborn: (who) => `${did(who, 'вернулся')} к жизни.`,
    shelter: (who) => `${did(who, 'основал')} Пристанище.`,
    built: (who, what) => `${did(who, 'достроил')} ${what}.`,
    settler: (who, name) => `${did(who, 'приютил')} ещё одну душу: ${name} теперь среди поселенцев.`,
    story: (who, title, chose) =>
      chose
        ? `В Истории «${title}» ${who.name} ${ruPast(who.gender, 'выбрал')}: «${chose}».`
        : `${did(who, 'попал')} в Историю «${title}».`,
    landmark: (who, name) => `${did(who, 'вышел', 'вышл')} к месту под названием «${name}».`,
    deed: (who, deed) => `${did(who, 'заслужил')} Жребий: «${deed}»`,
    victory: (who, foes) => `${did(who, 'принял')} Бой, и ${foes.name} ${ruPast(foes.gender, 'пал')}.`,
    aim: (who, title) => `${did(who, 'достиг', 'достигл')} цели «${title}».`,
    print: 'Печать',
    save: 'Сохранить страницей',
    copy: 'Скопировать текст',
  },
});
