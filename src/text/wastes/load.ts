import type { Language } from '../../game/language.ts';
import { LOAD_LIMITS, type Load } from '../../wastes/rules/weight.ts';
import { WEIGHT_UNIT } from '../../wastes/ruleset/index.ts';
import { formatNumber, phrases } from '../phrases.ts';

const words = phrases({
  en: {
    weighs: (weight: string): string => `The pack weighs ${weight} units.`,
    stages: ['It is easy to carry.', 'A Leg adds 1 Fatigue.', 'A Leg adds 2 Fatigue.', 'It is too heavy to travel.'],
    next: ['a Leg adds 1 Fatigue', 'it adds 2', 'you cannot set out'],
    over: (limit: number, toll: string): string => `Over ${limit}, ${toll}.`,
    eases: (limit: number): string => `Get it down to ${limit} to ease that.`,
  },
  ru: {
    weighs: (weight) => `Котомка весит ${weight} ед.`,
    stages: ['Нести легко.', 'Переход добавит 1 Усталости.', 'Переход добавит 2 Усталости.', 'С таким весом не уйти.'],
    next: ['Переход добавит 1 Усталости', 'добавит 2', 'с места не сдвинуться'],
    over: (limit, toll) => `Свыше ${limit} — ${toll}.`,
    eases: (limit) => `Легче станет при весе до ${limit}.`,
  },
});

/** W7.7: a load against the thresholds on either side of it. They say nothing of one that the Guide has judged otherwise. */
export function wordLoad({ weight, stage }: Load, language: Language): string {
  const say = words[language];
  const units = weight / WEIGHT_UNIT;
  const [below, above, toll] = [LOAD_LIMITS[stage - 1], LOAD_LIMITS[stage], say.next[stage]];
  const weighed = units > (below ?? -1) && units <= (above ?? units);
  return [
    say.weighs(formatNumber(units, language)),
    say.stages[stage],
    weighed && above && toll && say.over(above, toll),
    weighed && below && say.eases(below),
  ]
    .filter(Boolean)
    .join(' ');
}
