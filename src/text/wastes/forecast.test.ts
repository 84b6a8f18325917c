import { describe, expect, it } from 'vitest';
import { exchangeOdds, forecastDay, planRoute } from '../../wastes/analysis/forecast/index.ts';
import { TEST_PACK } from '../../wastes/testing/pack.ts';
import { player, Table } from '../../wastes/testing/table.ts';
import { forecastNotes, wordExchange, wordRisk, wordRoute, wordWarning } from './forecast.ts';
import { Names } from './names.ts';

const ru = new Names('ru', TEST_PACK);
const en = new Names('en', TEST_PACK);

function value<Value>(result: { ok: true; value: Value } | { ok: false }): Value {
  if (!result.ok) throw new Error('Refused');
  return result.value;
}

describe('the wording of a forecast', () => {
  it('names the Action that will fail and why, and the odds of what hangs on a die', () => {
    const view = new Table({ wanderers: [{ items: { wood: 2, water: 1, 'dried-meat': 1 } }] }).view(player(1));
    const forecast = value(forecastDay(view, TEST_PACK, 'w1', { actions: ['rest', { kindle: 1 }, 'gather'] }));
    expect(forecast.warnings.map((warning) => wordWarning(warning, en))).toContain(
      'Night: Gather will not happen. There is no light for the night’s work. (33% likely)',
    );
    expect(forecast.warnings.map((warning) => wordWarning(warning, ru))).toContain(
      'Ночь: Действие «Собирание» сорвётся. Для ночной работы нет света. (Вероятность — 33%.)',
    );
    expect(forecast.risks.map((risk) => wordRisk(risk, 'ru'))).toContain('Огонь не займётся: 33%');
    expect(forecastNotes(forecast, 'ru')).toEqual([]);
  });

  it('follows a night with no fire by the odds of an attack and its cost', () => {
    const raid = { probability: 0.6, fatigue: 4, otherwise: 2, deathDie: true };
    expect(wordWarning({ kind: 'dark-night', raid, probability: 1, rule: 'W5.5', grave: true }, en)).toBe(
      'No fire tonight to keep night creatures off. Without one, the odds of an attack are 60%. ' +
        'Even won without a scratch, that Battle leaves Fatigue at 4 instead of 2. That calls for the Death Die.',
    );
  });

  it('tells of a route in full', () => {
    const view = new Table({ wanderers: [{ items: { water: 1, 'dried-meat': 5 } }] }).view(player(1));
    expect(wordRoute(value(planRoute(view, TEST_PACK, 'w1', [], [2, 0])), ru)).toEqual([
      '2 дня пути, если ничего не случится.',
      'Вода: нужно 2, годного в котомке — 1.',
      'Еда: нужно 2, годного в котомке — 5.',
      'Припасов не хватит.',
      'Все ночи в пути пройдут без костра, и тварей нечем отпугнуть.',
      'Усталость в конце пути: 0.',
      'Без компаса вероятность сбиться с пути — 56%.',
      'По дороге 2 неизведанных Места.',
    ]);
  });

  it('gives each move of a Battle its odds, leaving out what cannot happen', () => {
    const table = new Table().do({ type: 'happen', wanderers: ['w1'], happening: { kind: 'battle', foes: ['wolf'] } });
    const odds = exchangeOdds(table.view(player(1)), TEST_PACK, 'w1', table.state.world.battles[0]!.id);
    expect(odds.map((one) => wordExchange(one, en))).toEqual([
      'Wound 43% · finish 11% · be wounded 43% · Wounds 3+: 11%',
      'Be wounded 22% · Wounds 3+: 7%',
      'Get away 50% · be wounded 50%',
    ]);
  });
});
