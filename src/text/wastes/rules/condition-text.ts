import type { Language } from '../../../game/language.ts';
import type { DayConditions } from '../../../wastes/ruleset/index.ts';
import { hardshipTitle } from '../hardships.ts';
import type { Names } from '../names.ts';
import { stageWord } from '../names.ts';

type Given = { readonly [Key in keyof DayConditions]-?: NonNullable<DayConditions[Key]> };
type Clauses = { readonly [Key in keyof Given]: (value: Given[Key], names: Names) => string };

export function anyOf(parts: readonly string[], language: Language): string {
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(parts);
}

function eachState(word: (name: string, stage: string, least: boolean) => string): Clauses['atLeast'] {
  return (stages, n) =>
    Object.entries(stages)
      .filter(([id]) => n.ruleset.states.get(id))
      .map(([id, stage]) => word(n.state(id), stageWord(id, stage, n), stage === 0))
      .join(', ');
}

const either =
  (yes: string, no: string) =>
  (value: boolean): string =>
    value ? yes : no;

const EN: Clauses = {
  items: (items, n) => `you have ${n.counts(items)}`,
  notItems: (ids, n) =>
    `you have no ${anyOf(
      ids.map((id) => n.item(id)),
      'en',
    )}`,
  food: (units) => `you have food (${units} or more)`,
  property: (property, n) => `you have ${n.terms.properties[property]}`,
  atLeast: eachState((name, stage) => `${name} is ${stage} or more`),
  atMost: eachState((name, stage, least) => `${name} is ${stage}${least ? '' : ' or less'}`),
  flags: () => 'a Story has left its mark on you',
  notFlags: () => 'a Story has not left its mark on you',
  daysSince: (days) => `that was at least ${days} days ago`,
  terrain: (ids, n) =>
    `the terrain is ${anyOf(
      ids.map((id) => n.terrain(id)),
      'en',
    )}`,
  landmark: (id, n) => `you are at the ${n.thing('landmarks', id)}`,
  structures: (ids, n) => `the Place has a ${n.list(ids.map((id) => n.thing('structures', id)))}`,
  notStructures: (ids, n) =>
    `the Place has no ${anyOf(
      ids.map((id) => n.thing('structures', id)),
      'en',
    )}`,
  water: either('the Place has water', 'the Place has no water'),
  shelter: either('you are at a Shelter', 'you are away from a Shelter'),
  fire: either('there is a fire', 'there is no fire'),
  settlers: (count) => `you have settlers (${count} or more)`,
  settler: (id, n) => `${n.text(n.pack.settlers[id]?.name ?? id)} is your settler`,
  minReputation: (least) => `your reputation is ${least} or more`,
  maxReputation: (most) => `your reputation is ${most} or less`,
  hardship: (id, n) => `“${hardshipTitle(id, n)}” is upon you`,
  fromDay: (day) => `it is day ${day} or later`,
  toDay: (day) => `it is day ${day} or earlier`,
  distance: (legs) => `you are ${legs} or more Legs from where you began`,
  did: (ids, n) =>
    `the day had ${anyOf(
      ids.map((id) => n.action(id)),
      'en',
    )}`,
  calm: (count) => (count === 3 ? 'all three Actions were Calm' : `at least ${count} of the Actions were Calm`),
  slept: either('you slept', 'you did not sleep'),
  leg: either('the day was spent on a Leg', 'the day was not spent on a Leg'),
  nightFire: either('you spent the night by a fire', 'you spent the night with no fire'),
  blaze: either('you were by a blazing fire that day', 'you were by no blazing fire that day'),
  exposed: either('the night was cold and you had no fire, furs or hut', 'the night was mild or you kept warm'),
};

const RU: Clauses = {
  items: (items, n) => `под рукой есть ${n.counts(items)}`,
  notItems: (ids, n) => `под рукой нет таких вещей: ${n.list(ids.map((id) => n.item(id)))}`,
  food: (units) => `порций еды под рукой не меньше ${units}`,
  property: (property, n) => `под рукой есть ${n.terms.properties[property]}`,
  atLeast: eachState((name, stage) => `${name} на стадии ${stage} или выше`),
  atMost: eachState((name, stage, least) => `${name} на стадии ${stage}${least ? '' : ' или ниже'}`),
  flags: () => 'История оставила на вас свой след',
  notFlags: () => 'История не оставила на вас своего следа',
  daysSince: (days) => `дней с тех пор прошло не меньше ${days}`,
  terrain: (ids, n) =>
    `вокруг ${anyOf(
      ids.map((id) => n.terrain(id)),
      'ru',
    )}`,
  landmark: (id, n) => `рядом ${n.thing('landmarks', id)}`,
  structures: (ids, n) => `в Месте есть ${n.list(ids.map((id) => n.thing('structures', id)))}`,
  notStructures: (ids, n) => `в Месте не построено: ${n.list(ids.map((id) => n.thing('structures', id)))}`,
  water: either('в Месте есть вода', 'в Месте нет воды'),
  shelter: either('вы в Пристанище', 'вы не в Пристанище'),
  fire: either('рядом есть костёр', 'рядом нет костра'),
  settlers: (count) => `поселенцев у вас не меньше ${count}`,
  settler: (id, n) => `среди ваших поселенцев есть ${n.text(n.pack.settlers[id]?.name ?? id)}`,
  minReputation: (least) => `Молва о вас не ниже ${least}`,
  maxReputation: (most) => `Молва о вас не выше ${most}`,
  hardship: (id, n) => `длится невзгода «${hardshipTitle(id, n)}»`,
  fromDay: (day) => `идёт ${day}-й день или более поздний`,
  toDay: (day) => `идёт ${day}-й день или более ранний`,
  distance: (legs) => `Переходов от начала пути не меньше ${legs}`,
  did: (ids, n) =>
    `в этот день было Действие ${anyOf(
      ids.map((id) => `«${n.action(id)}»`),
      'ru',
    )}`,
  calm: (count) => (count === 3 ? 'все три Действия были Спокойными' : `Спокойных Действий было не меньше ${count}`),
  slept: either('вы спали', 'вы не спали'),
  leg: either('день прошёл в Переходе', 'день прошёл без Перехода'),
  nightFire: either('ночь прошла у костра', 'ночь прошла без костра'),
  blaze: either('в этот день рядом пылал костёр', 'в этот день рядом не пылал костёр'),
  exposed: either('ночь была холодной, а у вас нет ни костра, ни мехов, ни хижины', 'ночь прошла в тепле'),
};

/** What follows "if": «ночь прошла без костра и вокруг Стылые пески». Empty when nothing is asked. */
export function wordConditions(conditions: DayConditions | undefined, names: Names): string {
  const clauses = (names.language === 'ru' ? RU : EN) as Record<string, (value: unknown, names: Names) => string>;
  const given = Object.entries(conditions ?? {}).filter(([, value]) => value !== undefined);
  return given.flatMap(([key, value]) => clauses[key]?.(value, names) || []).join(', ');
}
