import type { ActionDef, BuiltInAction } from './schema/action.ts';
import type { Effort, Shifts, StandardState } from './schema/ids.ts';
import type { RuleNumbers } from './schema/numbers.ts';
import type { Influence, StageEffect, StateDef } from './schema/state.ts';

// A pack of format 1 has no States and no Actions of its own, only the numbers in `rules`. This is what those numbers
// mean, written as any pack would write it. Every pack starts from here, and replaces what it likes.

const STAGES = 5;

/** W4.2, W4.8. A number past the last stage switches its effect off. */
function standardEffects({ penaltyStage, noHeavyStage, noSimpleStage, deathStage }: RuleNumbers): StageEffect[] {
  const effects: StageEffect[] = [
    { from: penaltyStage, penalty: 1 },
    { from: noHeavyStage, bars: ['heavy'] },
    { from: noSimpleStage, bars: ['simple', 'double-leg'], except: ['gather', 'kindle', 'treat'] },
    { from: deathStage, deathDie: true },
  ];
  return effects.filter(({ from }) => from < STAGES);
}

/** W4.4 to W4.7 */
export function standardStates(rules: RuleNumbers): Record<StandardState, StateDef> {
  const effects = standardEffects(rules);
  const state = (en: string, ru: string, ...influences: Influence[]): StateDef => ({
    name: { en, ru },
    stages: STAGES,
    effects,
    influences: influences.filter(({ by }) => by !== 0),
  });
  const calm = rules.recoveryCalmActions;
  return {
    fatigue: state(
      'Fatigue',
      'Усталость',
      { on: 'action', actions: ['sleep', 'rest'], by: -rules.restRelief, most: rules.maxRestRelief, cause: 'rest' },
      { on: 'dusk', when: { slept: false }, by: rules.sleeplessFatigue, cause: 'sleepless' },
    ),
    thirst: state(
      'Thirst',
      'Жажда',
      { on: 'dusk', by: rules.dailyThirst },
      { on: 'consume', of: 'water', by: -rules.waterRelief },
    ),
    hunger: state(
      'Hunger',
      'Голод',
      { on: 'dusk', by: rules.dailyHunger },
      { on: 'consume', of: 'food', by: -rules.foodRelief },
    ),
    cold: state(
      'Cold',
      'Холод',
      { on: 'dusk', when: { exposed: true }, by: rules.coldRise, cause: 'cold-night' },
      { on: 'dusk', when: { exposed: false }, by: -rules.coldRelief, cause: 'warm-night' },
    ),
    disease: state(
      'Disease',
      'Болезнь',
      { on: 'consume', of: 'medicine', by: -rules.medicineRelief },
      { on: 'recovery', when: { calm, atMost: { thirst: 0, hunger: 0, wounds: 0 } }, by: -rules.recoveryRelief },
    ),
    wounds: state('Wounds', 'Раны', {
      on: 'recovery',
      when: { calm, atMost: { thirst: 0, hunger: 0 } },
      by: -rules.recoveryRelief,
    }),
  };
}

function action(en: string, ru: string, effort: Effort, settlers = false): ActionDef {
  return { name: { en, ru }, effort, settlers };
}

/** W3.2, and which of them a settler can do (W6.5). */
export const STANDARD_ACTIONS: Readonly<Record<BuiltInAction, ActionDef>> = {
  sleep: action('Sleep', 'Сон', 'calm'),
  rest: action('Rest', 'Отдых', 'calm', true),
  guard: action('Guard', 'Стража', 'calm', true),
  gather: action('Gather', 'Собирание', 'simple', true),
  craft: action('Craft', 'Изготовление', 'simple', true),
  treat: action('Treat', 'Лечение', 'simple', true),
  travel: action('Travel', 'Путешествие', 'simple'),
  kindle: action('Kindle', 'Розжиг', 'simple', true),
  scout: action('Scout', 'Разведка', 'simple', true),
  sortie: action('Sortie', 'Вылазка', 'simple'),
  hunt: action('Hunt', 'Охота', 'heavy', true),
  build: action('Build', 'Постройка', 'heavy', true),
  extract: action('Extract', 'Добыча', 'heavy', true),
  fight: action('Fight', 'Бой', 'heavy'),
};

const HARSH: Shifts = { fatigue: 1, thirst: 1 };

/** W7.5: what a Leg out of a terrain adds, unless the terrain says otherwise. */
export const STANDARD_LEGS: Readonly<Record<string, Shifts>> = { swamp: HARSH, sands: HARSH, slopes: HARSH };
