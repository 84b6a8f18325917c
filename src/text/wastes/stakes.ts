import { addedChanceProbability } from '../../dice/chance.ts';
import { uncapitalised } from '../../game/letters.ts';
import type { Stake, Stakes } from '../../wastes/rules/stories/stakes.ts';
import { entryOf } from '../../wastes/ruleset/index.ts';
import { formatPercent, phrases } from '../phrases.ts';
import { type Names, signed } from './names.ts';

const words = phrases({
  en: {
    risk: (state: string, percent: string): string => `${percent} risk of ${state}`,
    food: 'food',
    reputation: 'reputation',
    joins: (name: string, skill: string): string => `${name} joins you${skill && ` (good at: ${skill})`}`,
    leaves: (name: string): string => `${name} leaves`,
    recipe: (thing: string): string => `a recipe: ${thing}`,
    reveal: 'a map of the country round',
    fate: 'a Fate',
    battle: (foes: string): string => `Battle: ${foes}`,
    foe: (toughness: number, weapon: string): string => `toughness ${toughness}, weapon ${weapon}`,
    opens: (hardship: string, way: string): string => `${hardship}: one more way through it, “${way}”`,
    closes: (hardship: string, ways: readonly string[]): string => `${hardship}: rules out “${ways.join('” and “')}”`,
    remembered: 'will be remembered',
    goesOn: 'more follows',
    nothing: 'nothing',
    success: 'Success',
    failure: 'Failure',
    victory: 'Victory',
  },
  ru: {
    risk: (state, percent) => `${state}: риск ${percent}`,
    food: 'еда',
    reputation: 'Молва',
    joins: (name, skill) => `${name} останется у вас${skill && ` (умение: ${skill})`}`,
    leaves: (name) => `${name} уйдёт`,
    recipe: (thing) => `рецепт: ${thing}`,
    reveal: 'карта округи',
    fate: 'Жребий',
    battle: (foes) => `Бой: ${foes}`,
    foe: (toughness, weapon) => `стойкость ${toughness}, оружие ${weapon}`,
    opens: (hardship, way) => `«${hardship}» — новый выход: ${uncapitalised(way)}`,
    closes: (hardship, ways) =>
      `«${hardship}» — ${ways.length > 1 ? 'отпадут способы' : 'отпадёт способ'} «${ways.join('» и «')}»`,
    remembered: 'это запомнится',
    goesOn: 'будет продолжение',
    nothing: 'ничего',
    success: 'Удача',
    failure: 'Неудача',
    victory: 'Победа',
  },
});

export interface StakePart {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'plain';
}

function strengthOf(foes: readonly string[], { pack, language }: Names): string {
  const kinds = [...new Set(foes)].flatMap((id) => entryOf(pack.creatures, id) ?? []);
  return kinds.map(({ toughness, weapon }) => words[language].foe(toughness, signed(weapon))).join('; ');
}

/** «мясо +2», «Усталость +1», «это запомнится». */
export function stakeParts(stake: Stake, names: Names): StakePart[] {
  const say = words[names.language];
  const { gain = {}, lose = {}, states = {}, diseaseRisk, reputation, recipe, battle, promise, ways = [] } = stake;
  const opened = ways.filter(({ opens }) => opens);
  const closed = new Map<string, string[]>();
  for (const { hardship, text } of ways.filter(({ opens }) => !opens))
    closed.set(names.text(hardship), [...(closed.get(names.text(hardship)) ?? []), names.text(text)]);
  const part = (tone: StakePart['tone'], text: string | number | false | undefined): StakePart[] =>
    text ? [{ text: `${text}`, tone }] : [];
  const [comer, leaver] = [stake.settler, stake.settlerLeaves].map((id = '') => entryOf(names.pack.settlers, id));
  return [
    ...part('good', comer && say.joins(names.text(comer.name), comer.skill ? names.action(comer.skill) : '')),
    ...Object.entries(gain).flatMap(([id, count]) => part('good', `${names.item(id)} ${signed(count)}`)),
    ...part('good', recipe && say.recipe(names.recipe(recipe))),
    ...part('good', stake.reveal && say.reveal),
    ...part('good', stake.grantFate && `${say.fate} +1`),
    ...Object.entries(lose).flatMap(([id, count]) => part('bad', `${names.item(id)} ${signed(-count)}`)),
    ...part('bad', stake.food && `${say.food} ${signed(-stake.food)}`),
    ...Object.entries(states).flatMap(([id, by]) =>
      part(by > 0 ? 'bad' : 'good', names.ruleset.states.get(id) && `${names.state(id)} ${signed(by)}`),
    ),
    ...part('bad', diseaseRisk && say.risk(names.role('disease'), formatPercent(addedChanceProbability(diseaseRisk)))),
    ...part('bad', leaver && say.leaves(names.text(leaver.name))),
    ...part((reputation ?? 0) > 0 ? 'good' : 'bad', reputation && `${say.reputation} ${signed(reputation)}`),
    ...part('bad', battle && `${say.battle(names.foes(battle))} (${strengthOf(battle, names)})`),
    ...opened.flatMap(({ hardship, text, terms = [] }) => {
      const way = say.opens(names.text(hardship), names.text(text));
      const upshot = joinStake(terms.flatMap((term) => stakeParts(term, names)));
      return part('plain', upshot ? `${way} (${upshot})` : way);
    }),
    ...[...closed].flatMap(([hardship, texts]) => part('bad', say.closes(hardship, texts))),
    ...part('plain', promise ? names.text(promise) : stake.remembered && ways.length === 0 && say.remembered),
    ...part('plain', stake.goesOn && say.goesOn),
  ];
}

export interface StakeLine {
  /** Which way it must go for this; empty when there is only one. */
  readonly label: string;
  readonly parts: readonly StakePart[];
}

/** W9.7: a line for each way in which a possibility can go. */
export function wordStakes({ success, failure }: Stakes, names: Names): StakeLine[] {
  const say = words[names.language];
  const linesOf = (label: string, stake: Stake): StakeLine[] => {
    const parts = stakeParts(stake, names);
    const told = parts.length === 0 && failure ? [{ text: say.nothing, tone: 'plain' } as const] : parts;
    const won = stake.victory ? stakeParts(stake.victory, names) : [];
    return [
      { label, parts: told },
      { label: say.victory, parts: won },
    ].filter((line) => line.parts.length > 0);
  };
  return failure ? [...linesOf(say.success, success), ...linesOf(say.failure, failure)] : linesOf('', success);
}

export function joinStake(parts: readonly StakePart[]): string {
  return parts.map(({ text }) => text).join(', ');
}

export function joinLine({ label, parts }: StakeLine): string {
  return `${label && `${label}: `}${joinStake(parts)}`;
}
