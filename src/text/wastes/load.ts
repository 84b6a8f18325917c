import type { Language } from '../../game/language.ts';
import { LOAD_LIMITS, type Load } from '../../wastes/rules/weight.ts';
import { WEIGHT_UNIT } from '../../wastes/ruleset/index.ts';
import { formatNumber, phrases } from '../phrases.ts';

const words = phrases({
  en: {
    weighs: (weight: string): string => `The pack weighs ${weight} units.`,
    eased: (gross: string, weight: string): string =>
      `Your things weigh ${gross} units, but with what you carry them in they count as ${weight}.`,
    stages: [
      'It is easy to carry.',
      'Each Leg or Travel adds 1 Fatigue.',
      'Each Leg or Travel adds 2 Fatigue.',
      'It is too heavy to travel.',
    ],
    next: ['each Leg or Travel adds 1 Fatigue', 'it adds 2', 'you cannot set out'],
    over: (limit: number, toll: string): string => `Over ${limit}, ${toll}.`,
    eases: (limit: number): string => `Get it down to ${limit} to ease that.`,
  },
  ru: {
    weighs: (weight) => `Котомка весит ${weight} ед.`,
    eased: (gross, weight) => `Вещи весят ${gross} ед., но вам есть в чём их нести, так что в счёт идёт ${weight}.`,
    stages: [
      'Нести легко.',
      'Каждый Переход и каждое Путешествие добавят 1 Усталости.',
      'Каждый Переход и каждое Путешествие добавят 2 Усталости.',
      'С таким весом не уйти.',
    ],
    next: ['каждый Переход и каждое Путешествие добавят 1 Усталости', 'добавят 2', 'с места не сдвинуться'],
    over: (limit, toll) => `Свыше ${limit} — ${toll}.`,
    eases: (limit) => `Легче станет при весе до ${limit}.`,
  },
});

/** W7.7: a load against the thresholds on either side of it. They say nothing of one that the Guide has judged otherwise. */
export function wordLoad({ weight, stage, gross }: Load, language: Language): string {
  const say = words[language];
  const units = weight / WEIGHT_UNIT;
  const [below, above, toll] = [LOAD_LIMITS[stage - 1], LOAD_LIMITS[stage], say.next[stage]];
  const weighed = units > (below ?? -1) && units <= (above ?? units);
  return [
    gross
      ? say.eased(formatNumber(gross / WEIGHT_UNIT, language), formatNumber(units, language))
      : say.weighs(formatNumber(units, language)),
    say.stages[stage],
    weighed && above && toll && say.over(above, toll),
    weighed && below && say.eases(below),
  ]
    .filter(Boolean)
    .join(' ');
}
