import { describe, expect, test } from 'vitest';
import { forecastDay } from '../analysis/forecast/day.ts';
import { wastes } from '../game.ts';
import { packSchema } from '../ruleset/index.ts';
import { TEST_PACK } from '../testing/pack.ts';
import { GUIDE, player, Table } from '../testing/table.ts';

const pack = packSchema.parse({
  ...TEST_PACK,
  format: 2,
  states: {
    curse: {
      name: 'Проклятие',
      stages: 4,
      shown: 'hidden',
      influences: [
        { on: 'dusk', chance: 2, by: 1, text: 'Проклятие растёт' },
        { on: 'dusk', when: { atLeast: { curse: 1 } }, state: 'fatigue', by: 3, text: 'Проклятие тянет силы' },
      ],
      effects: [
        { from: 1, bars: ['guard'], penalty: 1 },
        { from: 3, deathDie: true, tellGuide: true },
      ],
    },
  },
  items: { ...TEST_PACK.items, charm: { name: 'оберег', weight: 1, changes: { curse: -1 } } },
  terrains: { ...TEST_PACK.terrains, plain: { ...TEST_PACK.terrains.plain, leg: { curse: 1 } } },
});

const places = [{ at: [0, 0], water: true, food: true }];
const cursed = (curse, dice = {}) => new Table({ pack, places, dice, wanderers: [{ states: { curse }, fate: 0 }] });
const ask = (table, query, viewer = player(1)) => wastes.queries[query].answer(table.state, {}, viewer).value;
const sent = (table, viewer) =>
  JSON.stringify([
    wastes.view(table.state, viewer),
    wastes.journal(table.state, viewer, table.log),
    ask(table, 'pack', viewer),
    ask(table, 'chronicle', viewer),
  ]);

describe('W4.2 a hidden State', () => {
  test('leaves no trace in what a player is sent, from its first stage to the death that it brings', () => {
    const table = cursed(0, { death: [1] });
    for (const sheet of [{ actions: ['guard'] }, { leg: 'north' }]) {
      table.do({
        type: 'overrule',
        change: { type: 'state', wanderer: 'w1', state: 'curse', stage: 1 },
        reason: 'Проклятие',
      });
      table.order(sheet).do({ type: 'resolve-day' });
      expect(sent(table, player(1))).not.toMatch(/curse|Проклятие/);
    }
    expect(table.state.world.wanderers.w1.death).not.toBeNull();
    expect(sent(table, GUIDE)).toMatch(/"type":"stage-reached"/);
  });

  test('changes neither the options nor the forecast', () => {
    const [well, ill] = [cursed(0), cursed(2)].map((table) => {
      const view = wastes.view(table.state, player(1));
      return { me: view.wanderers[0], forecast: forecastDay(view, ask(table, 'pack'), 'w1', { actions: ['guard'] }) };
    });
    expect(ill).toEqual(well);
    expect(well.forecast.value.did).toEqual(['guard', 'rest', 'sleep']);
  });

  test('bars an Action with no cause named, and the Guide sees its stage', () => {
    const table = cursed(1);
    expect(wastes.view(table.state, GUIDE).wanderers[0].body.states.curse).toBe(1);
    table.order({ actions: ['guard'] }).do({ type: 'resolve-day' });
    const failed = wastes.journal(table.state, player(1), table.log).flatMap(({ event }) => event.failed ?? []);
    expect(failed).toEqual([{ action: { id: 'guard' }, why: { code: 'unable', rule: 'W4.2' } }]);
  });
});
